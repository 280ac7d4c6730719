"""`load`, `save` and `load_table`."""

import pytest
from numpy.testing import assert_array_equal
from sklearn.ensemble import RandomForestClassifier

import ensemble_gui as eg
from ensemble_gui.text.reasons import reason
from tests.frames import passengers, table
from tests.io.test_scripts import imported
from tests.library_models import lgbm


def test_an_experiment_is_saved_and_loaded(tmp_path):
    experiment = eg.Experiment(eg.hold_out(eg.Dataset.of(*passengers()), 0.3), eg.Forest(3), 7)
    eg.save(experiment, path := str(tmp_path / "a.ensemble"))
    assert_array_equal(eg.fit(eg.load(path)).stage().scores, eg.fit(experiment).stage().scores)


def test_so_is_a_booster(tmp_path):
    X, y = table(2, 300)
    model = lgbm().fit(X, y)
    eg.save(eg.from_model(model, X, y).experiment, path := tmp_path / "a.ensemble")
    scores = eg.fit(eg.load(path)).stage().ensemble.scores(X[X.columns[::-1]])
    assert pytest.approx(model.predict_proba(X)) == scores.T


def test_what_no_file_can_hold_is_refused_and_the_old_file_stays(tmp_path):
    (path := tmp_path / "a.ensemble").write_text("old")
    X, y = [[0], [1], [2]], [0, 1, 1]
    live = eg.from_model(RandomForestClassifier(2).fit(X, y), X, y).experiment
    with pytest.raises(eg.InputError) as refusal:
        eg.save(live, path)
    assert str(refusal.value) == str(reason("live-model", name=live.method.name))
    weighted = eg.EnsembleClassifier(eg.Forest(2)).fit(X, y, [1, 2, 3]).trace_.experiment
    eg.save(weighted, other := tmp_path / "weighted.ensemble")
    assert eg.load(other).data.weights.tolist() == [1, 2, 3]
    with pytest.raises(TypeError, match="Experiment first"):
        eg.save(path, live)
    assert path.read_text() == "old"


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(eg.InputError, match=r"none\.ensemble"):
        eg.load(tmp_path / "none.ensemble")


def test_a_table_is_read_as_the_window_reads_it(tmp_path):
    found = imported(tmp_path)
    data = eg.load_table(found.source.path)
    assert data.frame().equals(found.data.frame())
    assert_array_equal(data.held_out, found.data.held_out)
    other = eg.load_table(found.source.path, "sex", ["fare", 4], categorical=["deck"], test_share=0)
    assert (other.features, other.categories) == (("fare", "deck"), ((), ("3", "5", "7")))
    assert not other.held_out.any()
    with pytest.raises(eg.InputError, match="price"):
        eg.load_table(found.source.path, "price")
