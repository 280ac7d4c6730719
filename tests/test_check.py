import os
import re
import subprocess
import sys
from html.parser import HTMLParser

import numpy as np
import pandas as pd
import pytest
from lightgbm import LGBMClassifier, LGBMRegressor
from scipy.stats import binomtest
from sklearn import metrics
from sklearn.dummy import DummyClassifier
from sklearn.ensemble import RandomForestClassifier

import ensemble_gui as eg
from ensemble_gui.cli import main
from ensemble_gui.paths import MANUAL
from ensemble_gui.presenters.report import Report
from ensemble_gui.text.languages import use_language

HOSTILE = "<script>alert(1)</script> & \"a\" 'b' 退款"
INDEXES = {
    "overlapping": lambda n, _: pd.RangeIndex(n),
    "running on": lambda n, first: pd.RangeIndex(first, first + n),
    "descending": lambda n, first: pd.Index(np.arange(n)[::-1] * 3 + 9 * first, name="id"),
    "words": lambda n, first: pd.Index([f"c{first + i}" for i in range(n)]),
    "dates": lambda n, _: pd.date_range("2020-01-01", periods=n, tz="UTC"),
    "two levels": lambda n, first: pd.MultiIndex.from_product([[f"{first}"], range(n)]),
}


def table(size, seed):
    rng = np.random.default_rng(seed)
    X = pd.DataFrame(rng.normal(size=(size, 3)), columns=["a", "b", "c"])
    return X, (X.a + X.b + rng.normal(size=size) > 0).astype(int).rename("churn")


@pytest.fixture(scope="module")
def copied():
    """The last 60 test rows are training rows."""
    (X, y), (X_test, y_test) = table(300, 0), table(90, 1)
    model = LGBMClassifier(n_estimators=15, verbose=-1).fit(X, y)
    return model, X, y, pd.concat([X_test, X[:60]]), pd.concat([y_test, y[:60]])


