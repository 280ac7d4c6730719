"""What every learner and every method promises."""

import pickle
import subprocess
import sys

import msgspec
import numpy as np
import pytest
from hypothesis import assume, given
from numpy.testing import assert_allclose, assert_array_equal

from ensemble_gui import fit
from ensemble_gui.model.analysis.contributions import contributions
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.split import hold_out
from ensemble_gui.model.decision import decide
from ensemble_gui.model.ensembles.methods import METHODS, AdaBoost, AnyMethod, Bagging, Forest
from ensemble_gui.model.learners import LEARNERS, AnyLearner
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.member_kind import INCREMENTS, VOTES
from ensemble_gui.model.settings import settings_of
from ensemble_gui.presenters.explanations import explain
from ensemble_gui.presenters.probe import opinions_table, verdict
from ensemble_gui.presenters.tables import written
from ensemble_gui.text.controls import control_of
from ensemble_gui.text.titles import about_kind
from tests.model.helpers import clouds, fitted, lone
from tests.strategies import CLASSIFIERS, QUICK_LEARNERS, experiments, lenses, repeatable

each_learner = pytest.mark.parametrize("learner", QUICK_LEARNERS, ids=list(CLASSIFIERS))
each_method = pytest.mark.parametrize("kind", METHODS.values(), ids=list(METHODS))
each_ensemble = pytest.mark.parametrize("kind", [METHODS[k] for k in METHODS if k != "alone"])


@pytest.mark.parametrize("kind", [*LEARNERS.values(), *METHODS.values()])
def test_settings_are_described_and_check_themselves(kind):
    assert about_kind(kind.kind())
    assert msgspec.json.decode(msgspec.json.encode(kind()), type=AnyLearner | AnyMethod) == kind()
    for name, setting in settings_of(kind).items():
        control = control_of(kind.kind(), name)
        assert control.tip or name in ("lightgbm", "xgboost")
        assert tuple(control.choices) == setting.choices
        if setting.type in (int, float):
            with pytest.raises(InputError, match=f"{control.label} must be from"):
                kind().but(**{name: setting.note.high + 1})


@each_learner
def test_a_member_scores_every_class_and_agrees_with_itself(learner):
    two = clouds()
    data = Dataset.of(two.X, two.y * 2, classes=[0, 1, 2])
    member = pickle.loads(pickle.dumps(lone(learner, data)))
    posteriors = member.outputs(data.X)
    assert_allclose(posteriors.sum(axis=0), 1)
    assert not posteriors[1].any()
    assert_array_equal(member.votes(data.X), decide(posteriors))
    assert np.mean(member.votes(data.X) == data.y) > 0.55


@each_learner
def test_a_member_can_be_asked_about_no_points(learner):
    assert lone(learner, clouds()).outputs(np.empty((0, 2))).shape == (2, 0)


@each_learner
def test_every_learner_can_be_boosted(learner):
    method = AdaBoost(learner, 3)
    assert fitted(clouds(3), method).steps[0].error < 0.6
    assert bool(explain(method).remark()) != learner.takes_weights


@each_ensemble
def test_more_members_are_the_same_members_and_more(kind):
    data = hold_out(clouds(3), 0.3)
    few, more = (fitted(data, kind().resized(size), seed=3) for size in (4, 5))
    assert (len(few.steps), len(more.steps)) == (4, 5)
    for old, new in zip(few.steps, more.steps, strict=False):
        assert_array_equal(old.member.outputs(data.X), new.member.outputs(data.X))
    assert_allclose(few.stage().scores, more.stage(Lens(4)).scores)


@each_ensemble
@pytest.mark.parametrize("classes", [2, 3])
def test_the_contributions_shown_sum_to_the_score_shown(kind, classes):
    """Read back from the Probe's own text, to the digits that it prints."""
    trace, point = fitted(clouds(classes), kind().resized(7)), (0.3, -0.2)
    for output, c in enumerate(trace.output_classes):
        lens = Lens(6, frozenset({1}), output=output)
        said, table = verdict(trace, lens, point), opinions_table(trace, lens, point)
        lines = [line.split("\t") for line in written(table, "text").replace("−", "-").splitlines()]
        if trace.member_kind is VOTES:
            weights = dict.fromkeys(map(str, range(classes)), 0.0)
            for _, vote, weight, *_ in lines[1:]:
                weights[vote] += float(weight)
            assert weights[str(c)] / sum(weights.values()) == pytest.approx(
                said.scores[c], abs=1e-3
            )
        else:
            adds, F, p = np.array([line[2:] for line in lines[1:]], dtype=float).T
            assert adds.cumsum() == pytest.approx(F, abs=4e-3)
            assert float(said.sums[c].replace("−", "-").split()[-1]) == pytest.approx(
                F[-1], abs=1e-3
            )
            assert p[-1] == pytest.approx(said.scores[c], abs=1e-3)
        assert len(lines) == 1 + 5 + (trace.member_kind is INCREMENTS)


@repeatable(100)
@given(experiments(), lenses())
def test_every_sum_is_its_contributions_to_the_last_bit(experiment, lens):
    trace = fit(experiment)
    assume(trace.steps and experiment.method.combiner.is_sum)
    stage = trace.stage(lens)
    parts = contributions(stage.ensemble, tuple(experiment.data.X[0]))
    assert_allclose(parts.running[0] + parts.terms.sum(axis=0), parts.running[-1], atol=1e-9)
    assert_allclose(parts.scores[-1], stage.scores[:, 0], rtol=1e-15)


@pytest.mark.parametrize("method", [Bagging(members=3), Forest(3)])
def test_samples_follow_the_seed_and_not_the_points_places(method):
    def samples(data, seed):
        return [step.times_drawn.tolist() for step in fitted(data, method, seed).steps]

    assert samples(clouds(), 1) == samples(clouds(seed=5), 1)
    assert samples(clouds(), 1) != samples(clouds(), 2)


def test_the_model_imports_no_qt():
    program = """
import importlib, pkgutil, sys
import ensemble_gui.model as model, ensemble_gui.presenters.report
for module in pkgutil.walk_packages(model.__path__, "ensemble_gui.model."):
    importlib.import_module(module.name)
print(*{name.split(".")[0] for name in sys.modules})
"""
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "sklearn" in loaded
    assert not {"PySide6", "pyqtgraph"} & set(loaded)
