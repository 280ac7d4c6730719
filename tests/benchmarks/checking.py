"""The findings on 150 rounds of LightGBM, against its fit, and again on ten times the rows."""

import lightgbm

import ensemble_gui as eg
from ensemble_gui.presenters.findings import findings
from tests.benchmarks.mixed_table import mixed_table
from tests.benchmarks.stopwatch import milliseconds, typical


def _times(rows, effort):
    (X, y), cut = mixed_table(rows), rows * 7 // 10
    model = lightgbm.LGBMClassifier(n_estimators=150, verbose=-1)
    baseline = typical(lambda _: milliseconds(lambda: model.fit(X[:cut], y[:cut])), effort)

    def open_and_find():
        findings(eg.from_model(model, X[:cut], y[:cut], X[cut:], y[cut:]), eg.Lens())

    return typical(lambda _: milliseconds(open_and_find), effort, least=3), baseline


def check(effort):
    (ours, baseline), (larger, _) = _times(7_000, effort), _times(70_000, effort)
    return {"ours_ms": ours, "baseline_ms": baseline, "tenfold_rows_ms": larger}
