"""CSV files and scripts that take the results elsewhere."""

import csv
import io
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given

from ensemble_gui.io.export.python_script import python_script
from ensemble_gui.io.export.results_csv import points_csv, rounds_csv
from ensemble_gui.io.sources import BUILT_IN, open_source
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.edits import add, erase, rename_class
from ensemble_gui.model.ensembles.methods import AdaBoost, Bagging, Voting
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.learners import Stump
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.metrics.evaluation import Evaluation
from ensemble_gui.model.progress import final
from ensemble_gui.model.trace import fit
from ensemble_gui.presenters.tables import Cell, LazyTable, written
from tests.io.support import AWKWARD, contents, datasets, documents, imported, points
from tests.strategies import repeatable

BOOSTED = open_source("blood-pressure-adaboost").experiment


def rows_of(content):
    assert content.startswith(b"\xef\xbb\xbf")  # Or Excel takes it for the local code page.
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def test_points_follow_the_lens():
    trace = fit(BOOSTED)
    first, last = (rows_of(points_csv(trace, lens))[8] for lens in (Lens(1), Lens()))
    assert ",".join(first.values()) == "115.0,98.0,Hypertensive,train,Normal,wrong,1.0,0.0"
    assert (last["Predicted"], last["Outcome"]) == ("Hypertensive", "right")


def test_a_rejection_has_no_predicted_class():
    trace = fit(BOOSTED)
    trace.stage(Lens()).decisions[0] = len(BOOSTED.data.classes)
    row = rows_of(points_csv(trace, Lens()))[0]
    assert (row["Predicted"], row["Outcome"]) == ("", "rejected")


@pytest.mark.parametrize("name", ["=1+1", "+A1", "-A1", "@SUM(A1)", "1/2", "007"])
def test_a_label_stays_text(name):
    data = replace(rename_class(BOOSTED.data, 0, name), features=(name, "y"))
    row = rows_of(points_csv(fit(BOOSTED.edited(data)), Lens()))[0]
    assert row["Class"] == row["Predicted"] == next(iter(row)) == "'" + name


@repeatable(150)
@given(data=datasets(fewest=2))
def test_exported_points_import_unchanged(tmp_path, data):
    (path := tmp_path / "points.csv").write_bytes(
        points_csv(fit(Experiment(data, Bagging(Stump(), 2))), Lens())
    )
    again = imported(path).data
    assert (again.features, points(again)) == (data.features, points(data))
    assert [label.name for label in again.classes] == [label.name for label in data.classes]
    assert again.held_out.tolist() == data.held_out.tolist()
    assert again.categories == data.categories
    assert again.target_name == data.target_name
    if data.row_names:
        assert [*map(again.source, range(len(data)))] == [*map(data.source, range(len(data)))]
        assert again.row_names.row_tags.tolist() == (
            data.row_names.keeping(data.ids).row_tags.tolist()
        )


def test_exported_points_have_their_names_words_and_gaps():
    text = "id,name,soil,grade,rain,class\n007,=Ann,clay,1,,p\n008,Bo,,2,2.5,q\n009,Cy,sand,1,3,q\n"
    data = add(imported(text, categorical=["grade"]).data, np.array([[0, 1, 4.0]]), 0)
    rows = rows_of(points_csv(fit(Experiment(erase(data, np.array([2])))), Lens()))
    assert [list(row.values())[:7] for row in rows] == [
        ["'007", "'=Ann", "2", "clay", "1", "", "p"],
        ["'008", "Bo", "3", "", "2", "2.5", "q"],
        ["", "", "", "clay", "2", "4.0", "p"],
    ]
    assert list(rows[0])[:4] == ["id", "name", "Row in file", "soil"]
    assert list(rows[0])[-1] == 'Categories: {"soil":["clay","sand"],"grade":["1","2"]}'


def test_a_comparison_is_no_formula_and_is_exported_as_written():
    data = Dataset.of([[1], [2], [3], [4]], ["<=50K", ">50K", "=50K", "<NA>"])
    rows = rows_of(points_csv(fit(Experiment(data)), Lens()))
    assert [row["Class"] for row in rows] == ["<=50K", ">50K", "'=50K", "'<NA>"]


