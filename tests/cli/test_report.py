"""The ensemble-gui command, as a user or a marking script meets it."""

import json
import math
import os
import subprocess
import sys

import pytest

from ensemble_gui.cli import main
from ensemble_gui.io.experiment_file import save_experiment
from ensemble_gui.io.sources import BUILT_IN, open_source
from ensemble_gui.model.ensembles.methods import METHODS
from ensemble_gui.model.lens import Lens
from ensemble_gui.presenters.view_state import ViewState
from tests.strategies import CLASSIFIERS

BOOSTED = "blood-pressure-adaboost"
SCREEN_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE")
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="Other systems always have a screen.")


@pytest.fixture
def report(capsys):
    def run(*arguments):
        assert main(["report", *map(str, arguments), "--json"]) == 0
        return json.loads(capsys.readouterr().out, parse_constant=pytest.fail)

    return run


@pytest.fixture
def refusal(capsys):
    def run(*arguments):
        assert main(["report", *map(str, arguments)]) == 2
        out, err = capsys.readouterr()
        assert not out
        assert err.endswith(".\n")
        assert err.count("\n") == 1
        return err

    return run


@pytest.fixture
def fruit(tmp_path):
    path = tmp_path / "fruit.csv"
    path.write_text("width,height,mass,kind\n4,9,1,pear\n2,8,3,pear\n7,2,2,apple\n9,1,5,apple\n")
    return path


def python(*arguments, **variables):
    environment = {k: v for k, v in os.environ.items() if k not in SCREEN_VARIABLES} | variables
    command = [sys.executable, *arguments]
    return subprocess.run(
        command, env=environment, capture_output=True, encoding="utf-8", timeout=60
    )


def test_the_stable_keys(report):
    figures = report(BOOSTED)
    assert figures["points"] == 12
    assert figures["features"] == ["Systolic (mmHg)", "Diastolic (mmHg)"]
    assert list(figures["classes"].items()) == [("Normal", 6), ("Hypertensive", 6)]
    assert figures["stopped"] is figures["test"] is figures["predicted"] is None
    perfect = {"accuracy": 1.0, "auc": 1.0, "average_precision": 1.0, "wrong": []}
    assert figures["train"].items() >= perfect.items()


def test_the_blood_pressure_rounds(report):
    members = report(BOOSTED)["members"]
    assert members[0]["wrong"] == [9]
    assert [m["error"] for m in members] == pytest.approx([1 / 12, 1 / 11, 1 / 20])
    assert [m["weight"] for m in members] == pytest.approx([math.log(n) / 2 for n in (11, 10, 19)])
    assert members[0]["point_weights"] == pytest.approx([1 / 12] * 12)
    assert members[1]["point_weights"] == pytest.approx([1 / 22] * 8 + [1 / 2] + [1 / 22] * 3)


def test_only_boosted_members_have_point_weights(report):
    members = report("blood-pressure-bagging")["members"]
    assert [member["weight"] for member in members] == [1, 1, 1]
    assert not any("point_weights" in member for member in members)


def test_an_infinite_weight_is_null_and_the_stop_has_a_reason(report, fruit):
    figures = report(fruit)
    assert [member["weight"] for member in figures["members"]] == [None]
    assert figures["stopped"]


def test_the_readable_report(capsys):
    assert main(["report", BOOSTED]) == 0
    text = capsys.readouterr().out
    assert all(part in text for part in ("Hypertensive", "0.0833", "1.1989", "100%"))


def test_help_lists_the_examples(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["report", "--help"])
    assert set(BUILT_IN) <= set(capsys.readouterr().out.split())


@pytest.mark.parametrize("source", BUILT_IN)
def test_every_example_reports(report, source):
    figures = report(source, "--members", 2)
    if figures["task"] == "classification":
        assert sum(figures["classes"].values()) == figures["points"] > 0
    else:
        assert figures["train"]["rmse"] >= figures["train"]["mae"] > 0


@pytest.mark.parametrize("method", METHODS)
def test_method_and_members(report, method):
    size = 1 if method == "alone" else 4
    figures = report("moons", "--method", method, "--members", size)
    assert (figures["method"], len(figures["members"])) == (method, size)


@pytest.mark.parametrize("base", CLASSIFIERS)
def test_base(report, base):
    members = report(BOOSTED, "--method", "bagging", "--base", base, "--members", 1)["members"]
    assert [member["learner"] for member in members] == [base]


def test_a_vote_takes_several_learners(report):
    members = report(BOOSTED, "--method", "voting", "--base", "stump,lda")["members"]
    assert [member["learner"] for member in members] == ["stump", "lda"]


def test_the_seed_decides_the_split_and_the_members(report):
    first, again, other = (
        report("moons", "--method", "bagging", "--members", 3, "--seed", seed) for seed in (1, 1, 2)
    )
    assert (first["held_out"], first["members"]) == (again["held_out"], again["members"])
    assert first["held_out"] != other["held_out"]
    assert first["members"] != other["members"]


