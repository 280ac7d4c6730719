"""A round's calculation and its tables, as they are shown and copied."""

import numpy as np
import pytest

from ensemble_gui.io.examples import EXAMPLES, OPENING
from ensemble_gui.model.data import edits
from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.model.ensembles.methods import AdaBoost
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import fit
from ensemble_gui.presenters.formulas import exact, plain
from ensemble_gui.presenters.heat_map import heat_map
from ensemble_gui.presenters.tables import table_part, written
from ensemble_gui.presenters.working import round_table, samples_table, votes_table, working
from tests.model.helpers import clouds, example, fitted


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
        ("text", "9\t'=a|b_&\tNormal\t'1/12\t'1/2\n"),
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


@pytest.mark.parametrize(("size", "row"), [(1, "'1/12\t'1/2"), (3, "'11/40\t'11/76")])
def test_a_table_of_weights_has_fractions_throughout(size, row):
    text = written(round_table(fit(EXAMPLES[OPENING].experiment()), Lens(size)), "text")
    assert row in text
    assert "." not in text


def test_or_else_decimals_throughout():
    trace = fitted(clouds(), AdaBoost(rounds=1, rate=0.5))  # From 1/90 to no simple fraction.
    assert "/" not in written(round_table(trace, Lens()), "text")
