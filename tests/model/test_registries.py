"""What every learner and every method promises."""

import pickle
import subprocess
import sys

import msgspec
import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.split import hold_out
from ensemble_gui.model.decision import decide
from ensemble_gui.model.ensembles.methods import METHODS, AdaBoost, AnyMethod, Bagging, Forest
from ensemble_gui.model.learners import LEARNERS, AnyLearner
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.settings import settings_of
from tests.model.helpers import clouds, fitted, lone
from tests.strategies import QUICK_LEARNERS

each_learner = pytest.mark.parametrize("learner", QUICK_LEARNERS, ids=list(LEARNERS))
each_method = pytest.mark.parametrize("kind", METHODS.values(), ids=list(METHODS))


@pytest.mark.parametrize("kind", [*LEARNERS.values(), *METHODS.values()])
def test_settings_describe_and_check_themselves(kind):
    assert kind.title
    assert kind.about
    assert set(settings_of(kind)) == set(kind.__struct_fields__)
    assert msgspec.json.decode(msgspec.json.encode(kind()), type=AnyLearner | AnyMethod) == kind()
    for name, setting in settings_of(kind).items():
        assert setting.control.tip
        if setting.type in (int, float):
            with pytest.raises(InputError, match="must be from"):
                kind().but(**{name: setting.control.high + 1})


@each_learner
def test_a_member_scores_every_class_and_agrees_with_itself(learner):
    two = clouds()
    data = Dataset.of(two.X, two.y * 2, classes=[0, 1, 2])
    member = pickle.loads(pickle.dumps(lone(learner, data)))
    posteriors = member.posteriors(data.X)
    assert_allclose(posteriors.sum(axis=0), 1)
    assert not posteriors[1].any()
    assert_array_equal(member.votes(data.X), decide(posteriors))
    assert np.mean(member.votes(data.X) == data.y) > 0.55


@each_learner
def test_a_member_can_be_asked_about_no_points(learner):
    assert lone(learner, clouds()).posteriors(np.empty((0, 2))).shape == (2, 0)


@each_learner
def test_every_learner_can_be_boosted(learner):
    method = AdaBoost(learner, 3)
    assert fitted(clouds(3), method).steps[0].error < 0.6
    assert bool(method.remark) != learner.takes_weights


@each_method
def test_more_members_are_the_same_members_and_more(kind):
    data = hold_out(clouds(3), 0.3)
    few, more = (fitted(data, kind().resized(size), seed=3) for size in (4, 5))
    assert (len(few.steps), len(more.steps)) == (4, 5)
    assert_array_equal(few.votes, more.votes[:4])
    assert_allclose(few.stage().scores, more.stage(Lens(4)).scores)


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
