"""What each built-in lesson says is so, step by step, and each right answer is right."""

import re
from functools import cached_property
from itertools import combinations

import numpy as np
from pytest import approx  # noqa: PT013

from ensemble_gui.lessons.scenes import scenes_of
from ensemble_gui.lessons.schema import built_in, read_lesson, spoken
from ensemble_gui.model.analysis.bias_variance import resampling
from ensemble_gui.model.analysis.feature_effects import gain_shares
from ensemble_gui.model.analysis.jury_theorem import majority_right
from ensemble_gui.model.analysis.margins import hardest_first
from ensemble_gui.model.analysis.sweep import sweep
from ensemble_gui.model.data import edits
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.metrics.evaluation import Evaluation
from ensemble_gui.model.metrics.thresholds import cheapest
from ensemble_gui.model.progress import final
from ensemble_gui.model.targets.classes import cost_matrix
from ensemble_gui.model.trace import fit
from ensemble_gui.presenters.scores import score_card
from tests.lessons.support import answer_of, text_of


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


def test_why_voting_works():
    step, answer = lesson(1)
    assert 0.6 < step[1].accuracy() < 0.9
    assert "83.3%" in step[1].text
    ideal, poor = (
        majority_right(s.voters, s.chance)
        for s in (answer[n].scene.view_state.options for n in (2, 3))
    )
    assert (round(ideal, 2), answer[2].answer) == (0.92, "Over 90%")
    assert (round(poor, 2), answer[3].answer) == (0.25, "Worse")
    assert majority_right(101, 0.4) < poor < ideal < 0.999 < majority_right(101, 0.7)

    assert majority_right(11, step[4].accuracy()) == approx(0.99, abs=0.007)
    vote, each = answer[4].accuracy(), answer[4].on().member_accuracy
    assert answer[4].answer == "A few points more"
    assert 0.02 < vote - step[4].accuracy() < 0.06
    assert answer[4].scene.view_state.options.chance == round(each, 2)
    assert vote + 0.1 < majority_right(11, each)

    wrong = (step[5].trace.votes != step[5].data.y)[:, step[5].data.held_out]
    assert all((a & b).mean() > a.mean() * b.mean() for a, b in combinations(wrong, 2))
    votes = answer[6].trace.votes
    assert (len(votes), len(np.unique(votes, axis=0))) == (11, 1)
    assert (answer[6].accuracy(), answer[6].answer) == (step[6].accuracy(), "Exactly the same")


def test_hard_weighted_and_soft_votes():
    step, answer = lesson(2)
    kinds = [each.learner.kind() for each in step[1].steps]
    assert (kinds, step[1].steps[2].learner.k) == (["logistic", "naive-bayes", "knn"], 5)
    for seen in (*step.values(), *answer.values()):
        assert np.array_equal(seen.trace.votes, step[1].trace.votes)
    assert "they vote Class 1, Class 1 and Class 2" in step[2].text
    outcomes = [s.ensemble.predict(s.probe)[0] for s in (step[2], *answer.values())]
    assert outcomes == [0, 1, 0, 2]
    assert [s.answer for s in answer.values()] == ["Class 2", "Class 1", "It is rejected"]
    assert np.array_equal(answer[3].trace.stage().decisions, answer[3].trace.votes[2])
    assert "0.82, 0.90 and 0.40" in step[4].text
    assert "0.58 against 0.42" in answer[4].text
    assert answer[3].trace.weights.tolist() == answer[4].trace.weights.tolist() == [0.2, 0.2, 0.6]
    first, second, third = answer[5].trace.votes
    is_rejected = answer[5].trace.stage().decisions == 2
    assert np.array_equal(is_rejected, (first == second) & (first != third))
    assert step[6].experiment.method.weights_from == "validation"


