"""What each built-in lesson says is so: by hand, or on fresh points and for other seeds."""

from dataclasses import replace
from functools import cached_property

import numpy as np
from pytest import approx  # noqa: PT013

from ensemble_gui.lessons.placeholders import parsed
from ensemble_gui.lessons.scenes import scenes_of
from ensemble_gui.lessons.schema import built_in, read_lesson, spoken
from ensemble_gui.model.analysis.error_parts import decomposition
from ensemble_gui.model.analysis.feature_effects import gain_shares
from ensemble_gui.model.analysis.jury_theorem import majority_right
from ensemble_gui.model.analysis.margins import hardest_first, training_margins
from ensemble_gui.model.analysis.staged import staged_measure
from ensemble_gui.model.analysis.sweep import sweep
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.metrics.evaluation import Evaluation
from ensemble_gui.model.metrics.fresh import on_fresh
from ensemble_gui.model.progress import final
from ensemble_gui.model.targets.classes import cost_matrix
from ensemble_gui.model.trace import fit
from ensemble_gui.presenters.comparison import contenders
from ensemble_gui.presenters.findings import findings
from ensemble_gui.presenters.fresh import fresh_series
from tests.lessons.support import answer_of, figures_of, text_of


class Seen:
    def __init__(self, scene):
        self.scene, self.experiment, self.data = scene, scene.experiment, scene.experiment.data
        self.probe = np.array([scene.view_state.probe])

    trace = cached_property(lambda self: fit(self.experiment))
    steps = property(lambda self: self.trace.steps)
    ensemble = property(lambda self: self.trace.stage().ensemble)
    text = property(lambda self: text_of(self.scene))

    @property
    def answer(self):
        step = self.scene.step
        return spoken(step.choices[step.right - 1]) if step.choices else answer_of(self.scene).value

    def on(self, point_set="test", size=None):
        return Evaluation(self.trace.stage(Lens(size)), point_set)

    def accuracy(self, *which):
        return self.on(*which).confusion.accuracy

    def wrong(self):
        return (self.on("train").wrong_rows + 1).tolist()

    def missed_by(self, number):
        rows = self.trace.training.rows
        return (rows[self.trace.votes[number - 1, rows] != self.data.y[rows]] + 1).tolist()


def lesson(number):
    """The first screen of each step and the answer of each that asks, by the step's number."""
    scenes = scenes_of(read_lesson(built_in()[number - 1]))
    return (
        {scene.number: Seen(scene) for scene in scenes if scene.is_answer == side}
        for side in (False, True)
    )


def redrawn(seen, seeds=4):
    """Its model on the lesson's own seed of the data, and then on others."""
    experiment, own = seen.experiment, seen.experiment.recipe
    yield seen.trace
    for seed in range(own.seed + 1, own.seed + seeds):
        recipe = own.but(seed=seed)
        yield fit(replace(experiment, data=recipe.replacing(own, seen.data), recipe=recipe))


def fresh_curves(seen, measure="error", seeds=4):
    """A row for each seed, and a column for each round."""
    fresh = map(on_fresh, redrawn(seen, seeds))
    return np.array([staged_measure(each, frozenset(), "test", measure, 1) for each in fresh])


def fresh_scores(seen, seeds=3):
    return [Evaluation(on_fresh(trace).stage(), "test") for trace in redrawn(seen, seeds)]


def fresh_errors(seen, seeds=4):
    return np.array([each.error for each in fresh_scores(seen, seeds)])


def swept(seen):
    """The means that the step's chart shows, with a row for each entry."""
    experiment, chosen = seen.experiment, seen.scene.view_state.options.sweep
    known = {each.key: each.method for each in contenders(experiment)}
    methods = [(known | {"current": experiment.method})[key] for key in chosen.entries]
    found = sweep(experiment, chosen.setting, chosen.values, methods, chosen.seeds)
    assert found.is_fresh
    return found.mean(chosen.measure)


