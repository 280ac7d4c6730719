"""What a lesson of version 0.2.0 put on screen is there today."""

from pathlib import Path

import pytest

from ensemble_gui.lessons.scenes import scenes_of
from ensemble_gui.lessons.schema import lesson_from
from ensemble_gui.ui.lessons.screens import arrange

# Each page and tab, with its charts.
RELEASED = {
    ("scores", None): "matrix roc pr",
    ("evaluate", "threshold"): "histogram matrix roc",
    ("evaluate", "costs"): "matrix roc",
    ("evaluate", "robustness"): "robustness",
    ("features", None): "importance dependence",
    ("progress", "curves"): "growth members",
    ("progress", "what-changed"): "mistakes matrix",
    ("progress", "where-to-stop"): "stopping",
    ("progress", "margins"): "margins",
    ("probe", None): "waterfall",
    ("weights", "heat-map"): "heat-map selected selected-margins",
    ("weights", "hardest"): "selected selected-margins",
    ("compare", "scores"): "roc pr",
    ("compare", "sweep"): "sweep",
    ("theory", "majority"): "majority voters",
    ("theory", "diagram"): "diagram",
    ("theory", "losses"): "losses",
    ("theory", "alpha"): "alpha",
    ("diversity", None): "pairs kappa-error",
}


@pytest.mark.parametrize("page", sorted({page for page, _ in RELEASED}))
def test_every_released_chart_can_still_be_enlarged(app, page):
    usual = {"text": "x", "page": page, "select": [9], "probe": [115, 98]}
    usual["sweep"] = {"entries": ["adaboost"], "seeds": 1, "values": [1, 2]}
    if page in ("probe", "features"):
        usual["method"] = {"kind": "gradient", "rounds": 3}
    steps = [
        usual | {"chart": chart} | ({"tab": tab} if tab else {})
        for (own, tab), charts in RELEASED.items()
        for chart in charts.split() * (own == page)
    ]
    for scene in scenes_of(lesson_from({"title": "T", "step": steps}, Path())):
        app.workspace.open("Step", scene.experiment, scene.view_state)
        app.workspace.selection.set(scene.selected)
        arrange(app.central, scene.setup)
        assert app.settle().central.drawer.single.block, steps[scene.number - 1]
