"""The current member worked out by hand, and a committee's votes and samples."""

from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.explanations import explain
from ensemble_gui.presenters.formulas import Section
from ensemble_gui.presenters.tables import Cell, LazyTable, class_cell
from ensemble_gui.text.translation import tr


@dataclass(frozen=True)
class Working:
    title: str
    sections: tuple[Section, ...]  # One for each phase in boosting, or else only the fit.


def working(trace: Trace, lens: Lens) -> Working:
    stage = trace.stage(lens)
    explanation = explain(trace.method)
    return Working(explanation.member_name(stage.current), explanation.sections(stage))


def outcome(trace: Trace, lens: Lens) -> str:
    return explain(trace.method).outcome(trace.stage(lens))


def round_table(trace: Trace, lens: Lens) -> LazyTable:
    return explain(trace.method).round_table(trace.stage(lens))


def votes_table(trace: Trace, lens: Lens) -> LazyTable:
    """Members down and points across, between the true classes and the result."""
    stage, data = trace.stage(lens), trace.data
    counted = stage.counted.tolist()

    def cell(line: int, row: int) -> Cell:
        if line == 0:
            return class_cell(data, data.y[row])
        votes = stage.decisions if line > len(counted) else trace.votes[counted[line - 1]]
        return class_cell(data, votes[row], data.y[row])._replace(is_strong=line > len(counted))

    names = [tr("True class"), *map(explain(trace.method).member_name, counted), tr("Result")]
    return LazyTable(
        tr("Point"),
        data.tags(np.arange(len(data))),
        names,
        cell,
        column_ids=data.ids,
        current_row=len(counted) + 1,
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