def test_an_export_of_plain_words_declares_no_categories():
    data = imported("soil,class\nclay,p\nsand,q\nclay,q\n").data
    assert list(rows_of(points_csv(fit(Experiment(data)), Lens()))[0])[-2:] == [
        "Score: q",
        "Target: class",
    ]


def test_more_categories_than_a_heading_holds_keep_their_type():
    text = "code,class\n" + "".join(f"{10**9 + 7 * i},{i % 2}\n" for i in range(3_000))
    data = imported(text, categorical=["code"]).data
    content = points_csv(fit(Experiment(data, Bagging(Stump(), 1))), Lens())
    assert content.index(b"\n") < 200
    assert imported(content.decode()).data.categories == data.categories


def test_an_export_of_version_0_1_imports_as_it_did():
    text = "Row,id,Class,Set,Predicted,Outcome,Score: b,Score: a\n"
    data = imported(text + "1.0,7.0,a,train,a,right,0,1\n2.0,8.0,b,test,a,wrong,0,1\n").data
    assert (data.features, points(data)) == (("Row", "id"), [(1, 7, "a"), (2, 8, "b")])
    assert (data.y.tolist(), data.held_out.tolist()) == ([1, 0], [False, True])


def test_an_export_of_version_0_2_loses_its_apostrophes():
    text = "id,Row in file,size,Class,Set,Predicted,Outcome,Score: 0.5,Score: 2nd\n"
    text += "'8024-XNAFQ,2,'3+,'0.5,train,'0.5,right,1,0\n'007,3,'(none),'2nd,test,'0.5,wrong,1,0\n"
    data = imported(text).data
    assert points(data) == [("3+", "0.5"), ("(none)", "2nd")]
    assert data.row_names.cells == (("8024-XNAFQ", "007"),)


LEFT_ALONE = "8024-XNAFQ 2nd 3+ 20-29 123-45-6789 5kg (none) _a #7 0.5 -3 12345678901 May 好瓜 1a"
REWRITTEN = (
    "=A1 +A1 -A1 @A1 \uff1dA1 'a 007 1E5 123456789012 10-20 1/2 2024-01-02 2024-01-02T10:00 SEPT2 "
    "1-Mar 12:30 5pm TRUE #REF! 2024年1月2日 $5 (3)"
)


@pytest.mark.parametrize("text", [*LEFT_ALONE.split(), *REWRITTEN.split()])
def test_only_what_a_spreadsheet_would_run_or_change_is_guarded(text):
    wanted = text if text in LEFT_ALONE.split() else "'" + text
    data = imported("id,x,class\na,1.5,p\nb,2.5,q\n").data
    data = replace(data, row_names=replace(data.row_names, cells=((text, "b"),)))
    content = points_csv(fit(Experiment(data)), Lens())
    assert rows_of(content)[0]["id"] == wanted
    assert imported(content.decode("utf-8-sig")).data.row_names.cells == ((text, "b"),)
    table = LazyTable("", ["p"], [text], lambda i, j: Cell("+0.250"))
    assert written(table, "text") == f"\tp\n{wanted}\t+0.250\n"


def test_an_export_whose_rows_were_copied_is_numbered_anew():
    data = imported("\n\nx,class\n1.5,p\n2.5,q\n").data
    text = points_csv(fit(Experiment(data)), Lens()).decode()
    assert imported(text).data.row_names.rows.tolist() == [4, 5]
    assert imported(text + text.splitlines(True)[-1]).data.row_names.rows.tolist() == [2, 3, 4]


@pytest.mark.parametrize("edit", ["a title", "reversed", "capitals", "no scores"])
def test_the_results_in_an_edited_export_are_no_features(edit):
    data = imported("x,class\n1.5,<5\n2.5,q\n3.5,<5\n4.5,q\n").data
    text = points_csv(fit(Experiment(data)), Lens()).decode("utf-8-sig")
    lines = [line.split(",") for line in text.splitlines()]
    text = {
        "a title": "My results\n\n" + text,
        "reversed": "".join(",".join(cells[::-1]) + "\n" for cells in lines),
        "capitals": text.replace(top := text.splitlines()[0], top.upper()),
        "no scores": "".join(",".join(cells[:-2]) + "\n" for cells in lines),
    }[edit]
    again = imported(text).data
    assert (points(again), again.row_names.rows.tolist()) == (points(data), [2, 3, 4, 5])