def test_bagging_the_blood_pressure_data():
    step, answer = lesson(3)
    assert (step[1].data.class_sizes.tolist(), step[1].wrong()) == ([6, 6], [9])
    assert "2, 5, 6, 6, 7, 8, 9 and 10" in step[2].text
    assert step[2].missed_by(1) == [8, 9]
    drawn = np.arange(1, 13).repeat(answer[3].steps[1].times_drawn)
    assert drawn.tolist() == [1, 1, 2, 3, 9, 10, 11, 11]
    assert (answer[3].missed_by(2), answer[3].answer) == ([5, 6], "5 and 6")
    assert (np.flatnonzero(step[4].trace.stage().scores[0] == 0.5) + 1).tolist() == [5, 6, 8, 9]
    assert (answer[4].wrong(), answer[4].missed_by(3), answer[4].answer) == ([], [], "All 12")
    drawn = np.array([each.times_drawn for each in answer[5].steps])
    assert (drawn.shape, set(drawn.sum(axis=1))) == ((100, 12), {12})
    assert ((drawn == 0).mean(), (11 / 12) ** 12) == approx((0.35, 0.35), abs=0.01)
    assert answer[5].answer == "About a third"
    assert step[6].accuracy("oob") < step[6].accuracy("train")


def test_a_forest_on_iris():
    step, answer = lesson(4)
    data, (first, second) = step[1].data, (each.member for each in answer[2].steps)
    assert (data.X.shape, step[1].scene.view_state.axes) == ((150, 4), (2, 3))
    assert first.feature[0] == step[1].steps[0].member.feature[0] == 3
    assert np.array_equal(data.X[:, 3] <= first.threshold[0], data.y == 0)
    assert (data.X[data.y == 0, 2:].max(axis=0) < data.X[data.y > 0, 2:].min(axis=0)).all()
    assert (second.feature[0], answer[2].answer) == (0, "No, some use a sepal")
    roots = [each.member.feature[0] < 2 for each in answer[5].steps]
    assert np.mean(roots) == approx(1 / 6, abs=0.06)
    assert step[3].ensemble.scores(step[3].probe)[:, 0] == approx([0, 2 / 3, 1 / 3])
    assert not (step[3].probe == data.X).all(axis=1).any()

    assert (step[4].accuracy("train"), answer[4].answer) == (1, "About 95%")
    assert answer[4].accuracy("oob") == approx(0.95, abs=0.01)
    counts = answer[4].on("oob").confusion.counts
    assert counts[1, 2] + counts[2, 1] == 150 - counts.trace()
    later = [answer[5].accuracy("oob", size) for size in (30, 50, 100, 150, 200)]
    assert (later, answer[5].answer) == (approx([0.955] * 5, abs=0.012), "Level off")
    shares = gain_shares(answer[6].trace, Lens())
    assert (shares[2:].min() > 3 * shares[:2].max(), answer[6].answer) == (True, "The petals")
    assert np.corrcoef(data.X[:, 2:].T)[0, 1] > 0.9


def test_adaboost_by_hand():
    step, answer = lesson(5)
    whole = step[7]
    assert whole.steps[0].boost.before == approx([1 / 12] * 12)
    assert [whole.missed_by(number) for number in (1, 2, 3)] == [[9], [5, 6], [7, 10]]
    assert "ε = 0.083" in step[2].text
    assert "= 1.199" in step[2].text
    for number, each in enumerate(whole.steps, 1):
        assert each.boost.after[np.array(whole.missed_by(number)) - 1].sum() == approx(0.5)
    assert "holds 50.0%, and each of the others 4.5%" in answer[3].text
    assert answer[3].answer == approx(0.5)
    assert answer[4].steps[1].error == approx(2 / 22)
    assert answer[4].answer == approx(2 / 22)
    assert (answer[5].wrong(), answer[5].answer) == ([9], "Only 9")
    assert np.array_equal(answer[5].trace.stage().decisions, whole.trace.votes[0])
    assert step[6].steps[1].boost.after[[4, 5, 8]].sum() > 0.75
    assert (answer[6].wrong(), answer[6].answer) == ([], "All 12")
    alphas = whole.trace.weights
    assert alphas[0] - 0.1 < alphas[1] < alphas[0] < alphas[2] < alphas[0] + alphas[1]
    # No thumbnail shows the round that is asked about.
    assert [len(step[number].steps) for number in (3, 4, 6)] == [1, 1, 2]


