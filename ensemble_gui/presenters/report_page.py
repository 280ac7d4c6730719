"""The report as one HTML page, which loads nothing and runs no script."""

import base64
import html
import io
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from ensemble_gui.model.analysis.feature_effects import importances
from ensemble_gui.model.analysis.regions import Viewport, regions
from ensemble_gui.model.data.split import some_of
from ensemble_gui.model.experiment import Experiment, PointSet
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.metrics.evaluation import Evaluation
from ensemble_gui.model.progress import final
from ensemble_gui.model.trace import Trace, fit
from ensemble_gui.paths import RESOURCES
from ensemble_gui.presenters.colours import CLASS_COLOURS
from ensemble_gui.presenters.explanations import explain
from ensemble_gui.presenters.features import ranking
from ensemble_gui.presenters.findings import checked
from ensemble_gui.presenters.point_sets import ON_SET, SET_NAMES, SET_SIZES
from ensemble_gui.presenters.report import Report
from ensemble_gui.presenters.report_text import (
    SCORE_NAMES,
    constant_title,
    counted_text,
    interval_text,
    score_text,
)
from ensemble_gui.presenters.scores import curves_of
from ensemble_gui.presenters.small_chart import Look, Series, SmallChart, svg
from ensemble_gui.presenters.values import target_name
from ensemble_gui.text.formatting import listing, number, short
from ensemble_gui.text.languages import language
from ensemble_gui.text.translation import tr

POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'"
SMALL, THIRD, HALF = Look(340, 150, 12), Look(280, 230, 12), Look(436, 230, 12)
SHOWN_SCORES = "accuracy", "precision", "recall", "f1", "auc", "average_precision", "log_loss"
MOST_FEATURES, MOST_ROWS, MOST_DOTS = 12, 8, 1_000
BINS, BAND = 20, 50
PICTURE = 960, 720


class Html(str):
    """Markup. Any other string is text, and is escaped."""


def _tag(name: str, *inside: str | Iterable[str], **attributes: str) -> Html:
    parts = (part for each in inside for part in ([each] if isinstance(each, str) else each))
    content = "".join(part if isinstance(part, Html) else html.escape(part) for part in parts)
    own = "".join(f' {k.rstrip("_")}="{html.escape(v)}"' for k, v in attributes.items() if v)
    return Html(f"<{name}{own}>{content}</{name}>" if content or name in ("td", "th") else "")


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]], kind: str = "") -> Html:
    """A row's first cell is its heading. A cell that is markup is a whole `td`."""
    lines = (
        _tag("tr", _tag("th", name), (c if isinstance(c, Html) else _tag("td", c) for c in cells))
        for name, *cells in rows
    )
    head = _tag("thead", _tag("tr", (_tag("th", heading) for heading in headings)))
    return _tag("div", _tag("table", head, _tag("tbody", lines), class_=kind), class_="table")


def _chart(chart: SmallChart, look: Look, caption: str = "") -> Html:
    return _tag("figure", _tag("figcaption", caption), Html(svg(chart, look)))


def page(report: Report) -> bytes:
    head = (
        f'<!DOCTYPE html><html lang="{language()}"><head><meta charset="utf-8">'
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
    )
    title = _tag("title", _title(report.trace))
    whole = f"{head}{title}</head><body>{fragment(report)}</body></html>\n"
    return whole.encode(errors="replace")


def page_of(trace: Trace, experiment: Experiment, lens: Lens) -> bytes:
    """For the window, whose trace may have an earlier title, positive class or costs."""
    return page(Report.of(fit(experiment, trace), lens))


def fragment(report: Report) -> str:
    """The page's body, which can stand within a notebook's."""
    trace = report.trace
    trace.stage()  # Says why, if there are no members.
    sections = {
        tr("Findings"): _findings,
        tr("Scores"): _scores,
        tr("Curves"): _curves,
        tr("Features"): _features,
        tr("Segments"): _segments,
        tr("Decision regions"): _regions,
    }
    made = {title: [*filter(None, make(report))] for title, make in sections.items()}
    sizes = (tr(SET_SIZES[name], n=own["points"]) for name, own in report.scores.items())
    features = tr("{n:,} feature|{n:,} features", n=len(trace.data.features))
    about = [explain(trace.method).describe(), *[*sizes][: 1 + ("test" in report.scores)], features]
    return _tag(
        "div",
        _tag("style", Html((RESOURCES / "page.css").read_text("utf-8"))),
        _tag("h1", _title(trace)),
        (
            _tag("p", line, class_="quiet")
            for line in (" · ".join(about), explain(trace.method).remark(), counted_text(report))
        ),
        (_tag("section", _tag("h2", title), parts) for title, parts in made.items() if parts),
        # Or a notebook would typeset whatever lies between two dollar signs.
        class_="eg tex2jax_ignore mathjax_ignore",
    )


def _title(trace: Trace) -> str:
    title, target = trace.experiment.title, trace.data.target_name
    return tr("{title}: predicting {name}", title=title, name=target) if target else title


