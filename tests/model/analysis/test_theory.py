"""The textbook's formulas and pictures carry the model's own numbers."""

import math

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from sklearn.ensemble import AdaBoostClassifier, GradientBoostingClassifier
from sklearn.metrics import log_loss

from ensemble_gui import GradientBoosting
from ensemble_gui.io.examples import EXAMPLES, OPENING
from ensemble_gui.model.analysis.margin_losses import LOSSES
from ensemble_gui.model.data.schema import as_point
from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.model.ensembles.methods import AdaBoost, Forest
from ensemble_gui.model.ensembles.stagewise import VARIANTS
from ensemble_gui.model.learners import DecisionTree
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.trace import fit
from ensemble_gui.presenters.diagram import diagram
from ensemble_gui.presenters.explanations.gradient_working import training_loss
from ensemble_gui.presenters.formulas import plain
from ensemble_gui.presenters.theory import alpha_picture, loss_picture, majority_formula
from tests.model.helpers import clouds, fitted, on_a_line
from tests.strategies import experiments, lenses, repeatable


@pytest.mark.parametrize(
    ("voters", "each", "end"),
    [
        (11, 0.7, "= Σ(k = 6 … 11)C(11, k) 0.7^(k) 0.3^(11 − k) = 0.9218"),
        (4, 0.6, "0.4^(4 − k) + 1/2C(4, 2) 0.6^(2) 0.4^(2) = 0.6480"),  # 0.4752 + 0.3456 / 2
    ],
)
def test_the_binomial_formula_has_the_users_numbers(voters, each, end):
    assert plain(majority_formula(voters, each).formulas[0]).endswith(end)


def test_every_loss_passes_through_one_and_bounds_the_mistakes():
    m = np.linspace(-3, 3, 13)
    for loss in LOSSES.values():
        assert loss(m)[6] == pytest.approx(1)
        assert (loss(m) >= LOSSES["zero-one"](m)).all()


@pytest.mark.parametrize(("size", "bound"), [(1, 0.5527708), (2, 0.31782086)])
def test_the_chapters_exponential_loss_is_its_bound(size, bound):
    found = loss_picture(fit(EXAMPLES[OPENING].experiment()), Lens(size))
    assert found.margins.losses.mean() == pytest.approx(bound)
    assert plain(found.working.formulas[0]).endswith(f"= {bound:.4} = ∏ Z")


@pytest.mark.parametrize("classes", [2, 4])
def test_adaboosts_losses_are_its_next_weights(classes):
    trace = fitted(clouds(classes), AdaBoost(rounds=8, rate=0.5))
    losses = loss_picture(trace, Lens()).margins.losses
    assert losses / losses.sum() == pytest.approx(trace.steps[-1].boost.after)
    assert losses.mean() == pytest.approx(math.prod(step.boost.z for step in trace.steps))
    assert "∏" not in plain(loss_picture(trace, Lens(muted=frozenset({2}))).working.formulas[0])


@pytest.mark.parametrize("classes", [2, 3])
@pytest.mark.parametrize("variant", VARIANTS)
def test_gradient_boostings_losses_are_those_that_it_lowers(variant, classes):
    trace = fitted(clouds(classes), GradientBoosting(5, variant=variant))
    margins = loss_picture(trace, Lens(4)).margins
    unit = math.log(2) if margins.loss == "logistic" else 1
    assert margins.losses.mean() * unit == pytest.approx(training_loss(trace, 4))
    lens = Lens(muted=frozenset({1}))
    if margins.loss == "logistic":
        own = trace.stage(lens).scores[trace.data.y, np.arange(90)]
        assert loss_picture(trace, lens).margins.losses == pytest.approx(-np.log2(own))


def test_the_logistic_loss_is_scikit_learns():
    data = clouds()
    theirs = GradientBoostingClassifier(n_estimators=5, max_depth=1).fit(data.X, data.y)
    margins = loss_picture(fitted(data, GradientBoosting(5, 1)), Lens()).margins
    assert margins.values == pytest.approx((2.0 * data.y - 1) * theirs.decision_function(data.X))
    nats = log_loss(data.y, theirs.predict_proba(data.X))
    assert margins.losses.mean() == pytest.approx(nats / math.log(2))


def test_infinite_margins_are_explained():
    trace = fitted(on_a_line([0, 1, 5, 6], [0, 0, 1, 1]), AdaBoost())
    assert "infinite" in loss_picture(trace, Lens())
    assert alpha_picture(trace, Lens()).rule.alpha(0) == np.inf


@pytest.mark.parametrize(("classes", "rate"), [(2, 1.0), (3, 0.5)])
def test_every_round_lies_on_the_curve_of_alpha_at_half_scikit_learns(classes, rate):
    data = clouds(classes)
    found = alpha_picture(fitted(data, AdaBoost(DecisionTree(1), 6, rate)), Lens(2))
    theirs = AdaBoostClassifier(n_estimators=6, learning_rate=rate).fit(data.X, data.y)
    assert found.rule.alpha(found.errors) == pytest.approx(found.alphas)
    assert found.rule.alpha(theirs.estimator_errors_) == pytest.approx(
        theirs.estimator_weights_ / 2
    )
    assert (found.current, found.rule.alpha(found.rule.chance)) == (1, pytest.approx(0))


@repeatable(40)
@given(experiments(), lenses(), st.integers(3, 6))
def test_the_diagram_leaves_no_member_out(experiment, lens, most):
    try:
        stage = fit(experiment).stage(lens)
    except InputError:
        assume(False)
    found = diagram(stage.trace, lens, as_point(experiment.data.X[0]))
    boxes = found.boxes(most)
    assert len(boxes) == min(most, len(stage.counted))
    assert [m for box in boxes for m in box.members] == stage.counted.tolist()
    assert (stage.current,) in [box.members for box in boxes]
    assert found.verdict.scores == pytest.approx(stage.scores[:, 0])


def test_the_diagrams_boxes_add_up():
    data = Recipe(noise=0.5).generate()
    point = (0.5, 0.25)

    def boxes(method):
        return (found := diagram(fitted(data, method), Lens(), point)).boxes(4), found

    (*_, rest, _), found = boxes(Forest(30))
    assert rest.name == "27 more"
    assert [int(text[4:]) for _, text in rest.lines] == np.bincount(found.favoured[2:-1]).tolist()
    (*_, rest, _), found = boxes(AdaBoost(rounds=30))
    says = np.bincount(found.favoured[2:-1], found.weights[2:-1])
    assert [float(text[3:]) for _, text in rest.lines] == pytest.approx(says, rel=0.01)
    each, found = boxes(GradientBoosting(30))
    F = fitted(data, GradientBoosting(30)).stage().ensemble.base[0] + 0.1 * sum(
        float(box.lines[0][1].replace("−", "-")) for box in each
    )
    assert 1 / (1 + math.exp(-F)) == pytest.approx(found.verdict.scores[1], abs=1e-3)
