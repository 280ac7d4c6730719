"""An imputed value follows the training points, so that no later split leaks into it."""

from dataclasses import replace

import numpy as np
import pytest

from ensemble_gui.io.experiment_file import decode, encode
from ensemble_gui.io.readers.any_format import parse_table
from ensemble_gui.io.tabular.importing import choose, import_table
from ensemble_gui.model.data import edits
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.presenters.view_state import ViewState


@pytest.fixture
def data():
    table = parse_table("a,b,class\n,5,x\n1,6,x\n2,7,y\n90,8,y\n")
    return import_table(table, choose(table, gaps="fill")).data


def test_a_new_split_fills_the_gap_afresh_even_after_saving(data):
    assert data.X[0, 0] == 2
    reopened = decode(encode(Experiment(data), ViewState()))[0].data
    assert edits.assign_set(reopened, np.array([3]), True).X[0, 0] == 1.5
    assert replace(data, held_out=np.array([False, True, False, False])).X[0, 0] == 46
    assert edits.erase(data, np.array([0])).X[0, 0] == 1


def test_a_value_that_the_user_gives_stays(data):
    typed = edits.move(data, np.array([0]), (0,), 7)
    assert edits.assign_set(typed, np.array([3]), True).X[0, 0] == 7
