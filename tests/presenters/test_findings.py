"""Each kind of finding comes first when its fault is planted, and its remedy is honest."""

import pickle
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.ensemble import RandomForestRegressor

import ensemble_gui as eg
from ensemble_gui.io.examples import EXAMPLES
from ensemble_gui.model.analysis.stopping import stopping
from ensemble_gui.model.ensembles.methods import METHODS
from ensemble_gui.model.progress import listening
from ensemble_gui.presenters.findings import checked, findings
from ensemble_gui.presenters.registry import VIEWS, offered
from tests.benchmarks import planted

QUICK = eg.GradientBoosting(20, 2, 0.3)


def table(task="classification", noise=1.0, size=1_200, seed=0):
    rng = np.random.default_rng(seed)
    X = pd.DataFrame(rng.normal(size=(size, 4)), columns=[*"abcd"])
    X["town"] = rng.choice([*"pqr"], size)
    y = X.a + X.b + 0.5 * X.c + (X.town == "p") + rng.normal(0, noise, size)
    return eg.hold_out(eg.Dataset.of(X, y if task == "regression" else y > 0.8, task=task), 0.3)


def with_column(data, j, values):
    X = data.X.copy()
    X[:, j] = values
    return replace(data, X=X)


def found(experiment):
    result = findings(eg.fit(experiment), eg.Lens())
    assert all(each.view in offered(experiment) for each in result)
    return {each.kind: each for each in pickle.loads(pickle.dumps(result))}


def mended(experiment, kind):
    """The finding, which comes first, and the experiment that its remedy rids of it."""
    finding = next(iter(found(experiment).values()))
    assert finding.kind == kind
    after = finding.remedy.apply(experiment)
    assert kind not in found(after)
    return finding, after


OF_CLASSES = (planted.swapped, planted.rare_class, planted.labels, planted.calibration)


@pytest.mark.parametrize(
    ("plant", "task"),
    [(plant, "classification") for plant in planted.FAULTS]
    + [(plant, "regression") for plant in planted.FAULTS if plant not in OF_CLASSES],
)
def test_the_planted_cause_comes_first(plant, task):
    noise = {planted.labels: 0.05, planted.rare_class: 2, planted.calibration: 2}.get(plant, 1)
    data = table(task, noise, 2_000)
    if plant is planted.labels:  # Wrong labels show where the classes stand apart.
        data = replace(data, X=data.X + data.y[:, None] * [1, 1, 1, 1, 0])
    result = planted.outcome(data, plant, seed=1)
    assert [each.kind for each in result[:1]] == [*filter(None, [planted.FAULTS[plant]])]


@pytest.mark.parametrize("name", EXAMPLES)
def test_the_examples_are_healthy(name):
    assert found(EXAMPLES[name].experiment()) == {}


def test_a_leak_names_its_trees_and_is_left_out():
    data = table()
    data = with_column(data, 3, np.where(data.y, data.X[:, 3], np.nan))  # Known only if it happens.
    finding, after = mended(eg.Experiment(data, QUICK), "leak")
    assert (finding.columns, after.trained_on) == (("d",), (0, 1, 2, 4))
    assert "20 of 20 trees, from round 1" in finding.text


def test_two_leaks_do_not_hide_each_other():
    data = with_column(with_column(data := table(), 3, data.y), 2, -data.y.astype(float))
    assert {*found(eg.Experiment(data, eg.Forest()))["leak"].columns} == {"c", "d"}


def test_copies_leave_the_held_out_points_and_training_stays():
    data = table("regression")
    rows, X, y = np.flatnonzero(data.held_out)[:100], data.X.copy(), data.y.copy()
    X[rows], y[rows] = X[~data.held_out][:100], y[~data.held_out][:100]
    finding, after = mended(eg.Experiment(replace(data, X=X, y=y), QUICK), "duplicates")
    assert finding.ids == tuple(rows)
    assert after.data.ids.tolist() == np.delete(data.ids, rows).tolist()


@pytest.mark.parametrize("are_few_valued", [True, False])
def test_repeats_before_the_split_are_copies_unless_values_are_few(are_few_valued):
    rng = np.random.default_rng(0)
    y = rng.integers(2, size=500)
    X = y[:, None] ^ (rng.random((500, 12)) < 0.12)
    if not are_few_valued:
        X, y = (X + rng.random(X.shape))[rows := rng.integers(300, size=500)], y[rows]
    data = replace(eg.Dataset.of(X, y), held_out=np.arange(500) < 150)
    assert ("duplicates" in found(eg.Experiment(data, QUICK))) != are_few_valued


def test_values_that_go_missing_are_a_shift():
    data = table()
    data = with_column(data, 0, np.where(data.held_out & (data.ids % 2), np.nan, data.X[:, 0]))
    finding, _ = mended(eg.Experiment(data, QUICK), "shift")
    assert (finding.columns, finding.evidence.x[-1]) == (("a",), "missing")
    assert finding.evidence.series[1].values[-1] == pytest.approx(0.5, abs=0.06)


def test_no_shift_is_found_among_many_features_of_few_points():
    rng = np.random.default_rng(0)
    data = eg.hold_out(eg.Dataset.of(rng.normal(size=(90, 300)), rng.integers(2, size=90)), 0.3)
    assert found(eg.Experiment(data, eg.Forest())).keys() <= {"constant"}


