"""What must hold of a window at rest."""

import numpy as np

from ensemble_gui.model.trace import fit


def assert_equals_a_fresh_fit(app):
    stage = fit(app.experiment).stage(app.workspace.lens)
    regions, viewport = app.editor.picture.regions, app.editor.region_viewport()
    assert regions.is_exact
    assert regions.viewport == viewport
    grid = viewport.grid()
    rows, columns = np.indices(grid.shape)[:, ::3, ::3].reshape(2, -1)
    predicted = stage.ensemble.predict(grid.points(rows, columns))
    assert np.array_equal(regions.decisions[rows, columns], predicted)
    wrong = stage.decisions != app.data.y
    assert np.array_equal(app.editor.points.dressing.ensemble_wrong, wrong)
    scores = app.desk.drawer.views["scores"]
    if scores.isVisible() and app.experiment.scored_set in ("train", "test"):
        scored = app.data.held_out == (app.experiment.scored_set == "test")
        assert scores.headline.text() == f"{(~wrong[scored]).sum():,} of {scored.sum():,} right"