def test_the_test_share(report):
    assert report(BOOSTED, "--test-share", 0.5)["test"]["points"] == 6
    assert report("moons", "--members", 1, "--test-share", 0)["test"] is None


def test_the_positive_class(report):
    last = report(BOOSTED, "--members", 1)
    first = report(BOOSTED, "--members", 1, "--positive", "normal")
    assert (last["positive"], last["train"]["recall"]) == ("Hypertensive", pytest.approx(5 / 6))
    assert (first["positive"], first["train"]["recall"]) == ("Normal", 1)


@pytest.mark.parametrize(("point", "name"), [("150,100", "Hypertensive"), ("-1,-2", "Normal")])
def test_predict(report, point, name):
    assert report(BOOSTED, "--predict", point)["predicted"] == name


def test_a_clean_csv(report, fruit):
    figures = report(fruit)
    assert figures["features"] == ["width", "height", "mass"]
    assert figures["classes"] == {"apple": 2, "pear": 2}


def test_columns_by_name_or_number(report, fruit):
    figures = report(fruit, "--label", "3", "--features", "Height,1")
    assert figures["features"] == ["height", "width"]
    assert list(figures["classes"]) == ["1", "2", "3", "5"]
    assert report(BOOSTED, "--features", 2)["features"] == ["Diastolic (mmHg)"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--method magic", "magic"),
        ("--base magic", "magic"),
        ("--base stump,lda", "one base learner"),
        ("--members 0", "not 0"),
        ("--members 2001", "2,000"),
        ("--members many", "many"),
        ("--seed -1", "seed"),
        ("--test-share -1e-3", "test share"),
        ("--test-share 1", "test share"),
        ("--test-share nan", "test share"),
        ("--positive Ill", "Hypertensive"),
        ("--predict 1", "one value for each of: Systolic"),
        ("--predict 1,inf", "finite"),
        ("--features Pulse", "Pulse"),
        ("--features 1,1", "twice"),
        ("--label 1", "built in"),
        ("--colour", "--colour"),
    ],
)
def test_a_bad_option_is_one_sentence(refusal, options, cause):
    assert cause in refusal(BOOSTED, *options.split())


def test_a_bad_source_is_one_sentence(refusal, fruit):
    assert "SOURCE" in refusal()
    assert "nowhere.csv" in refusal("nowhere.csv")
    assert "no file" in refusal("")
    assert "no file" in refusal("x" * 5_000)
    assert fruit.parent.name in refusal(fruit.parent)
    assert "both" in refusal(fruit, "--label", "kind", "--features", "kind")
    assert "twice" in refusal(fruit, "--features", "width,1")


def test_a_report_imports_no_qt_and_an_example_no_table_reader():
    code = (
        f"import sys, ensemble_gui.cli as c; c.main(['report', '{BOOSTED}']); print(*sys.modules)"
    )
    modules = set(python("-c", code, PYTHONIOENCODING="ascii").stdout.splitlines()[-1].split())
    assert "ensemble_gui.presenters.report" in modules
    assert not modules & {"PySide6", "pyqtgraph", "pandas", "scipy", "chardet"}


@on_linux
def test_no_display_gives_advice():
    run = python("-m", "ensemble_gui")
    assert run.returncode == 1
    assert "ensemble-gui report" in run.stderr


@on_linux
@pytest.mark.parametrize("platform", ["xcb", "no-such-platform"])
def test_an_unreachable_platform_gives_advice(platform):
    run = python("-m", "ensemble_gui", QT_QPA_PLATFORM=platform)
    assert run.returncode == 1
    # A machine without X11's libraries is told about those first.
    assert f"QT_QPA_PLATFORM={platform}" in run.stderr or "apt install" in run.stderr
    assert "Traceback" not in run.stderr


def test_a_missing_library_is_named(tmp_path):
    failure = "libEGL.so.1: cannot open shared object file"
    (tmp_path / "PySide6.py").write_text(f"raise ImportError({failure!r})")
    run = python("-m", "ensemble_gui", QT_QPA_PLATFORM="offscreen", PYTHONPATH=str(tmp_path))
    assert run.returncode == 1
    assert "libEGL.so.1" in run.stderr
    assert "apt install libegl1" in run.stderr
    assert "Traceback" not in run.stderr


def test_what_is_left_out_is_told(report, fruit, capsys):
    fruit.write_text(fruit.read_text() + "3,,4,pear\n")
    assert report(fruit)["rows"] == [2, 3, 4, 5, 6]
    figures = report(fruit, "--complete-rows")
    assert (figures["points"], figures["label"]) == (4, "kind")
    assert figures["left_out"] == ["1 row with a missing value is left out: row 6."]
    assert main(["report", str(fruit), "--complete-rows"]) == 0
    assert figures["left_out"][0] in capsys.readouterr().out
    assert report(fruit, "--impute")["points"] == 5