class Page(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.tags, self.attributes, self.text = set(), [], ""
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("index", INDEXES.values(), ids=INDEXES)
def test_rows_go_by_the_users_own_index(copied, index):
    model, X, y, X_test, y_test = copied
    X, X_test = X.set_axis(index(300, 0)), X_test.set_axis(index(150, 300))
    given = model, X, y, X_test, y_test
    for found in (eg.check(*given), eg.check(eg.from_model(*given))):
        pd.testing.assert_index_equal(found.rows.index, X.index.append(X_test.index), exact=False)
        first = found.findings[0]
        assert (first.kind, first.test_rows) == ("duplicates", X_test.index[90:].tolist())
        assert first.rows == first.train_rows + first.test_rows


def test_the_frames_agree_with_the_model(copied):
    model, _, _, X_test, y_test = copied
    found, scores = eg.check(*copied), model.predict_proba(X_test)[:, 1]
    test = found.rows.query("set == 'test'")
    assert test.actual.tolist() == y_test.tolist()
    assert test.predicted.tolist() == model.predict(X_test).tolist()
    assert test.score_1.to_numpy() == pytest.approx(scores)
    assert test.findings.str.contains("duplicates").tolist() == [False] * 90 + [True] * 60
    assert test.loss.mean() == pytest.approx(metrics.log_loss(y_test, scores))
    early = model.predict_proba(X_test, num_iteration=4)[:, 1]
    assert found.rounds.test_log_loss[4] == pytest.approx(metrics.log_loss(y_test, early))
    assert found.rounds.test_auc[4] == pytest.approx(metrics.roc_auc_score(y_test, early))
    gains = model.booster_.feature_importance("gain")
    assert found.features.gain[["a", "b", "c"]].tolist() == pytest.approx(gains / gains.sum(), 1e-4)
    assert found.features.index[-1] == "c"


def test_a_regressors_bad_segment_is_in_the_frame_and_on_the_page():
    (X, _), (X_test, _) = table(600, 0), table(600, 1)
    y, y_test = X.a * 3, X_test.a * 3 + 5 * (X_test.c > 1)
    model = LGBMRegressor(n_estimators=40, verbose=-1).fit(X, y)
    found = eg.check(model, X, y, X_test=X_test, y_test=y_test)
    worst, residuals = found.segments.iloc[0], y_test - model.predict(X_test)
    assert found.rows.residual[600:].to_numpy() == pytest.approx(residuals, abs=1e-6)
    assert "c" in worst["columns"]
    within = residuals[worst["rows"][-worst.test_size :]]
    assert worst.test_error == pytest.approx(np.sqrt((within**2).mean()))
    assert worst.segment in Page(found._repr_html_()).text


def test_scores_are_read_against_their_intervals_and_the_constant_guess(copied):
    model, X, y, X_test, y_test = copied
    test = Report.of(eg.from_model(*copied)).scores["test"]
    said, guess = model.predict(X_test), DummyClassifier().fit(X, y)
    for name, among in (("precision", said == 1), ("recall", y_test == 1)):
        exact = binomtest(int((said == y_test)[among].sum()), int(among.sum()))
        assert test["intervals"][name] == pytest.approx(tuple(exact.proportion_ci(method="wilson")))
    assert test["constant"]["accuracy"] == pytest.approx(guess.score(X_test, y_test))
    loss = metrics.log_loss(y_test, guess.predict_proba(X_test))
    assert test["constant"]["log_loss"] == pytest.approx(loss)


@pytest.mark.parametrize("columns", [["a", HOSTILE], ["a", "b", HOSTILE]])
def test_the_page_loads_nothing_and_keeps_text_as_text(tmp_path, columns):
    X, y = table(300, 0)
    X = X.assign(**{HOSTILE: y + X.c / 20})[columns].rename(index=lambda i: f"<i>{i}")
    y = y.map({0: "<b>no", 1: HOSTILE}).rename("</title><u>")
    X_test, y_test = X[150:], y[150:]
    model = RandomForestClassifier(5, random_state=0).fit(X[:200], y[:200])
    eg.check(model, X[:200], y[:200], X_test, y_test).save(path := tmp_path / "page.html")
    page = Page(markup := path.read_text("utf-8"))
    assert not page.tags & {"script", "link", "iframe", "a", "b", "i", "u"}
    assert ("img" in page.tags) == (len(columns) == 2)
    for words in (f"“{HOSTILE}” costs most", "<b>no", "</title><u>", "<i>150"):
        assert words in page.text
    assert all(v.startswith("data:") for k, v in page.attributes if k in ("src", "href"))
    assert not [name for name, _ in page.attributes if name.startswith("on")]
    assert "default-src 'none'" in markup
    assert "url(" not in markup


@pytest.mark.parametrize("source", ["moons", "wave", "blood-pressure-adaboost"])
@pytest.mark.parametrize("method", ["voting", "forest", "adaboost", "gradient"])
def test_the_command_writes_a_page_for_every_method(tmp_path, source, method):
    path, size = tmp_path / "page.html", ["--members", "3"] * (method != "voting")
    assert main(["report", source, "--method", method, *size, "--html", str(path)]) == 0
    text = Page(path.read_text("utf-8")).text
    assert ("95% interval" in text) == (source in ("moons", "wave"))
    assert ("these scores flatter" in text) == ("95% interval" not in text and method != "forest")
    assert ("Fresh points" in text) == (source in ("moons", "wave"))


def test_the_page_follows_the_language_and_overwrites_no_table(tmp_path):
    path, arguments = tmp_path / "page.html", ["report", "moons", "--members", "3", "--html"]
    try:
        assert main([*arguments, str(path), "--language", "zh"]) == 0
    finally:
        use_language("en")
    assert ("lang", "zh") in (page := Page(path.read_text("utf-8"))).attributes
    assert "查全率" in page.text
    assert main([*arguments, str(tmp_path / "table.csv")]) == 2
    assert not (tmp_path / "table.csv").exists()


def test_a_repr_is_one_short_line(copied):
    own = eg.fit(eg.Experiment(eg.Recipe("moons").generate(), eg.Forest(3)))
    for trace in (own, eg.from_model(*copied)):
        stage = trace.stage()
        parts = trace.experiment, trace.data, stage, stage.ensemble, eg.Evaluation(stage, "test")
        for each in map(repr, (trace, *parts, eg.check(trace))):
            assert len(each) < 120
            assert "\n" not in each


def test_a_trace_takes_no_other_points(copied):
    with pytest.raises(eg.InputError, match="give it alone"):
        eg.check(eg.from_model(*copied), *copied[3:])


def test_it_needs_no_display_and_loads_no_qt():
    program = (
        "import sys, ensemble_gui as eg\n"
        "found = eg.check(eg.Experiment(eg.Recipe('moons').generate(), eg.AdaBoost(rounds=3)))\n"
        "found._repr_html_(), found.rows, found.rounds, found.features, found.segments\n"
        "print(*sys.modules)"
    )
    bare = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "QT_QPA_PLATFORM")}
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True, env=bare).split()
    assert not {"PySide6", "pyqtgraph"} & set(loaded)


def test_the_manuals_page_finds_what_it_says(tmp_path, monkeypatch, capsys):
    manual = (MANUAL / "your-model.md").read_text("utf-8").partition("## Open it in the window")[0]
    monkeypatch.chdir(tmp_path)
    exec("".join(re.findall(r"```python\n(.*?)```", manual, re.S)), names := {})
    assert names["leaking"] == ["later_visits"]
    assert "Later rounds overfit" in capsys.readouterr().out
    assert "Later rounds overfit" in (tmp_path / "diabetes.html").read_text("utf-8")