def test_a_score_that_is_quoted_over_a_chart_is_on_the_chart():
    plotted, checked = {"error": "error", "rmse": "error", "log_loss": "loss"}, 0
    for scene in (each for path in built_in() for each in scenes_of(read_lesson(path))):
        seen, state = Seen(scene), scene.view_state
        if scene.setup.view == "sweep":  # Its means are over other data.
            assert not scene.text.placeholders
        if scene.setup.view != "curves":
            continue
        for named, figure in figures_of(scene, scene.text.placeholders).items():
            assert plotted[named.split()[0]] == state.options.curve
            if (options := parsed(named)[1])["on"] == "fresh":
                line = fresh_series(seen.trace, frozenset(), state.options.curve, 1)[0].values
                size = int(options.get("at") or state.lens.size or len(line))
                assert figure.value == approx(line[size - 1])
                checked += 1
    assert checked


def test_a_shallow_tree_underfits_and_a_deep_one_overfits():
    step, answer = lesson(1)
    stump, middling, deep = (fresh_errors(seen) for seen in (step[1], step[3], answer[3]))
    gains = np.minimum(stump, deep) - middling
    assert (gains[0] > 0.05, gains.min() > 0.01) == (True, True)
    assert (answer[2].wrong(), answer[2].answer) == ([], "100%")
    assert (answer[3].accuracy() < step[3].accuracy() - 0.05, answer[3].answer) == (True, "Worse")
    (training,), (fresh,) = swept(step[5]), swept(answer[5])
    assert (np.diff(training) < 0).all()
    assert min(fresh[0], fresh[-1]) > fresh.min() + 0.04
    assert answer[5].answer == "It falls, then rises"


def test_averaging_lowers_variance_and_boosting_lowers_bias():
    step, answer = lesson(2)
    assert step[1].on("train").error == approx(0)
    shown = answer[2], answer[3], answer[4], step[5]
    one, trees, stumps, boosted = (final(decomposition(seen.trace)) for seen in shown)
    assert (one.lone.variance > 10 * one.lone.bias, answer[2].answer) == (True, "Variance")
    assert (trees.ensemble.variance < trees.lone.variance / 4, answer[3].answer) == (True, "Fall")
    assert trees.ensemble.bias < 0.02
    assert stumps.lone.bias > 3 * stumps.lone.variance
    assert stumps.ensemble.bias == approx(stumps.lone.bias, rel=0.1)
    assert answer[4].answer == "No, still far off"
    assert boosted.ensemble.bias < boosted.lone.bias / 20


def test_real_voters_gain_less_than_independent_ones():
    step, answer = lesson(3)
    ideal, poor, real = (answer[n].scene.view_state.options for n in (1, 2, 3))
    good, bad = (majority_right(each.voters, each.chance) for each in (ideal, poor))
    assert (f"{good:.0%}" in answer[1].text, answer[1].answer) == (good > 0.9, "Over 90%")
    assert (f"{bad:.0%}" in answer[2].text, answer[2].answer) == (bad < poor.chance, "Worse")
    assert bad < poor.chance < 0.9 < good
    assert majority_right(11, step[3].accuracy()) > 0.97
    assert real.chance == round(answer[3].on().member_accuracy, 2)
    for vote in (answer[3].on(), *fresh_scores(answer[3])):
        each = vote.member_accuracy
        assert each + 0.02 < 1 - vote.error < majority_right(11, each) - 0.1
    assert answer[3].answer == "A little more than one tree"


def test_three_rules_at_one_place():
    step, answer = lesson(3)
    rules = step[4], answer[4], answer[5]
    assert all(np.array_equal(seen.trace.votes, step[4].trace.votes) for seen in rules)
    scores = [seen.ensemble.scores(seen.probe)[0, 0] for seen in rules]
    assert scores == approx([2 / 3, 0.4, 0.2 * 0.82 + 0.2 * 0.9 + 0.6 * 0.4], abs=0.002)
    assert "0.82, 0.90 and 0.40" in step[5].text
    assert (answer[4].answer, answer[5].answer) == ("Class 2", "Class 1")
    assert np.array_equal(answer[4].trace.stage().decisions, answer[4].trace.votes[2])


def test_bagging_by_hand():
    step, answer = lesson(4)
    assert (step[1].data.class_sizes.tolist(), step[1].wrong()) == ([6, 6], [9])
    assert "2, 5, 6, 6, 7, 8, 9 and 10" in step[2].text
    assert [answer[4].missed_by(number) for number in (1, 2, 3)] == [[8, 9], [5, 6], []]
    assert (len(step[3].steps), answer[3].answer) == (2, {4, 5})
    assert (np.flatnonzero(step[4].trace.stage().scores[0] == 0.5) + 1).tolist() == [5, 6, 8, 9]
    assert (answer[4].wrong(), answer[4].answer) == ([], "All 12")


