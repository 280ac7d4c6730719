"""The distribution of the margins, and the four outcomes."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ensemble_gui.model.analysis.margins import margin_distributions, training_margins
from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.model.ensembles.methods import METHODS, AdaBoost
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.metrics.evaluation import Evaluation
from ensemble_gui.model.trace import fit
from ensemble_gui.presenters.margins import parse_rounds
from ensemble_gui.ui.plots.confusion_matrix import outcome_totals
from tests.strategies import repeatable


def test_adaboosts_margin_is_the_normalised_vote_of_the_paper():
    trace = fit(Experiment(Recipe(size=60).generate(), AdaBoost(rounds=12)))
    signs = np.where(trace.votes == trace.data.y, 1, -1)[:7, trace.training.rows]
    wanted = np.sort(trace.weights[:7] @ signs / trace.weights[:7].sum())
    (found,) = margin_distributions(trace, frozenset(), [7])
    assert found.margins[1:-1:2] == pytest.approx(wanted)
    assert found.shares[2::2] == pytest.approx(np.arange(1, len(wanted) + 1) / len(wanted))


@repeatable(15)
@given(st.sampled_from(list(METHODS)), st.integers(1, 3), st.frozensets(st.integers(0, 2)))
def test_a_distribution_agrees_with_its_stage(kind, size, muted):
    experiment = Experiment(Recipe(size=50).generate())
    trace, lens = fit(experiment.using(experiment.settings(kind).resized(3))), Lens(size, muted)
    (found,) = margin_distributions(trace, muted, [size])
    assert found.least == pytest.approx(training_margins(trace, lens).min())
    errors = [Evaluation(trace.stage(lens), name).confusion.error for name in ("train", "test")]
    assert [found.training_error, found.held_out_error] == errors


def test_rounds_are_read_in_any_order():
    assert parse_rounds("100 5,5、1000") == (5, 100, 1000)


@pytest.mark.parametrize("text", ["0", "-3", "2.5", "²", "9" * 30, "1 2 3 4 5 6 7"])
def test_other_text_is_no_list_of_rounds(text):
    with pytest.raises(InputError):
        parse_rounds(text)


def test_the_outcomes_of_one_class_against_the_rest():
    counts = np.array([[5, 1, 2, 9], [3, 7, 0, 9], [4, 6, 8, 9]])  # The last are rejected.
    assert outcome_totals(counts, 1) == {"TP": 7, "FP": 7, "FN": 3, "TN": 19}
