"""What the views say of a numeric target, against calculations by hand."""

import re
from dataclasses import replace

import lightgbm
import numpy as np
import pytest

import ensemble_gui as eg
from ensemble_gui.model.analysis.feature_effects import importances
from ensemble_gui.model.analysis.shapley import shapley_values
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.schema import as_point
from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.model.ensembles.methods import AdaBoost, Bagging, Forest, GradientBoosting
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.learners import DecisionTree, Stump
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.progress import final
from ensemble_gui.model.trace import fit
from ensemble_gui.presenters.cuts import cut_choice
from ensemble_gui.presenters.diagram import diagram
from ensemble_gui.presenters.formulas import plain
from ensemble_gui.presenters.heat_map import heat_map
from ensemble_gui.presenters.points import verdicts
from ensemble_gui.presenters.probe import opinions_table, shares_column, shares_text
from ensemble_gui.presenters.tables import written
from ensemble_gui.presenters.tree_graph import tree_graph
from ensemble_gui.presenters.values import target_text
from ensemble_gui.presenters.working import outcome, round_table, working

Y = np.array([1.0, 2, 6, 11, 13, 15])
SIX = replace(Dataset.of(np.arange(6.0)[:, None], Y, task="regression"), target_name="Price")
UNITS = [1e-9, 1, 1e12]


def worked(trace, point):
    sections = working(trace, Lens(1), point).sections
    return "\n".join(text for s in sections for text in (s.sentence, *map(plain, s.formulas)))


def read(text):
    return float(text.replace("−", "-").replace(",", ""))


def friedman(method, unit=1):
    data = Recipe("friedman").generate()
    return fit(Experiment(replace(data, y=data.y * unit), method))


@pytest.mark.parametrize(
    ("loss", "phrases"),
    [
        # From the mean, 8, the left leaf's residuals are −7, −6 and −2.
        ("squared", ["mean of Price", "1 − 8 = −7", "= −15/3 = −5", "8 + 0.5 × (−5) = 5.5"]),
        # From the median, 8.5, they are −7.5, −6.5 and −2.5.
        ("absolute", ["sign(−7.5) = −1", "median(−7.5, −6.5, −2.5) = −6.5", "= 5.25"]),
        # δ is 7.5, and they lie −1, 0 and 4 from their median.
        ("huber", ["clip(−7.5, ±7.5)", "= −6.5 + 3/3 = −5.5", "8.5 + 0.5 × (−5.5) = 5.75"]),
        # From 14, only the last point is above, and the rest share a leaf.
        ("quantile", ["F1 = 14", "0.9 − 1 = −0.1", "(−13, −12, −8, −3, −1) = −1", "= 13.5"]),
    ],
)
def test_a_round_of_each_loss_is_worked_as_by_hand(loss, phrases):
    text = worked(fit(Experiment(SIX, GradientBoosting(1, 1, 0.5, loss=loss))), 0)
    assert [phrase for phrase in phrases if phrase not in text] == []


@pytest.mark.parametrize("loss", ["linear", "square", "exponential"])
def test_a_round_of_adaboost_r2_is_worked_as_by_hand(loss):
    trace = fit(Experiment(SIX, AdaBoost(DecisionTree(depth=2), 1, loss=loss)))
    misses = np.abs(Y - trace.steps[0].member.outputs(SIX.X)[0])
    shares = misses / misses.max()
    L = {"linear": shares, "square": shares**2, "exponential": 1 - np.exp(-shares)}[loss]
    beta = L.mean() / (1 - L.mean())
    weights = beta ** (1 - L) / (beta ** (1 - L)).sum()
    for point in range(6):
        lines = re.findall(r"^(\w)\d [=←].* = (\S+)$", worked(trace, point), re.MULTILINE)
        expected = {"L": L[point], "ε": L.mean(), "α": -np.log(beta), "w": weights[point]}
        assert {name: read(text) for name, text in lines} == pytest.approx(expected, rel=2e-3)


@pytest.mark.parametrize(("rule", "combine"), [("mean", np.mean), ("weighted-median", np.median)])
def test_a_committee_s_mean_or_median_is_worked_for_the_selected_point(rule, combine):
    trace = fit(Experiment(SIX, Bagging(members=3, rule=rule)))
    said = [step.member.outputs(SIX.X)[0, 2] for step in trace.steps]
    text = outcome(trace, Lens(), 2)
    assert text.startswith("Point 3, whose Price is 6: F = ")
    assert read(text.split()[-1]) == pytest.approx(combine(said), rel=1e-3)