def test_one_wrong_label():
    step, answer = lesson(6)
    assert (len(step[1].steps), step[1].wrong(), step[1].accuracy()) == (1, [], 1)
    assert (np.flatnonzero(step[1].data.y != step[2].data.y) + 1).tolist() == [37]
    assert (step[2].data.y[36], step[2].wrong(), step[3].accuracy()) == (1, [37], 1)
    assert ("holds 50.0%" in answer[2].text, answer[2].answer) == (True, "Half")
    assert (len(answer[3].steps), answer[3].wrong()) == (50, [])
    assert (answer[3].accuracy() < 0.9, answer[3].answer) == (True, "It gets worse")
    assert set(answer[3].data.y[answer[3].on().wrong_rows]) == {0}
    assert (answer[4].wrong(), answer[4].accuracy(), answer[4].answer) == ([37], 1, "No")
    assert step[5].trace.training.rows[hardest_first(step[5].trace, Lens())[0]] == 36
    mended = step[6].experiment.edited(edits.relabel(step[6].data, step[6].scene.selected, 0))
    assert Evaluation(fit(mended).stage(), "test").confusion.accuracy == 1


def test_thresholds_roc_and_pr():
    step, answer = lesson(7)
    even, rare = step[2].on().of_class(1), answer[3].on().of_class(1)
    assert step[1].data.class_sizes.tolist() == [600, 600]
    assert answer[3].data.class_sizes.tolist() == [600, 60]
    assert f"Recall, {even['recall']:.3f}," in step[1].text
    assert f"AUC {even['auc']:.3f}" in step[2].text
    assert (rare["auc"], answer[3].answer) == (approx(even["auc"], abs=0.01), "AP")
    assert rare["average_precision"] < even["average_precision"] - 0.15
    assert not answer[4].trace.stage().decisions.any()
    assert (answer[4].accuracy() > 0.9, answer[4].answer) == (True, "Over 90%")
    low = answer[5].on().of_class(1)
    assert (step[5].experiment.threshold, answer[5].experiment.threshold) == (0.5, 0.2)
    assert (low["precision"] < rare["precision"], answer[5].answer) == (True, "Fall")
    assert (low["recall"] > rare["recall"], low["auc"]) == (True, rare["auc"])
    card = score_card(answer[6].trace, Lens(), "test", 1, answer[6].experiment.costs)
    assert cost_matrix(answer[6].experiment.costs, card.classes)[:, :2].tolist() == [
        [0, 1],
        [10, 0],
    ]
    found = final(cheapest(answer[6].trace, Lens(), "test", 1, answer[6].experiment.costs))
    assert (found.threshold, answer[6].answer) == (approx(1 / 11, abs=0.05), "Near 0.1")
    assert found.mean_cost < card.mean_cost / 1.5
    assert "finds 15 of 16, with 19 false alarms" in step[7].text


def test_bias_and_variance():
    step, answer = lesson(8)
    trees, stumps, boosted = (final(resampling(answer[number].trace)) for number in (2, 3, 4))
    assert step[1].accuracy("train") == 1 > 0.9 > step[1].accuracy()
    assert trees.ensemble.variance < 0.7 * trees.lone.variance
    assert (trees.ensemble.bias, answer[2].answer) == (approx(trees.lone.bias), "Variance")
    assert f"from {trees.lone.variance:.1%} to {trees.ensemble.variance:.1%}" in answer[2].text
    assert step[3].accuracy("train") < 0.85
    assert (stumps.lone.bias > 4 * stumps.lone.variance, answer[3].answer) == (True, "Bias")
    assert stumps.ensemble.bias == approx(stumps.lone.bias, abs=0.02)
    assert (boosted.ensemble.bias < boosted.lone.bias / 2, answer[4].answer) == (True, "Bias")
    assert boosted.ensemble.variance >= boosted.lone.variance


def swept(seen):
    """The means that the step's chart shows, one row for each entry."""
    choices = seen.scene.view_state.options.sweep
    methods = [seen.experiment.settings(kind) for kind in choices.entries]
    found = sweep(seen.experiment, choices.setting, choices.values or None, methods, choices.seeds)
    return found.mean(choices.measure)


