import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from ensemble_gui.io.examples import EXAMPLES, OPENING
from ensemble_gui.model.analysis.breakpoints import Breakpoint
from ensemble_gui.model.analysis.margins import point_histories
from ensemble_gui.model.analysis.regions import SHADES, regions
from ensemble_gui.model.data import edits
from ensemble_gui.model.data.axes import telling_axes
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.model.ensembles.methods import AdaBoost, Bagging, Forest, Voter, Voting
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.learners import DecisionTree, Knn, MinDistance, Stump
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.metrics.evaluation import Evaluation
from ensemble_gui.model.progress import final
from ensemble_gui.model.trace import fit
from ensemble_gui.presenters.formulas import exact, plain
from ensemble_gui.presenters.heat_map import heat_map
from ensemble_gui.presenters.pictures import changed_regions
from ensemble_gui.presenters.probe import verdict
from ensemble_gui.presenters.progress import measures_for, run_until, staged_curves
from ensemble_gui.presenters.tables import table_part, written
from ensemble_gui.presenters.tree_graph import tree_graph
from ensemble_gui.presenters.tree_text import bounds_of
from ensemble_gui.presenters.working import round_table, samples_table, votes_table, working
from tests.model.helpers import viewport_of
from tests.strategies import experiments

quick = settings(derandomize=True, max_examples=60, deadline=None)
recipes = st.builds(
    Recipe,
    shape=st.sampled_from(["moons", "circles", "spirals"]),
    size=st.integers(8, 80),
    seed=st.integers(0, 999),
)


def example(name=OPENING, **changes):
    experiment = EXAMPLES[name].experiment()
    return fit(experiment.using(experiment.method.but(**changes)))


def fitted(experiment):
    try:
        trace = fit(experiment)
    except InputError:
        trace = None
    assume(trace and trace.steps)
    return trace


def working_text(trace, size):
    sections = working(trace, Lens(size)).sections
    return "\n".join(text for s in sections for text in (s.sentence, *map(plain, s.formulas)))


@pytest.mark.parametrize(
    ("size", "phrases"),
    [
        (1, ["ε1 = w9 = 1/12", "= 1.199", "accuracy is 91.67%", "= 6 w"]),
        (2, ["Point 9 is the heaviest, at 1/2", "w5 + w6 = 1/22 + 1/22 = 1/11", "= 1.151"]),
        (3, ["w7 + w10 = 1/40 + 1/40 = 1/20 = 0.05", "= 1.472", "from 91.67% to 100%"]),
        (3, ["H = sign(1.199 h1 + 1.151 h2 + 1.472 h3)", "(122.8125, 95.1875)"]),
        (5, ["ε5 = 0", "= ∞", "H = h5(x)", "boosting stops"]),
    ],
)
def test_working_reads_as_the_chapter_does(size, phrases):
    text = working_text(example(rounds=5), size)
    assert [phrase for phrase in phrases if phrase not in text] == []


def test_working_shows_the_rate_and_the_number_of_classes():
    trace = fit(Experiment(Recipe("blobs", 30, 3).generate(), AdaBoost(rounds=9, rate=0.5)))
    text = working_text(trace, 9)
    assert "0.5 · 1/2 [ln (1 − ε)/ε + ln (K − 1)]" in text
    assert f"⋯ + {trace.weights[8]:.3f} [h9 = c])" in text


@pytest.mark.parametrize(
    ("value", "text"), [(0.5, "0.5"), (1 / 12, "1/12"), (0.275, "0.275"), (2**0.5, "1.414")]
)
def test_numbers_are_fractions_only_when_exact(value, text):
    assert plain((exact(value),)) == text
    assert plain((exact(1e-20),)) == "1e-20"


def test_the_bagging_example_shows_its_votes_and_samples():
    trace = example("blood-pressure-bagging")
    lines = [line.split("\t") for line in written(votes_table(trace, Lens()), "text").splitlines()]
    assert {line[0]: "".join(cell[0] for cell in line[1:]) for line in lines[1:]} == {
        "True class": "NNNNNNHHHHHH",
        "Member 1": "NNNNNNHNNHHH",
        "Member 2": "NNNNHHHHHHHH",
        "Member 3": "NNNNNNHHHHHH",
        "Result": "NNNNNNHHHHHH",
    }
    assert "| 2 5 6 6 7 8 9 10 |" in written(samples_table(trace, Lens()), "markdown")


@pytest.mark.parametrize(
    ("style", "row"),
    [
        ("text", "9\t'=a|b_&\tNormal\t1/12\t1/2\n"),
        ("markdown", "| 9 | =a\\|b\\_\\& | Normal | 1/12 | 1/2 |\n"),
        ("latex", "9 & =a$|$b\\_\\& & Normal & 1/12 & 1/2 \\\\\n"),
    ],
)
def test_copied_names_stay_text(style, row):
    experiment = EXAMPLES[OPENING].experiment()
    trace = fit(experiment.edited(edits.rename_class(experiment.data, 1, "=a|b_&")))
    assert row in written(round_table(trace, Lens(1)), style)


def test_large_runs_give_only_what_fits_a_screen():
    trace = fit(Experiment(Recipe(size=1000).generate(), AdaBoost(rounds=400)))
    part = table_part(trace, votes_table, (Lens(),), range(390, 420), range(16))
    assert (part.shape, len(part.cells)) == ((402, 1000), 12 * 16)
    heat = heat_map(trace, "number").heat
    assert heat.shape == (300, 300)
    weights = np.array([step.boost.before for step in trace.steps])
    zoomed = heat_map(trace, "number", 0, 10, 20).heat
    assert zoomed.max(axis=1) ** 2 == pytest.approx(
        weights[:, 10:20].max(0) / weights[:, 10:20].max()
    )