@pytest.mark.parametrize("unit", UNITS)
@pytest.mark.parametrize(
    "method",
    [
        *(GradientBoosting(3, loss=loss) for loss in ("squared", "absolute", "huber", "quantile")),
        GradientBoosting(3, subsample=0.5),
        Bagging(members=3),
        AdaBoost(DecisionTree(depth=3, leaf_size=20), 3),
        AdaBoost(Stump(), 1),
    ],
)
def test_the_best_cut_is_the_member_s_and_gains_as_much(method, unit):
    trace = friedman(method, unit)
    found = cut_choice(trace, Lens(), (0,)).cuts
    assert found.taken is found.best
    gain = trace.steps[-1].member.trees[0].gain[0]
    assert found.best.score == pytest.approx(gain, rel=1e-6, abs=0)


@pytest.mark.parametrize("unit", UNITS)
@pytest.mark.parametrize("method", [GradientBoosting(5), Forest(trees=5), AdaBoost(Stump(), 3)])
def test_the_views_figures_are_in_the_target_s_units(method, unit):
    trace = friedman(method, unit)
    data, said = trace.data, trace.stage().decisions
    near = {"rel": 1e-3, "abs": 0}

    graph = tree_graph(trace, Lens())
    leaf = int(graph.tree.leaves(data.X[:1])[0])
    assert read(graph.text(leaf)) == pytest.approx(graph.tree.value[0, leaf], **near)

    verdict = diagram(trace, Lens(), point := as_point(data.X[0]), data.y[0]).verdict
    assert read(verdict.decision.text) == pytest.approx(said[0], **near)
    assert read(verdict.residual) == pytest.approx(data.y[0] - said[0], **near)

    shares = final(shapley_values(trace, Lens(), point))
    moved = said[0] - said[~data.held_out].mean()
    assert shares.changes.sum() == pytest.approx(moved, **near)
    assert shares.error or sum(map(read, shares_column(shares)[1])) == pytest.approx(
        moved, rel=0.02, abs=0
    )

    found, misses = verdicts(trace, Lens(), "test", False, None), np.abs(data.y - said)
    assert found.first[0] == np.where(data.held_out, misses, 0).argmax()
    assert found.measures["loss"] == pytest.approx(misses**2, **near)


def test_shuffling_and_the_hardest_point_do_not_depend_on_the_unit():
    traces = [friedman(GradientBoosting(5), unit) for unit in UNITS]
    rises = [final(importances(t, Lens())).drops / u for t, u in zip(traces, UNITS, strict=True)]
    assert rises[1].argmax() == 3  # Friedman's 10 x₄.
    assert np.array([rises[0], rises[2]]) == pytest.approx(np.array([rises[1]] * 2), abs=0.05)
    assert len({heat_map(trace, "hardest").ids[0] for trace in traces}) == 1


def test_values_far_from_zero_keep_the_digits_that_tell_them_apart():
    data = replace(SIX, y=Y / 100 + 2_000)
    assert [target_text(data, value) for value in data.y[:2]] == ["2,000.01", "2,000.02"]


def test_a_model_with_a_log_link_shows_its_own_predictions():
    X = np.random.default_rng(0).random((200, 2))
    y = np.exp(3 * X[:, 0] + 1)
    model = lightgbm.LGBMRegressor(objective="poisson", n_estimators=4, n_jobs=1, verbose=-1)
    model.fit(X, y)
    trace = fit(eg.from_model(model, X, y).experiment)
    row = trace.training.rows[0]
    before, after = (model.booster_.predict(X[[row]], num_iteration=n)[0] for n in (3, 4))
    point = as_point(X[row])
    line = written(round_table(trace, Lens()), "text").splitlines()[1].replace("'", "").split("\t")
    expected = [y[row], before, y[row] - before, np.log(after / before), after]
    assert [*map(read, line[1:])] == pytest.approx(expected, rel=1e-3)
    last = working(trace, Lens(), int(row)).sections[-1].formulas[-1]
    assert read(plain(last).split()[-1]) == pytest.approx(after, rel=1e-3)
    last_line = written(opinions_table(trace, Lens(), point), "text").splitlines()[-1].split("\t")
    assert [*map(read, last_line[-2:])] == pytest.approx([np.log(after), after], rel=1e-3)
    assert "predicted ln y" in tree_graph(trace, Lens()).note
    assert "ln y is" in shares_text(final(shapley_values(trace, Lens(), point)))
