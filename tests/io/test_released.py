"""Experiments saved by version 0.1.0, with the numbers that it gave for them."""

import json

import pytest
from numpy.testing import assert_allclose

from ensemble_gui import fit
from ensemble_gui.io.experiment_file import VERSION, decode, encode, load_experiment
from tests import FILES

FOLDER = FILES / "released"
NUMBERS = json.loads((FOLDER / "numbers.json").read_text())


@pytest.mark.parametrize("is_saved_again", [False, True])
@pytest.mark.parametrize("name", NUMBERS)
def test_a_released_file_gives_the_same_numbers(name, is_saved_again):
    experiment, view_state = load_experiment(FOLDER / f"{name}.ensemble")
    if is_saved_again:
        content = encode(experiment, view_state)
        assert json.loads(content)["version"] == VERSION
        experiment, view_state = decode(content)
    data = experiment.data
    assert (any(data.categories), data.has_missing.any(), data.row_names) == (False, False, None)
    trace, then = fit(experiment), NUMBERS[name]
    stage = trace.stage(view_state.lens)
    assert_allclose([step.error for step in trace.steps], then["errors"], atol=1e-9)
    assert_allclose(trace.weights, then["weights"], atol=1e-9)
    assert_allclose(stage.scores[-1], then["scores"], atol=1e-6)
    assert stage.decisions.tolist() == then["decisions"]
