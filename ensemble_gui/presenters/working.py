"""The current member worked out by hand, and a committee's votes and samples."""

from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.explanations import explain
from ensemble_gui.presenters.formulas import Section
from ensemble_gui.presenters.tables import Cell, LazyTable, class_cell
from ensemble_gui.presenters.values import target_name
from ensemble_gui.text.translation import tr


@dataclass(frozen=True)
class Working:
    title: str
    sections: tuple[Section, ...]  # One for each phase in boosting, or else only the fit.


def working(trace: Trace, lens: Lens, selected: int | None = None) -> Working:
    stage = trace.stage(lens)
    explanation = explain(trace.method, selected)
    return Working(explanation.member_name(stage.current), explanation.sections(stage))


def outcome(trace: Trace, lens: Lens, selected: int | None = None) -> str:
    return explain(trace.method, selected).outcome(trace.stage(lens))


def round_table(trace: Trace, lens: Lens, selected: int | None = None) -> LazyTable:
    return explain(trace.method, selected).round_table(trace.stage(lens))


def votes_table(trace: Trace, lens: Lens) -> LazyTable:
    """Members down and points across, between the true values and the result."""
    stage, data, explanation = trace.stage(lens), trace.data, explain(trace.method)
    counted = stage.counted.tolist()

    def cell(line: int, row: int) -> Cell:
        if line == 0:
            return class_cell(data, data.y[row])
        if line > len(counted):
            return class_cell(data, stage.decisions[row], data.y[row])._replace(is_strong=True)
        return class_cell(data, explanation.outputs(stage, counted[line - 1], row), data.y[row])

    truth = tr("True class") if data.classes else target_name(data)
    names = [truth, *map(explanation.member_name, counted), tr("Result")]
    return LazyTable(
        tr("Point"),
        data.tags(np.arange(len(data))),
        names,
        cell,
        column_ids=data.ids,
        current_row=len(counted) + 1,
        widths=() if data.classes else (72,),
    )


def samples_table(trace: Trace, lens: Lens) -> LazyTable:
    counted, numbers = trace.stage(lens).counted.tolist(), trace.data.tags(trace.training.rows)

    def cell(line: int, column: int) -> Cell:
        step = trace.steps[counted[line]]
        if column == 0:
            return Cell(explain(trace.method).learner_name(step))
        if step.times_drawn is None:
            return Cell(tr("not known") if trace.method.is_fixed else tr("every training point"))
        return Cell(" ".join(map(str, np.repeat(numbers, step.times_drawn).tolist())))

    names = [explain(trace.method).member_name(m) for m in counted]
    return LazyTable("", [tr("Learner"), tr("Sample")], names, cell, widths=(100, 190))