def test_bagging_helps_a_deep_tree_and_not_a_steady_learner():
    (step, answer), (_, first) = lesson(4), lesson(1)
    assert np.array_equal(step[5].trace.votes, first[3].trace.votes)
    gains = fresh_errors(step[5]) - fresh_errors(answer[5])
    assert (gains[0] > 0.035, gains.min() > 0.015, answer[5].answer) == (True, True, "Better")
    assert answer[5].accuracy() > step[5].accuracy() + 0.03
    lone, bagged = swept(step[6])
    assert bagged[-1] == approx(bagged[-2], abs=0.01)
    assert bagged[-1] < min(lone[-1], bagged[0]) - 0.025
    assert fresh_errors(answer[7]) == approx(fresh_errors(step[7]), abs=0.004)
    assert answer[7].answer == "About the same"


def test_out_of_bag_error_is_near_the_fresh_one_and_stays_level():
    step, answer = lesson(5)
    assert answer[1].answer == set(np.flatnonzero(step[1].steps[0].times_drawn == 0))
    drawn = np.array([each.times_drawn for each in answer[2].steps])
    assert (drawn.shape, set(drawn.sum(axis=1))) == ((100, 12), {12})
    assert ((drawn == 0).mean(), answer[2].answer) == (approx(0.35, abs=0.01), "About a third")
    for trace in redrawn(answer[4], 3):
        few, many, fresh_few, fresh_many = (
            Evaluation(judged.stage(Lens(size)), point_set).error
            for judged, point_set in ((trace, "oob"), (on_fresh(trace), "test"))
            for size in (50, 200)
        )
        assert few == approx(fresh_few, abs=0.04)
        assert (many, fresh_many) == approx((few, fresh_few), abs=0.02)
    assert step[3].accuracy("train") > answer[3].accuracy("oob") + 0.15
    assert (answer[3].answer, answer[4].answer) == ("The fresh accuracy", "Stay level")
    counts = step[5].on("oob").confusion.counts
    assert counts[1, 2] + counts[2, 1] == 150 - counts.trace() > 0


def test_a_forest_has_worse_trees_and_a_better_vote():
    step, answer = lesson(6)
    assert [each.member.feature[0] for each in step[1].steps] == [0] * 50
    assert (answer[1].answer, answer[2].answer) == ("All of them", approx(0.3 + 0.7 / 50))
    for bagged, forest in zip(fresh_scores(step[3], 2), fresh_scores(answer[3], 2), strict=True):
        assert forest.member_accuracy < bagged.member_accuracy - 0.02
        assert forest.error < bagged.error / 2
    assert answer[3].answer == "Worse trees, better vote"
    before, after = (figures_of(s.scene, ["correlation"]) for s in (step[3], answer[3]))
    assert after["correlation"].value < before["correlation"].value / 3
    bagged, forest = swept(step[4])
    assert (forest[0] > bagged[0], forest[-1] < bagged.min() / 2) == (True, True)
    assert (np.diff(swept(step[5])[0, 1:]) > 0).all()


def test_adaboost_by_hand():
    step, answer = lesson(7)
    whole = answer[6]
    assert whole.steps[0].boost.before == approx([1 / 12] * 12)
    assert [whole.missed_by(number) for number in (1, 2, 3)] == [[9], [5, 6], [7, 10]]
    assert [each.error for each in whole.steps] == approx([1 / 12, 1 / 11, 1 / 20])
    assert whole.trace.weights == approx([1.199, 1.151, 1.472], abs=5e-4)
    assert np.exp(whole.trace.weights[0] * np.array([1, -1])) == approx([3.317, 0.3015], abs=5e-4)
    for number, each in enumerate(whole.steps, 1):
        assert each.boost.after[np.array(whole.missed_by(number)) - 1].sum() == approx(0.5)
    assert (answer[3].answer, answer[4].answer) == approx((1 / 2, 2 / 22))
    assert (answer[5].wrong(), answer[5].answer) == ([9], "Only 9")
    assert np.array_equal(answer[5].trace.stage().decisions, whole.trace.votes[0])
    assert step[6].steps[1].boost.after[[4, 5, 8]].sum() > 0.75
    assert (whole.wrong(), whole.answer) == ([], "All 12")
    # No thumbnail shows the round that is asked about.
    assert [len(step[number].steps) for number in (3, 4, 6, 7)] == [1, 1, 2, 1]