def test_merging_labels_can_be_refused(report, fruit):
    fruit.write_text(fruit.read_text() + "3,7,4,Pear\n")
    assert report(fruit)["left_out"] == ["The label “Pear” is read as “pear”."]
    assert report(fruit, "--exact-labels")["classes"] == {"Pear": 1, "apple": 2, "pear": 2}


def test_a_test_file(report, refusal, fruit):
    (test := fruit.with_name("test.txt")).write_text("8 1 1 apple\n1 9 1 apple\n")
    figures = report(fruit, "--test-file", test, "--seed", 3)
    assert (figures["held_out"], figures["test"]["wrong"]) == ([5, 6], [6])
    assert "not both" in refusal(fruit, "--test-file", test, "--test-share", 0.5)
    assert "test file" in refusal(fruit, "--test-file", test.with_name("none.txt"))


def test_a_saved_experiment_reports_the_same(report, tmp_path):
    path = tmp_path / "moons.ensemble"
    first = report("moons", "--method", "forest", "--members", 3, "--seed", 4, "--save", path)
    again = report(path)
    assert (again["held_out"], again["members"]) == (first["held_out"], first["members"])
    assert report(path, "--seed", 5)["held_out"] == first["held_out"]


def test_saving_refuses_a_bad_place(refusal, fruit):
    assert ".ensemble" in refusal(fruit, "--save", fruit)
    assert "Cannot write" in refusal(fruit, "--save", fruit / "a.ensemble")


def test_a_saved_round_is_the_one_scored(report, tmp_path, capsys):
    path = tmp_path / "a.ensemble"
    save_experiment(path, open_source(BOOSTED).experiment, ViewState(Lens(1)))
    saved, whole = report(path), report(path, "--all-members")
    assert (saved["counted"], saved["train"]["wrong"], len(saved["members"])) == ([1], [9], 3)
    assert (whole["counted"], whole["train"]["wrong"]) == ([1, 2, 3], [])
    assert main(["report", str(path)]) == 0
    assert "Only these members count: 1." in capsys.readouterr().out


def test_cpu_time_is_given_if_asked_for(report):
    assert report(BOOSTED)["cpu_seconds"] is None
    assert report(BOOSTED, "--timed")["cpu_seconds"]["points"] == 12


@pytest.mark.parametrize(
    ("suffix", "start"), [("png", b"\x89PNG"), ("svg", b"<?xml"), ("PDF", b"%PDF"), ("gif", b"GIF")]
)
def test_a_figure_needs_no_display(tmp_path, suffix, start):
    path = tmp_path / f"a.{suffix}"
    run = python("-m", "ensemble_gui", "report", BOOSTED, "--json", "--figure", str(path))
    assert (run.returncode, run.stderr, json.loads(run.stdout)["points"]) == (0, "", 12)
    assert path.read_bytes().startswith(start)


def test_a_figure_refuses_another_ending(refusal, fruit):
    assert ".png, .svg, .pdf, .gif" in refusal(fruit, "--figure", fruit)


def test_the_window_is_given_the_view_state_or_a_table_to_ask_about(monkeypatch, tmp_path):
    calls = []
    monkeypatch.setattr("ensemble_gui.cli.window.open_window", lambda *given: calls.append(given))
    (path := tmp_path / "a.csv").write_text("a,p,b\n0,1.5,1\n1,2.5,1\n0,3.5,0\n1,4.5,0\n")
    main(["iris-forest"])
    main([str(path)])
    assert calls[0][0].view_state.probe == (5.7, 2.6, 3.5, 1.0)
    assert calls[1][1] == path


@pytest.mark.parametrize("name", ["damaged.ensemble", "missing.ensemble"])
def test_preview_leaves_even_a_bad_file_to_the_window(monkeypatch, tmp_path, capsys, name):
    calls = []
    monkeypatch.setattr("ensemble_gui.cli.window.open_window", lambda _, path: calls.append(path))
    (tmp_path / "damaged.ensemble").write_text("{")
    main(["--preview", str(path := tmp_path / name)])
    assert main([str(path)]) == main(["--preview", str(path), "--model", str(path)]) == 2
    assert calls == [path]
    assert "either --preview or --model" in capsys.readouterr().err


def test_suspects_are_listed_only_when_asked(report, refusal):
    assert report("moons")["suspects"] is None
    listed = report("moons", "--suspects", 5)["suspects"]
    assert [each["score"] for each in listed] == sorted((e["score"] for e in listed), reverse=True)
    assert [(each["row"], each["id"]) for each in listed] == [(e["point"], None) for e in listed]
    assert (len(listed), len(report(BOOSTED, "--suspects", 99)["suspects"])) == (5, 12)
    assert "1 or more" in refusal("moons", "--suspects", 0)
