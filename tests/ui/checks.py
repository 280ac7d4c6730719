"""What must hold of a window at rest."""

import numpy as np

from ensemble_gui.model.metrics.evaluation import Evaluation
from ensemble_gui.model.trace import fit
from tests.storm import same


def assert_equals_a_fresh_fit(app):
    stage = fit(app.experiment).stage(app.workspace.lens)
    regions, viewport = app.editor.picture.regions, app.editor.region_viewport()
    assert regions.is_exact
    assert same(regions.viewport, viewport)
    grid = viewport.grid()
    rows, columns = np.indices(grid.shape)[:, ::3, ::3].reshape(2, -1)
    predicted = stage.ensemble.predict(grid.points(rows, columns))
    assert np.array_equal(regions.decisions[rows, columns], predicted)
    scored = Evaluation(stage, app.experiment.scored_set)
    wrong = scored.rows[scored.decisions != scored.truth]
    assert np.array_equal(np.flatnonzero(app.editor.points.styles.ensemble_wrong), wrong)
    scores, total = app.central.drawer.views["scores"], len(scored.rows)
    if scores.isVisible():
        assert scores.headline.text().startswith(f"{total - len(wrong):,} of {total:,} right")