def test_boosted_stumps_enclose_a_circle():
    _, answer = lesson(7)
    errors = fresh_curves(answer[7])
    assert errors[:, 0].min() > 0.3
    assert (errors[:, -1].max() < 0.07, answer[7].answer) == (True, "Over 90%")


def test_margins_grow_after_the_training_error_is_zero():
    step, answer = lesson(8)
    first, second, third = step[1].trace.weights
    assert answer[1].answer == approx((second + third - first) / (first + second + third))
    assert answer[1].probe.tolist() == [step[1].data.X[8].tolist()]
    # Deep trees have tied splits, which the last bit of a weight decides, so processors differ.
    for trace in redrawn(answer[2], 2):
        early, late = (training_margins(trace, Lens(size)) for size in (15, 150))
        assert 0 < early.min() < late.min() - 0.15
        assert late.max() < early.max()
        before, after = (Evaluation(on_fresh(trace).stage(Lens(n)), "test") for n in (15, 150))
        assert after.error < before.error - 0.04
    assert (answer[2].answer, answer[3].answer) == ("Fall", "The least")


def test_a_wrong_label_draws_boosting_after_it():
    step, answer = lesson(8)
    data = step[5].data
    assert (np.flatnonzero(data.y != data.own_y) + 1).tolist() == step[5].wrong() == [53]
    assert step[5].steps[0].boost.after.max() == approx(0.5)
    assert (answer[5].wrong(), answer[5].answer) == ([], "Give it a region")
    fresh = map(on_fresh, redrawn(answer[5], 10))
    errors = np.array([staged_measure(t, frozenset(), "test", "error", 1)[[0, -1]] for t in fresh])
    assert errors[0, 1] > errors[0, 0] + 0.03
    assert np.median(errors[:, 1] / errors[:, 0]) > 1.5
    boosted, bagged = swept(answer[6])
    assert (np.diff(boosted) > 0).all()
    assert ((boosted > 2 * bagged)[1:].all(), answer[6].answer) == (True, "AdaBoost")
    assert step[7].trace.training.rows[hardest_first(step[7].trace, Lens())[0]] == 52


def test_boosting_a_curve_by_hand():
    step, answer = lesson(9)
    assert step[1].data.y.tolist() == [2, 3, 4, 8, 9, 10]
    assert [answer[n].answer for n in (1, 2, 3, 4)] == approx([6, -4, 3, 7.5])
    assert step[3].steps[0].member.trees[0].threshold[0] == 3.5
    assert "shrunk from 4 to 2.5" in answer[4].text


def test_a_high_rate_and_deep_trees_overfit_a_curve():
    _, answer = lesson(9)
    quick, slow, deep = (fresh_curves(answer[number]) for number in (6, 7, 8))
    assert answer[6].on("train").error < 0.01
    assert ((quick[:, -1] > 1.07 * quick[:, 2]).all(), answer[6].answer) == (True, "Higher")
    assert quick.argmin(axis=1).max() < 8
    assert all(20 < best < 60 for best in slow.argmin(axis=1))
    assert ((slow[:, 29] < quick[:, 2]).all(), answer[7].answer) == (True, "Round 30")
    assert slow[:, 39] == approx(slow[:, 29], rel=0.04)
    assert ((deep[:, -1] > 1.1 * slow[:, -1]).all(), answer[8].answer) == (True, "Higher")
    assert (2 * deep.argmin(axis=1) < slow.argmin(axis=1)).all()


def test_boosting_probabilities_by_hand():
    step, answer = lesson(10)
    assert step[1].data.class_sizes.tolist() == [4, 4]
    assert [answer[n].answer for n in (2, 3, 4)] == approx([-0.5, 1.2, 1 / (1 + np.exp(-0.6))])
    first, second = (each.member.trees[0] for each in answer[5].steps)
    assert (first.feature[0], first.threshold[0], answer[4].wrong()) == (0, 3.5, [6])
    residuals = np.abs(step[5].data.y - step[5].trace.stage().scores[1])
    assert (np.flatnonzero(residuals >= 0.5) + 1).tolist() == [6]
    assert (second.feature[0], second.threshold[0], answer[5].answer) == (1, 4.5, "Sleep")
    assert (answer[5].wrong(), answer[5].probe.tolist()) == ([], [step[1].data.X[5].tolist()])