def _findings(report: Report) -> Iterator[Html]:
    data = report.trace.data
    for place, each in enumerate(report.findings, 1):
        # By their own names, even where the two sets share some.
        rows = data.rows_of(each.ids)
        own = [next(iter(data.source(r)[1].values()), "") or data.tag(r) for r in rows[:MOST_ROWS]]
        tags = [*own, *rows[MOST_ROWS:]]
        named = tr("Points: {points}", points=listing(tags, MOST_ROWS)) if tags else ""
        words = _tag(
            "div",
            _tag("p", f"{place}. {each.text}"),
            _tag("p", each.advice, class_="advice"),
            _tag("p", named, class_="quiet"),
        )
        evidence = _chart(each.evidence, SMALL) if each.evidence else ""
        yield _tag("div", words, evidence, class_="finding")
    if not report.findings:
        yield _tag("p", checked(report.trace), class_="healthy")


def _scores(report: Report) -> Iterator[Html]:
    trace, scores, classes = report.trace, report.scores, report.trace.data.classes
    sets = sorted(scores, key=lambda name: name == "train")
    names = [*SHOWN_SCORES] if classes else [*trace.target.headline]
    names = [name for name in names if any(own[name] is not None for own in scores.values())]
    columns = {}
    for own in sets:
        columns[tr(SET_NAMES[own]).capitalize()] = [score_text(n, scores[own][n]) for n in names]
        if own == "test":
            columns[tr("95% interval")] = [interval_text(n, scores[own]) for n in names]
            constant = [score_text(n, scores[own]["constant"][n]) for n in names]
            columns[constant_title(bool(classes))] = constant
    if report.fresh:
        columns[tr("Fresh points")] = [score_text(n, report.fresh[n]) for n in names]
    if sets == ["train"]:
        yield _tag("p", tr("No points are held out, so these scores flatter the model."))
    titles = [tr(SCORE_NAMES[name]) for name in names]
    yield _table(["", *columns], zip(titles, *columns.values(), strict=True), "scores")
    if classes:
        name, threshold = classes[trace.experiment.positive].title, trace.experiment.threshold
        yield _tag("p", tr("The positive class is “{name}”.", name=name), class_="quiet")
        if threshold is not None:
            cut = number(threshold)
            note = tr("{name} is decided from a score of {threshold}", name=name, threshold=cut)
            yield _tag("p", note, class_="quiet")
    evaluation = Evaluation(trace.stage(report.lens), sets[0])
    if len(evaluation.rows):
        figures = (_class_figures if classes else _number_figures)(evaluation)
        yield _tag("div", figures, class_="figures")


def _on(title: str, point_set: PointSet) -> str:
    return tr("{title} {where}", title=title, where=tr(ON_SET[point_set]))


def _class_figures(found: Evaluation) -> Iterator[Html]:
    trace, confusion = found.stage.trace, found.confusion
    names, positive = [label.name for label in trace.data.classes], trace.experiment.positive
    decided = names + [tr("Rejected")] * bool(confusion.rejections)

    def cell(true: int, said: int) -> Html:
        count, hue = confusion.cells[true, said], "13 143 123" if true == said else "194 38 46"
        share = count / (confusion.cells[true].sum() or 1)
        return _tag("td", f"{count:,}", style=f"background: rgb({hue} / {0.4 * share:.2f})")

    rows = ([name, *(cell(c, d) for d in range(len(decided)))] for c, name in enumerate(names))
    caption = _tag("figcaption", _on(tr("Decisions"), found.point_set))
    yield _tag("figure", caption, _table([tr("True \\ decided"), *decided], rows))
    curves, chance = curves_of(found.ranking(positive)), float(np.mean(found.truth == positive))
    for curve, title, across, up in (
        (curves.roc, tr("ROC curve"), tr("False positive rate"), tr("Recall")),
        (curves.pr, tr("Precision and recall"), tr("Recall"), tr("Precision")),
    ):
        if curve:
            guess = curve.x if curve is curves.roc else np.full(len(curve.x), chance)
            series = (
                Series(tr(SET_NAMES[found.point_set]), curve.y.tolist(), found.point_set),
                Series(tr("chance"), guess.tolist(), "ideal"),
            )
            yield _chart(SmallChart(curve.x.tolist(), series, across, up), THIRD, title)


