"""What members are called, and which point their working follows."""

import pytest

from ensemble_gui.io.sources import open_source
from ensemble_gui.model.ensembles.methods import METHODS, Voting
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import fit
from ensemble_gui.presenters.explanations import explain
from ensemble_gui.presenters.formulas import plain
from ensemble_gui.presenters.working import outcome, working


def test_voters_go_by_their_learners_and_twins_are_told_apart():
    name = explain(Voting().with_learners(["knn", "stump", "stump"])).member_name
    assert [*map(name, range(3))] == ["k-NN", "2: Stump", "3: Stump"]


@pytest.mark.parametrize("source", ["moons", "wave"])
@pytest.mark.parametrize("kind", METHODS)
def test_working_follows_the_selected_point(source, kind):
    experiment = open_source(source).experiment
    trace = fit(experiment.using(experiment.settings(kind).resized(3)))
    for row in trace.training.rows[[100, 101]]:
        asked = trace, Lens(), int(trace.data.ids[row])
        sections = working(*asked).sections
        said = " ".join([outcome(*asked), *(plain(f) for each in sections for f in each.formulas)])
        assert any(f"{word}{trace.data.tag(row)}" in said for word in ("Point ", "w", "F"))