@pytest.mark.parametrize(
    ("point", "start", "forward", "size"),
    [
        (Breakpoint("perfect"), 1, True, 3),
        (Breakpoint("perfect"), 5, False, 3),
        (Breakpoint("perfect"), 3, True, None),
        (Breakpoint("flip", (8,)), 1, True, 3),
        (Breakpoint("flip", (0,)), 1, True, None),
        (Breakpoint("flip"), 1, True, None),
        (Breakpoint("heavy", share=0.4), 1, True, 2),
        (Breakpoint("heavy", share=0.4), 2, True, 5),
    ],
)
def test_breakpoints(point, start, forward, size):
    assert final(run_until(example(rounds=5), Lens(start), point, forward)).size == size


@quick
@given(recipes, st.sampled_from([Stump(), MinDistance(), DecisionTree(depth=2), Knn()]))
def test_boostings_identities(recipe, learner):
    trace = fitted(Experiment(recipe.generate(), AdaBoost(learner, 12)))
    for step in trace.steps:
        assert (step.boost.before.sum(), step.boost.after.sum()) == pytest.approx((1, 1))
        if step.error:
            assert step.boost.after @ (step.votes != trace.training.y) == pytest.approx(0.5)
    run = staged_curves(trace, frozenset(), ("train",), "error", 0)
    assert (run.bound >= run.values["train"] - 1e-12).all()


@quick
@given(experiments(), st.frozensets(st.integers(0, 4), max_size=2))
def test_the_running_measures_are_those_of_each_stage(experiment, muted):
    trace = fitted(experiment)
    runs = {
        measure: staged_curves(trace, muted, experiment.point_sets, measure, 1)
        for measure in measures_for(experiment.method)
    }
    followed = point_histories(trace, muted, (int(trace.data.ids[0]),))
    for index, size in enumerate(runs["error"].sizes.tolist()):
        stage = trace.stage(Lens(size, muted))
        for point_set in experiment.point_sets:
            scored = Evaluation(stage, point_set)
            wanted = {
                "error": scored.confusion.error,
                "loss": scored.log_loss,
                "auc": scored.ranking(1).auc,
            }
            for measure, run in runs.items():
                value = np.nan if wanted[measure] is None else wanted[measure]
                assert run.values[point_set][index] == pytest.approx(value, nan_ok=True)
        own, *others = np.roll(stage.scores[:, 0], -int(trace.data.y[0]))
        assert followed.margins[index, 0] == pytest.approx(own - max(others), abs=1e-9)


@quick
@given(experiments(), st.integers(0, 6), st.integers(0, 8))
def test_the_probes_sum_is_the_region_under_it(experiment, row, column):
    trace, viewport = fitted(experiment), viewport_of(experiment.data, 9, 7)
    point = viewport.grid().points(np.array([row]), np.array([column]))[0]
    said = verdict(trace, Lens(), tuple(point))
    picture = final(regions(trace, Lens(), viewport))
    keys = [*(label.key for label in said.classes), None]
    assert said.decision.key == keys[picture.decisions[row, column]]
    assert said.is_tie == (picture.shades[row, column] == 0)
    if trace.method.combiner.counts_votes and np.isfinite(trace.weights).all():
        parts = [float(text.split(" = ")[-1].split(" of ")[0]) for text in said.sums]
        assert np.divide(parts, sum(parts) or 1) == pytest.approx(said.scores, abs=2e-3)


@pytest.mark.parametrize(
    "method",
    [AdaBoost(rounds=5), Bagging(Knn(), 3), Voting(voters=(Voter(DecisionTree()), Voter(Knn())))],
)
def test_the_changed_area_is_where_the_last_member_changed_the_decision(method):
    data = Recipe(noise=0.4).generate()
    trace, viewport = fit(Experiment(data, method)), viewport_of(data, 60, 40)
    before, after = (final(regions(trace, Lens(t), viewport)) for t in (method.size - 1, None))
    changed = final(changed_regions(trace, Lens(), viewport))
    assert np.array_equal(changed.shades == SHADES - 1, before.decisions != after.decisions)
    assert np.array_equal(changed.decisions, after.decisions)


@quick
@given(recipes)
def test_a_nodes_counts_are_the_sample_inside_its_bounds(recipe):
    trace = fit(Experiment(recipe.generate(), Forest(1)))
    graph, training = tree_graph(trace, Lens()), trace.training
    assert sorted(graph.order) == list(range(len(graph.order)))
    for node in range(len(graph.order)):
        low, high = bounds_of(graph.tree, node, 2).T
        inside = ((low < training.X) & (high >= training.X)).all(axis=1)
        drawn = np.bincount(training.y, trace.steps[0].times_drawn * inside, 2)
        assert graph.counts[:, node].tolist() == drawn.tolist()


def test_a_table_opens_on_features_that_part_its_classes_and_differ():
    y, noise = np.arange(300) % 4, np.random.default_rng(0).normal(0, 0.1, (300, 4))
    X = noise + np.column_stack([0 * y, y // 2, y // 2, y % 2 / 3])
    assert telling_axes(Dataset.of(X, y)) in ((1, 3), (2, 3))
