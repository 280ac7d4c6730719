import ast
import json
import re
import shutil
import unicodedata

import pytest

from ensemble_gui.cli import main
from ensemble_gui.io.examples import EXAMPLES
from ensemble_gui.io.sources import open_source
from ensemble_gui.text.formatting import listing
from ensemble_gui.text.languages import use_language
from ensemble_gui.text.translation import tr
from tests.translations import CATALOGS, SOURCE, english_in, faults, messages, update

CHINESE = messages(CATALOGS[0])


def extracted(folder, source=SOURCE):
    update(folder / "fresh.ts", source)
    return messages(folder / "fresh.ts").keys()


@pytest.fixture(scope="module")
def wanted(tmp_path_factory):
    return extracted(tmp_path_factory.mktemp("catalog"))


@pytest.mark.parametrize("catalog", CATALOGS, ids=lambda path: path.name)
def test_every_string_is_translated(catalog, wanted):
    assert faults(catalog, wanted) == [], "Run python -m tests.translations, and translate these."


def test_lupdate_sees_every_marked_string(wanted):
    """It does not look inside an f-string, for one."""
    marked = {
        call.args[0].value
        for path in SOURCE.rglob("*.py")
        for call in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(call, ast.Call)
        and getattr(call.func, "id", "") in ("tr", "phrase")
        and isinstance(call.args[0], ast.Constant)
    }
    assert marked == set(wanted)


def test_each_kind_of_fault_is_found_and_updating_keeps_the_translations(tmp_path):
    catalog, source = tmp_path / "zh.ts", tmp_path / "source.py"
    shutil.copy(CATALOGS[0], catalog)
    source.write_text('tr("Undo")\nphrase("Undo {step}")\ntr("Never seen")\n')
    update(catalog, source)
    catalog.write_text(catalog.read_text("utf-8").replace("撤销 {step}", "撤销 {stop}"), "utf-8")
    assert messages(catalog)["Undo"] == "撤销"
    assert faults(catalog, {"Undo {step}", "Never seen", "Redo"}) == [
        "missing: Redo",
        "obsolete: Undo",
        "unfinished: Never seen",
        "placeholders differ: Undo {step}",
    ]


def test_the_chinese_has_one_form_full_width_punctuation_and_the_same_mnemonics():
    assert [text for text in CHINESE.values() if re.search(r"\||[一-鿿][,.:;?!]", text)] == []
    for source, text in CHINESE.items():
        assert re.findall(r"&\w", source.upper()) == re.findall(r"&\w", text)


def test_counts_and_lists_read_as_chinese():
    use_language("zh")
    assert [tr("{n:,} point|{n:,} points", n=n) for n in (1, 2000)] == ["1 个样本", "2,000 个样本"]
    assert listing([1, 2, 3]) == "1、2、3"


def test_the_users_own_names_are_never_translated(tmp_path):
    path = tmp_path / "Moons.csv"
    path.write_text("Ash,Hue,Class\n" + "1,2,Normal\n2,5,Normal\n7,1,Error\n9,3,Error\n")
    use_language("zh")
    experiment = open_source(str(path)).experiment
    assert experiment.title.startswith("Moons")
    assert experiment.data.features == ("Ash", "Hue")
    assert {label.name for label in experiment.data.classes} == {"Normal", "Error"}


def report(capsys, *arguments):
    code = main(["report", *arguments])
    printed = capsys.readouterr()
    return code, printed.out + printed.err


@pytest.mark.parametrize("example", EXAMPLES)
def test_the_report_of_each_example_is_in_chinese(capsys, example):
    code, text = report(capsys, example, "--language", "zh", "--timed")
    assert (code, english_in(text)) == (0, [])


def test_the_reports_columns_line_up_in_a_terminal(capsys):
    text = report(capsys, "blood-pressure-bagging", "--language", "zh")[1]
    cells = "".join("##" if unicodedata.east_asian_width(c) in "WF" else c for c in text)
    table = cells.split("\n\n")[-1].splitlines()
    starts = [[gap.end() for gap in re.finditer(" {2,}", line)] for line in table]
    assert starts == [[6, 16, 24, 32]] * 4


def test_json_keeps_its_keys_and_figures(capsys):
    english, chinese = (
        json.loads(report(capsys, "blood-pressure-bagging", "--json", "--language", code)[1])
        for code in ("en", "zh")
    )
    assert list(chinese) == list(english)
    assert [key for key in english if chinese[key] != english[key]] == [
        *("description", "rule", "features", "trained_on", "classes", "positive")
    ]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("iris-forest --figure a.bmp", "文件名必须"),
        ("iris-forest --save no/such/folder.ensemble", "目录不存在"),
        ("nothing", "没有名为"),
    ],
)
def test_mistakes_in_the_command_are_explained_in_chinese(capsys, arguments, said):
    code, text = report(capsys, *arguments.split(), "--language", "zh")
    assert code == 2
    assert said in text
