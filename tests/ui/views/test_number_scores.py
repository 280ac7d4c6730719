"""The views follow the window from classes to a numeric target, and back."""

import pytest

import ensemble_gui as eg
from ensemble_gui.presenters.registry import offered
from ensemble_gui.presenters.view_options import SweepChoices

WAVE = eg.Experiment(eg.Recipe("wave", 60).generate(), eg.GradientBoosting(5))


def test_scores_shows_the_rmse_and_selects_a_clicked_point(app):
    scores = app.view("scores")
    app.click(scores.more)
    app.workspace.change("Wave", lambda _: WAVE)
    part = app.settle().view("scores").residuals
    assert scores.headline.text().startswith("RMSE ")
    assert part.lone.text().startswith("Depth-3 tree alone: RMSE ")
    assert not any(each.isVisible() for each in (scores.matrix, scores.more, scores.details))
    app.click(app.in_plot(part.predicted, part.card.truth[0], part.card.predicted[0]))
    assert app.workspace.selection.ids() == (part.card.ids[0],)
    app.run("undo")
    assert scores.headline.text().endswith(" right")
    assert scores.matrix.isVisible()
    assert scores.baseline.name == "Min-distance alone"
    assert not part.isVisible()


@pytest.mark.parametrize(
    "question", ["threshold margins curves losses", "majority diversity sweep"]
)
def test_an_open_view_follows_the_target_or_gives_way(app, question):
    for name in question.split():
        view = app.view("curves")
        view.choose(curve="auc", sweep=SweepChoices(("forest",), "size", "loss", 1, (1, 2)))
        view = app.view(name)
        app.workspace.change("Wave", lambda _: WAVE)
        assert app.settle().workspace.scheduler.failure is None
        assert view.isVisible() == (name in offered(WAVE))
        app.run("undo")
