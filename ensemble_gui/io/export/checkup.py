"""What `check` gives: the report, in the user's own row labels and as DataFrames."""

from dataclasses import dataclass, field
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from ensemble_gui.io.disk import write_file
from ensemble_gui.model.analysis.staged import sizes_of, staged_measure
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.findings.base import Finding
from ensemble_gui.presenters.progress import measures_for
from ensemble_gui.presenters.report import Report
from ensemble_gui.presenters.report_page import fragment, page
from ensemble_gui.presenters.report_text import as_text

SEGMENT_COLUMNS = "text", "size", "test_size", "train_error", "test_error", "other_error", "columns"


@dataclass(frozen=True)
class RowFinding:
    """Its rows are labels of the user's index, which the two sets may share."""

    kind: str
    columns: list[str]
    text: str
    advice: str
    train_rows: list[Any] = field(repr=False)
    test_rows: list[Any] = field(repr=False)
    rows: list[Any] = field(repr=False)


class Checkup:
    """What is wrong with a model. Each DataFrame is made when it is first read."""

    def __init__(self, trace: Trace) -> None:
        self.trace, self._stage, self._report = trace, trace.stage(), Report.of(trace)
        self.findings = [*map(self._labelled, self._report.findings)]

    def __repr__(self) -> str:
        kinds = ", ".join(each.kind for each in self.findings) or "no findings"
        return f"<Checkup of {len(self.trace.data):,} rows: {kinds}>"

    def __str__(self) -> str:
        return as_text(self._report, self._report.figures())

    def _repr_html_(self) -> str:
        return fragment(self._report)

    def save(self, path: str | PathLike[str]) -> None:
        """Write the HTML page."""
        write_file(Path(path), page(self._report))

    @cached_property
    def _index(self) -> pd.Index:
        data, names = self.trace.data, self.trace.data.row_names
        if names is None:
            return pd.Index(data.ids)
        if names.index is None:
            return pd.Index(data.tags(np.arange(len(data))))
        return names.index[data.ids]

    def _labelled(self, finding: Finding) -> RowFinding:
        rows = self.trace.data.rows_of(finding.ids)
        is_test = self.trace.data.held_out[rows]
        labels = (self._index[own].tolist() for own in (rows[~is_test], rows[is_test], rows))
        return RowFinding(finding.kind, [*finding.columns], finding.text, finding.advice, *labels)

    @cached_property
    def rows(self) -> pd.DataFrame:
        """Each row's set, true and predicted values, and the findings that name it."""
        trace, data, stage = self.trace, self.trace.data, self._stage
        columns: dict[str, Any] = {"set": np.where(data.held_out, "test", "train")}
        if data.classes:
            values = _class_values([label.name for label in data.classes])
            columns |= {
                "actual": values[data.y].array,
                "predicted": values.reindex(stage.decisions).array,  # A rejection is missing.
                "wrong": stage.decisions != data.y,
                **{f"score_{c.name}": s for c, s in zip(data.classes, stage.scores, strict=True)},
            }
        else:
            residuals = data.y - stage.decisions
            columns |= {"actual": data.y, "predicted": stage.decisions, "residual": residuals}
        if trace.method.combiner.gives_probabilities or not data.classes:
            columns["loss"] = trace.target.losses(stage.scores, data.y)
        kinds = np.full(len(data), "", dtype=object)
        for each in self._report.findings:
            kinds[data.rows_of(each.ids)] += f" {each.kind}"
        return pd.DataFrame(columns | {"findings": [*map(str.strip, kinds)]}, self._index)

    @cached_property
    def rounds(self) -> pd.DataFrame:
        """Each set's scores as the members join."""
        trace, positive = self.trace, self.trace.experiment.positive
        names = {"loss": "log_loss"}
        if not trace.data.classes:
            names = {"loss": "quantile_loss", "error": "rmse"}
        columns = {
            f"{own}_{names.get(m, m)}": staged_measure(trace, frozenset(), own, m, positive)
            for m in measures_for(trace.method)
            for own in trace.experiment.point_sets
            if m != "mistakes" and own != "folds"
        }
        return pd.DataFrame(columns, pd.Index(sizes_of(trace), name="round"))

    @cached_property
    def features(self) -> pd.DataFrame:
        """Each one's share of the trees' gain, and the cost of shuffling it. NaN if unknown."""
        found = self._report.importances
        index = pd.Index(found.features, name="feature")
        frame = pd.DataFrame({"gain": found.gains, "shuffled": found.drops}, index, dtype=float)
        kinds = [" ".join(f.kind for f in self.findings if name in f.columns) for name in index]
        return frame.assign(findings=kinds).sort_values(["shuffled", "gain"], ascending=False)

    @cached_property
    def segments(self) -> pd.DataFrame:
        """Where the model does worst. An error is the share that is wrong, or the RMSE."""
        data, found = self.trace.data, self._report.segments
        columns = {name: [getattr(each, name) for each in found] for name in SEGMENT_COLUMNS}
        rows = [self._index[data.rows_of(each.ids)].tolist() for each in found]
        return pd.DataFrame(columns | {"rows": rows}).rename(columns={"text": "segment"})


def _class_values(names: list[str]) -> pd.Series:
    """Numbers and truth values as themselves, so that they compare equal to the user's labels."""
    words = pd.Series(names)
    for values in (pd.to_numeric(words, errors="coerce"), words == "True"):
        if values.notna().all() and [*map(str, values)] == names:
            return values
    return words
