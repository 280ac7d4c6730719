"""Random experiments for property tests, the same ones on every run."""

import numpy as np
from hypothesis import HealthCheck, assume, settings
from hypothesis import strategies as st

from ensemble_gui import GradientBoosting, LightGbm, XgBoost
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.split import hold_out
from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.model.ensembles.combiners import RULES
from ensemble_gui.model.ensembles.methods import AdaBoost, Bagging, Forest, Voter, Voting
from ensemble_gui.model.ensembles.sampling import AllPoints, Bootstrap, HoldOut, KFold, PerClass
from ensemble_gui.model.ensembles.stagewise import VARIANTS
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.learners import LEARNERS, DecisionTree, Mlp
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.trace import fit

CLASSIFIERS = {name: kind for name, kind in LEARNERS.items() if name != "linear"}
CLASS_RULES = [name for name, rule in RULES.items() if not rule.has_units]
QUICK_LEARNERS = [Mlp(4, 10) if kind is Mlp else kind() for kind in CLASSIFIERS.values()]
recipes = st.builds(
    Recipe,
    shape=st.sampled_from(["moons", "circles", "spirals"]),
    size=st.integers(8, 80),
    seed=st.integers(0, 999),
)


def repeatable(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )


@st.composite
def datasets(draw, features=(2, 2, 3)):
    """Two or more classes with training points, in any unit, often with tied values."""
    rng = np.random.default_rng(draw(st.integers(0, 10_000)))
    classes, size = draw(st.integers(2, 4)), draw(st.integers(4, 40))
    y = np.append([0, 1], rng.integers(classes, size=size - 2))
    X = rng.normal(size=(size, draw(st.sampled_from(features)))) + y[:, None]
    unit, offset = draw(st.sampled_from([(1, 0), (1e-8, 0), (1, 1.7e9), (1e6, -5)]))
    X = X.round(draw(st.sampled_from([0, 3]))) * unit + offset
    return hold_out(Dataset.of(X, y, classes=range(classes)), draw(st.sampled_from([0, 0.3])))


def learners():
    paintable = [LEARNERS[kind]() for kind in ("stump", "min-distance", "logistic")]
    return st.sampled_from([*paintable, DecisionTree(depth=2)]) | st.sampled_from(QUICK_LEARNERS)


def methods():
    sizes, weights = st.integers(1, 6), st.sampled_from([0.1, 0.2, 0.3, 1.0])
    voters = st.builds(Voter, learners(), weights)
    combining = {
        "rule": st.sampled_from(["plurality", "soft"]) | st.sampled_from(CLASS_RULES),
        "weighting": st.sampled_from(["typed", "equal", "validation"]),
        "calibrate": st.booleans(),
    }
    typed = st.lists(weights, max_size=3).map(tuple)
    return st.one_of(
        st.builds(
            Voting,
            voters=st.lists(voters, min_size=1, max_size=4).map(tuple),
            **combining,
        ),
        st.builds(
            Bagging,
            learners(),
            sizes,
            st.sampled_from([Bootstrap(), PerClass(), HoldOut(), KFold(3), AllPoints()]),
            attributes=st.integers(0, 2),
            vary=st.booleans(),
            mixed_with=st.lists(voters, max_size=1).map(tuple),
            weights=typed,
            **combining,
        ),
        st.builds(
            Forest, sizes, st.integers(0, 3), extra=st.booleans(), weights=typed, **combining
        ),
        st.builds(AdaBoost, learners(), sizes, st.sampled_from([0.5, 1.0])),
        st.builds(
            GradientBoosting,
            sizes,
            st.integers(1, 3),
            st.sampled_from([0.1, 1.0]),
            st.sampled_from(list(VARIANTS)),
            st.sampled_from(["exact", "exact", "lightgbm", "xgboost"]),
            st.sampled_from([1.0, 0.6]),
            st.just(LightGbm(leaf_size=2)),
            st.just(XgBoost(least_hessian=0)),
        ),
    )


def experiments(features=(2, 2, 3)):
    return st.builds(
        Experiment,
        datasets(features),
        methods(),
        st.integers(0, 99),
        threshold=st.none() | st.sampled_from([0.0, 0.3, 0.5, 1.0]),
        trained_on=st.sampled_from([None, None, (1,), (0, 1)]),
    )


def lenses():
    some = st.frozensets(st.integers(0, 5), max_size=2)
    return st.just(Lens()) | st.builds(Lens, st.none() | st.integers(1, 6), some, some)


def fitted_or_skipped(experiment):
    """Its trace. An example that gives no member is passed over."""
    try:
        trace = fit(experiment)
    except InputError:
        trace = None
    assume(trace and trace.steps)
    return trace