def _number_figures(found: Evaluation) -> Iterator[Html]:
    """The residuals along the prediction, in bands of equally many points, and all together."""
    name, count = (
        target_name(found.stage.trace.data),
        min(BINS, len(found.rows) // BAND + 2, len(found.rows)),
    )
    bands = np.array_split(found.decisions.argsort(kind="stable"), count)
    low, middle, high = np.transpose(
        [np.quantile(found.residuals[b], [0.1, 0.5, 0.9]) for b in bands]
    )
    series = (
        Series(tr("median"), middle.tolist(), found.point_set),
        Series(tr("10% lie above"), high.tolist(), "ideal"),
        Series(tr("10% lie below"), low.tolist(), "ideal"),
    )
    predicted = [float(np.median(found.decisions[band])) for band in bands]
    across, title = tr("Predicted {name}", name=name), _on(tr("Residuals"), found.point_set)
    yield _chart(SmallChart(predicted, series, across), HALF, title)
    low, high = found.residuals.min(), found.residuals.max()
    counts = np.histogram(found.residuals, edges := np.linspace(low, high, BINS + 1))[0]
    steps = Series("", [0, *counts.repeat(2).tolist(), 0], found.point_set)
    chart = SmallChart(edges.repeat(2).tolist(), (steps,), tr("Residual"), tr("Points"), mark=0)
    yield _chart(chart, HALF, tr("A residual is the true value minus the prediction."))


def _curves(report: Report) -> Iterator[Html]:
    if len(report.trace.steps) < 2:
        return
    if words := report.best_round:
        yield _tag("p", words[0], class_="lead")
        yield _tag("p", words[1])
    best = report.stopping.best if report.stopping else None
    unit, charts = tr(explain(report.trace.method).unit), []
    for curves in list(report.curves.values())[:2]:
        lines = (each for each in curves.series if each.look != "bound")
        series = tuple(Series(each.name, each.values.tolist(), str(each.look)) for each in lines)
        chart = SmallChart(curves.sizes.tolist(), series, unit, curves.axis, curves.is_share, best)
        charts.append(_chart(chart, HALF))
    yield _tag("div", charts, class_="figures")


def _features(report: Report) -> Iterator[Html]:
    trace, is_quick = report.trace, report.trace.method.is_fixed or report.may_refit
    found = report.importances if is_quick else next(importances(trace, report.lens))
    ranked = ranking(trace.experiment, found)
    shown, charts = ranked.order[:MOST_FEATURES], []
    for heading, values in ranked.columns.items():
        if values is not None and len(trace.data.features) > 1:
            names, is_share = [found.features[j] for j in shown], heading != ranked.in_units
            bars = Series("", (values.round(3) + 0 if is_share else values)[shown].tolist())
            chart = SmallChart(names, (bars,), "", heading, is_share)
            charts.append(_chart(chart, HALF))
    if charts:
        yield _tag("p", ranked.answer, class_="lead")
        yield _tag("div", charts, class_="figures")
        yield _tag("p", ranked.about if is_quick else "", class_="quiet")


def _segments(report: Report) -> Iterator[Html]:
    if not (found := report.segments):
        return
    yield _tag("p", tr("These are the groups of points where the model does worst."))
    sets = (_on(found[0].measure, name) for name in ("train", "test"))
    rows = (
        [s.text, f"{s.size:,}", *map(s.written, (s.train_error, s.test_error, s.other_error))]
        for s in found
    )
    yield _table([tr("Segment"), tr("Points"), *sets, tr("Outside it")], rows)


def _regions(report: Report) -> Iterator[Html]:
    """Only where two numbers are all the features, since a slice would leave most points out."""
    from PIL import Image, ImageColor, ImageDraw

    data = report.trace.data
    if len(data.features) != 2 or not data.classes or any([*data.categories, *data.has_missing]):
        return
    if not (margin := 0.05 * np.ptp(data.X, axis=0)).all():
        return
    low, high = data.X.min(axis=0) - margin, data.X.max(axis=0) + margin
    viewport = Viewport((low[0], high[0]), (low[1], high[1]), PICTURE[0] // 2, PICTURE[1] // 2)
    hues = [CLASS_COLOURS[label.key % len(CLASS_COLOURS)] for label in data.classes]
    washes = 191 + np.array([*map(ImageColor.getrgb, [*hues, "white"])], np.uint8) // 4
    decisions = final(regions(report.trace, report.lens, viewport)).decisions
    picture = Image.fromarray(washes[decisions[::-1]]).resize(PICTURE, Image.Resampling.NEAREST)
    pen, file = ImageDraw.Draw(picture), io.BytesIO()
    for row in some_of(np.arange(len(data)), MOST_DOTS):
        x, y = (data.X[row] - low) / (high - low) * PICTURE
        hue, box = hues[data.y[row]], (x - 7, PICTURE[1] - y - 7, x + 7, PICTURE[1] - y + 7)
        pen.ellipse(box, "white" if data.held_out[row] else hue, hue, 3)
    picture.save(file, "PNG")
    source = base64.b64encode(file.getvalue()).decode()
    across, up = (
        f"{name} ({tr('{low} to {high}', low=short(a, 3), high=short(b, 3))})"
        for name, a, b in zip(data.features, low, high, strict=True)
    )
    about = tr("Across: {across}. Up: {up}. Hollow points are held out.", across=across, up=up)
    key = (
        _tag("span", f"● {label.title}\u2003", style=f"color: {hue}")
        for label, hue in zip(data.classes, hues, strict=True)
    )
    image = Html(f'<img alt="{html.escape(about)}" src="data:image/png;base64,{source}">')
    yield _tag("figure", _tag("p", key), image, _tag("figcaption", about))