def test_the_widest_table_is_exported_and_comes_back():
    data = Dataset.of(np.eye(2, 999), [0, 1])
    again = imported(points_csv(fit(Experiment(data, AdaBoost(rounds=1))), Lens()).decode()).data
    assert points(again) == points(data)


def test_an_export_with_nothing_held_out_is_not_split_anew():
    experiment = Experiment(Dataset.of([[x] for x in range(50)], [0, 1] * 25), AdaBoost(rounds=1))
    again = imported(points_csv(fit(experiment), Lens()).decode()).data
    assert contents(replace(again, row_names=None)) == contents(experiment.data)


def test_an_exported_feature_that_matches_the_label_stays():
    data = Dataset.of([[x % 7, x % 2] for x in range(60)], [0, 1] * 30)
    again = imported(points_csv(fit(Experiment(data)), Lens()).decode()).data
    assert again.features == data.features


def test_the_rounds():
    rows = rows_of(final(rounds_csv(fit(BOOSTED), Lens(2))))
    assert [float(row["Error"]) for row in rows] == pytest.approx([1 / 12, 1 / 11, 1 / 20])
    assert [float(row["Ensemble training error"]) for row in rows] == [1 / 12, 1 / 12, 0]
    assert [row["Ensemble test error"] for row in rows] == ["", "", ""]
    assert [row["Counted"] for row in rows] == ["1", "1", "0"]


@pytest.mark.parametrize(
    "method", [AdaBoost(rounds=9), Bagging(members=6), Voting("soft"), Voting("majority")]
)
def test_each_round_has_the_error_of_its_stage(method):
    trace = fit(open_source("moons").experiment.using(method))
    stages = (trace.stage(Lens(m + 1)) for m in range(method.size))
    errors = [Evaluation(stage, "test").confusion.error for stage in stages]
    rows = rows_of(final(rounds_csv(trace, Lens())))
    assert [float(row["Ensemble test error"]) for row in rows] == errors


def expected_lines(experiment, lens):
    scores = Evaluation(fit(experiment).stage(lens), experiment.scored_set)
    if not experiment.data.classes:
        return {f"{k.upper()}: {v}" for k, v in scores.headline(experiment.target).items()}
    auc = scores.ranking(experiment.positive).auc
    return {f"Confusion: {scores.confusion.counts.tolist()}", f"AUC: {auc}"}


@pytest.mark.parametrize("source", BUILT_IN)
def test_the_script_prints_the_same_scores(capsys, source):
    experiment = open_source(source).experiment
    experiment = replace(experiment.using(experiment.method.resized(3)), positive_key=0, seed=5)
    lens = Lens(muted=frozenset({1}))
    exec(python_script(experiment, lens), {})
    assert expected_lines(experiment, lens) <= set(capsys.readouterr().out.splitlines())


def test_the_script_runs_by_itself_with_awkward_names(tmp_path):
    names = AWKWARD[-14:]
    data = Dataset.of([[x] for x in range(len(names))], names, ['"""\nraise SystemExit(3)#'])
    experiment = Experiment(data, Bagging(Stump(), 5), title="\nraise SystemExit(3)")
    (path := tmp_path / "copy.py").write_text(python_script(experiment, Lens()), "utf-8")
    run = subprocess.run([sys.executable, "-P", path], capture_output=True, text=True, check=True)
    assert expected_lines(experiment, Lens()) <= set(run.stdout.splitlines())


@repeatable(40)
@given(documents(fewest=1))
def test_the_script_makes_the_same_experiment(document):
    experiment, view_state = document
    script, made = python_script(experiment, view_state.lens), {}
    exec(script[: script.index("\ntrace = ")], made)
    unsaid = {name: getattr(experiment, name) for name in ("data", "shelved", "title", "recipe")}
    assert replace(made["experiment"], **unsaid) == experiment
    assert contents(made["data"]) == contents(experiment.data)
    assert "from ensemble_gui." not in script


def test_the_script_is_short():
    assert len(python_script(BOOSTED, Lens()).splitlines()) < 45