def test_too_many_rounds_spoil_the_probabilities_more_than_the_decisions():
    _, answer = lesson(10)
    losses, errors = (fresh_curves(answer[6], measure, 3) for measure in ("loss", "error"))
    assert ((losses[:, -1] > 2 * losses[:, 9]).all(), answer[6].answer) == (True, "Far higher")
    assert (errors[:, -1] < 1.4 * errors[:, 9]).all()


def test_rare_positives_lower_ap_and_leave_auc():
    step, answer = lesson(11)
    assert step[3].data.class_sizes.tolist() == [500, 500]
    assert answer[3].data.class_sizes.tolist() == [2000, 200]
    evens, rares = ([seen.on(), *fresh_scores(seen)] for seen in (step[3], answer[3]))
    for even, rare in zip(evens, rares, strict=True):
        assert rare.of_class(1)["auc"] == approx(even.of_class(1)["auc"], abs=0.025)
        assert rare.of_class(1)["average_precision"] < even.of_class(1)["average_precision"] - 0.2
    assert answer[3].answer == "AP"
    assert not step[4].trace.stage().decisions.any()
    assert step[4].accuracy() > 0.9


def test_a_lower_threshold_trades_precision_for_recall_and_costs_less():
    step, answer = lesson(11)
    costs = cost_matrix(answer[6].experiment.costs, answer[6].data.classes)
    assert costs[:, :2].tolist() == [[0, 1], [10, 0]]
    scores = ([seen.on(), *fresh_scores(seen)] for seen in (step[5], answer[5], answer[6]))
    for usual, low, cheap in zip(*scores, strict=True):
        assert low.of_class(1)["recall"] > usual.of_class(1)["recall"] + 0.15
        assert low.of_class(1)["precision"] < usual.of_class(1)["precision"] - 0.15
        assert cheap.confusion.mean_cost(costs) < 0.7 * usual.confusion.mean_cost(costs)
    assert (answer[5].answer, answer[6].answer) == ("Fall", "Near 0.1")
    assert answer[6].experiment.threshold == approx(1 / 11, abs=1e-3)


def loans(size, seed):
    """The generator of loans.csv: the features, and whether each loan went unpaid."""
    rng = np.random.default_rng(seed)
    ends = (20, 90), (0, 40), (0, 20)
    income, debt, years = (rng.uniform(*each, size).round(1) for each in ends)
    is_unpaid = rng.logistic(size=size) < (debt - 20) / 9 - (income - 55) / 18 - (years - 10) / 12
    reminders = np.where(is_unpaid, rng.integers(2, 7, size), rng.poisson(0.2, size))
    return np.column_stack([income, debt, years, reminders]), is_unpaid


def test_only_the_mended_score_is_what_new_applicants_get():
    step, answer = lesson(12)
    leaky, copied, mended = step[2], answer[4], step[5]
    kinds = [[each.kind for each in findings(s.trace, Lens())] for s in (leaky, copied, mended)]
    assert kinds == [["leak", "duplicates"], ["duplicates"], []]
    (leak, _), (copies,) = (findings(seen.trace, Lens()) for seen in (leaky, copied))
    assert leak.columns == (answer[1].answer,)
    assert gain_shares(leaky.trace, Lens())[3] > 0.7
    # The steps do just what the buttons would.
    assert leak.remedy.apply(leaky.experiment).trained_on == copied.experiment.trained_on
    assert np.array_equal(copies.remedy.apply(copied.experiment).data.X, mended.data.X)
    assert (len(copies.ids), mended.data.held_out.sum()) == (60, 100)
    assert len(copied.on().wrong_rows) == len(mended.on().wrong_rows)
    assert leaky.accuracy() - 0.1 > copied.accuracy() > mended.accuracy() + 0.05 > 0.7
    assert (answer[3].answer, answer[4].answer) == ("Fall in part", "Higher")

    assert np.array_equal(mended.data.X[:, :3], loans(300, 0)[0][:, :3])
    X, is_unpaid = loans(5000, 1)
    X[:, 3] = 0  # No reminder has been sent on the day of applying.
    assert leaky.ensemble.predict(X).mean() < 0.02
    assert (mended.ensemble.predict(X) == is_unpaid).mean() == approx(mended.accuracy(), abs=0.05)