def test_gradient_boosting_by_hand():
    step, answer = lesson(9)
    assert step[1].data.class_sizes.tolist() == [4, 4]
    assert [answer[n].answer for n in (2, 4, 5)] == approx([-0.5, 1.2, 1 / (1 + np.exp(-0.6))])
    first, second = (each.member.trees[0] for each in answer[6].steps)
    assert (first.feature[0], first.threshold[0], answer[3].wrong()) == (0, 3.5, [6])
    residuals = np.abs(step[5].data.y - step[5].trace.stage().scores[1])
    assert (np.flatnonzero(residuals > 0.5) + 1).tolist() == [6]
    assert (second.feature[0], second.threshold[0], answer[6].answer) == (1, 4.5, "Sleep")
    assert (answer[6].wrong(), answer[6].probe.tolist()) == ([], [step[1].data.X[5].tolist()])


def test_rate_depth_and_when_to_stop():
    _, answer = lesson(10)
    quick, slow = (
        np.array([answer[n].on("test", size).log_loss for size in range(1, 201)]) for n in (2, 3)
    )
    assert (quick.argmin() + 1, answer[2].accuracy("train"), answer[2].answer) == (2, 1, "Climb")
    assert quick[-1] > 3 * quick.min() > 3 * slow.min()
    assert (slow.argmin() + 1, answer[3].answer) == (30, "Near 30")
    assert slow[19:40].max() < 1.1 * slow.min()
    assert ((np.diff(swept(answer[4])) > 0).all(), answer[4].answer) == (True, "Stumps")


def test_why_a_forest_beats_bagging():
    step, answer = lesson(11)
    assert [each.member.feature[0] for each in step[2].steps] == [0] * 50
    assert (answer[2].answer, answer[3].answer) == ("All of them", approx(0.3 + 0.7 / 50))
    bagged, forest = step[4].on(), answer[4].on()
    assert forest.member_accuracy < bagged.member_accuracy
    assert forest.confusion.accuracy > bagged.confusion.accuracy + 0.05
    assert answer[4].answer == "Worse trees, better vote"
    bagging_errors, forest_errors = swept(answer[4])
    assert forest_errors[-1] < bagging_errors.min() / 2
    assert (np.diff(swept(step[5])[0, 1:]) > 0).all()


def test_margins():
    step, answer = lesson(12)
    first, second, third = step[1].trace.weights
    assert answer[1].answer == approx((second + third - first) / (first + second + third))
    assert answer[1].probe.tolist() == [step[1].data.X[8].tolist()]
    assert {answer[3].accuracy("train", size) for size in range(20, 201, 10)} == {1}
    assert (answer[3].accuracy() > step[3].accuracy() + 0.02, answer[3].answer) == (True, "Rise")
    # Deep trees have tied splits, which the last bit of a weight decides, so processors differ.
    (least, mean), (later_least, later_mean) = (
        map(float, re.findall(r"0\.\d+", each.text)) for each in (step[4], answer[4])
    )
    assert (later_least > least + 0.2, later_mean < mean) == (True, True)
    assert answer[4].answer == "The smallest"


def test_boosting_a_curve():
    step, answer = lesson(13)
    assert step[1].data.y.tolist() == [2, 3, 4, 8, 9, 10]
    assert [answer[n].answer for n in (1, 2, 3, 4)] == approx([6, -4, 3, 7.5])
    assert step[3].steps[0].member.trees[0].threshold[0] == 3.5
    assert "shrunk from 4 to 2.5" in answer[4].text
    first, last = map(float, re.findall(r"0\.\d+", step[5].text))
    assert last < first / 3
    clean, squared, huber = (s.trace.stage().decisions[59] for s in (step[5], answer[5], answer[6]))
    assert (np.sin(step[5].data.X[59, 0]), answer[6].data.y[59]) == approx((-1, 4), abs=0.01)
    assert (squared > 3, answer[5].answer) == (True, "Leap up to it")
    assert (abs(huber - clean) < 0.2, answer[6].answer) == (True, "In the trough")
