"""The threshold, costs and figures by class, in the window."""

import pytest


def test_costs_and_the_cheapest_threshold(bagged):
    app, page = bagged, bagged.view("threshold")
    app.click(app.cell(page.table, 1, 0)).type("20")
    counts = page.card.confusion.counts
    assert page.mean.text() == f"Mean cost {(20 * counts[1, 0] + counts[0, 1]) / 60:.3f}"
    before = page.card.mean_cost
    app.click(page.cheapest)
    assert page.card.mean_cost == pytest.approx(page.found.mean_cost)
    assert page.card.mean_cost < before
    (_, alarms), (missed, _) = page.card.confusion.counts
    assert page.headline.text().startswith(f"{missed} missed, {alarms} false alarm")
    assert app.view("scores").card.cost_line is not None


def test_the_finer_figures_are_one_click_away(bagged):
    app, scores = bagged, bagged.view("scores")
    details = scores.details
    assert (details.isVisible(), details.sheet.model.sheet) == (False, None)
    app.click(scores.more).enter(details.beta, 0)
    cells = details.sheet.model.sheet.cells
    assert cells[5, 1].text == cells[1, 1].text != "–"  # At β = 0, F-beta is precision.
    assert details.time.text().endswith("classify 60 points")
    app.click(scores.more)
    assert not details.isVisible()


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
@pytest.mark.parametrize("room", ["side", "alone"])
def test_roc_and_pr_are_about_square(app, size, room):
    scores = app.resize(*size).view("scores")
    app.central.drawer.resize_to(room)
    app.settle()
    for frame in (scores.roc.chart.frame, scores.pr.chart.frame):
        assert 0.75 < frame.width / frame.height < 1.33