def test_swapped_held_out_labels_have_no_remedy():
    data = table()
    result = found(eg.Experiment(replace(data, y=data.y ^ data.held_out), QUICK))
    assert ([*result], result["swapped"].remedy) == (["swapped"], None)


def test_class_weights_find_a_missed_class():
    data = table(noise=2, size=3_000)
    data = data.taking(np.flatnonzero((data.y == 0) | (data.ids % 12 == 0)))
    finding, after = mended(eg.Experiment(data, eg.Forest(depth=3)), "rare-class")
    assert after.method.is_balanced
    assert data.y[data.rows_of(np.array(finding.ids))].all()


def test_the_round_to_stop_at_is_the_cross_validated_one(monkeypatch):
    monkeypatch.setattr("ensemble_gui.presenters.findings.overfit.MOST_FIT_SECONDS", np.inf)
    data = eg.hold_out(eg.Recipe(size=600, noise=0.6).generate(), 0.7)
    experiment = eg.Experiment(data, eg.GradientBoosting(60, 3, 0.6))
    finding, after = mended(experiment, "overfit")
    assert after.method.size == stopping(eg.fit(experiment), frozenset()).best
    assert "learning rate of 0.6" in finding.advice


def test_a_forests_depth_is_chosen_without_held_out_values():
    data = eg.Recipe("wave", 2_000, noise=0.6).generate()
    finding, after = mended(eg.Experiment(data, eg.Forest()), "overfit")
    errors = (eg.fit(after).stage().decisions - data.y)[data.held_out]
    promised = finding.evidence.series[0].values[-1]
    assert promised == pytest.approx(np.sqrt(np.mean(errors**2)), rel=0.02)
    other = replace(data, y=np.where(data.held_out, eg.fit(after).stage().decisions, data.y))
    assert found(eg.Experiment(other, eg.Forest()))["overfit"].remedy.title == finding.remedy.title


def test_an_opened_forest_overfits_but_has_no_remedy():
    data = eg.Recipe("wave", 3_000, noise=0.6).generate()
    train, test = ((data.X[own], data.y[own]) for own in (~data.held_out, data.held_out))
    model = RandomForestRegressor(20, random_state=0).fit(*train)
    (finding,) = findings(eg.from_model(model, *train, *test), eg.Lens())
    assert (finding.kind, finding.remedy) == ("overfit", None)


def test_members_are_alike_only_if_they_are_often_wrong():
    same = eg.Voting(voters=(eg.Voter(eg.Logistic()),) * 3)
    assert "alike" in found(eg.Experiment(eg.Recipe(noise=0.4).generate(), same))
    assert "alike" not in found(eg.Experiment(eg.Recipe("blobs").generate(), same))


def test_stumps_on_many_classes_are_too_weak():
    finding, _ = mended(
        eg.Experiment(eg.Recipe("blobs", classes=20).generate(), eg.AdaBoost()), "weak"
    )
    assert "two of the 20 classes" in finding.text


def test_only_what_was_checked_is_named():
    whole, bare = (eg.fit(eg.Experiment(eg.hold_out(table(), s), QUICK)) for s in (0.3, 0))
    numbers = eg.fit(eg.Experiment(table("regression"), QUICK))
    for words in ("overfitting", "probabilities", "both sets"):
        assert (words in checked(whole), words in checked(bare)) == (True, False)
    assert ("leak" in checked(numbers), "class" in checked(numbers)) == (True, False)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(
    st.sampled_from([*METHODS]),
    st.sampled_from(["classification", "regression"]),
    st.integers(4, 150),
    st.sampled_from([0, 0.3, 0.9]),
    st.integers(0, 99),
)
def test_any_table_gets_findings_with_finite_charts(kind, task, size, share, seed):
    rng = np.random.default_rng(seed)
    X = rng.choice([0, 1, 2, 1e9, np.nan], (size, 4), p=rng.dirichlet([0.5] * 5))
    y, held_out = rng.integers(3, size=size), rng.random(size) < share
    y[:2], held_out[:2] = (0, 1), False
    X[:, 0] = (y, held_out, np.nan, X[:, 0])[seed % 4]
    data = replace(eg.Dataset.of(X, y, task=task), held_out=held_out)
    method = METHODS[kind]().suited(data)
    for each in found(
        eg.Experiment(data, method if kind == "voting" else method.resized(12))
    ).values():
        assert {*each.ids} <= {*data.ids}
        assert all(np.isfinite(s.values).all() for s in getattr(each.evidence, "series", ()))


def test_the_search_can_be_cancelled():
    trace = eg.fit(eg.Experiment(table(), QUICK))

    def cancel(progress):
        raise InterruptedError(progress.doing)

    with listening(cancel), pytest.raises(InterruptedError):
        findings(trace, eg.Lens())


def test_a_finding_leads_to_no_view_that_is_not_offered(monkeypatch):
    trace = eg.fit(eg.Experiment(eg.Recipe("blobs", classes=20).generate(), eg.AdaBoost()))
    monkeypatch.setitem(VIEWS, "curves", replace(VIEWS["curves"], needs=(lambda _: False,)))
    assert findings(trace, eg.Lens())[0].view is None
