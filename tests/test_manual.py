"""The manual has every view, name and option, and leads only to what exists."""

import re
from pathlib import Path

import pytest

import ensemble_gui
from ensemble_gui.cli import main
from ensemble_gui.presenters.findings import CHECKS
from ensemble_gui.presenters.registry import QUESTIONS, VIEWS
from ensemble_gui.ui.manual import ORDER
from tests.screenshots import PICTURES

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.glob("*.md"))]


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.S | re.M)


def links(page):
    """The file and the anchor of each link and picture."""
    for target in re.findall(r"\]\(([^)]*)\)", re.sub(r"`[^`]*`", "", prose(page))):
        name, _, anchor = target.partition("#")
        yield (page.parent / name).resolve() if name else page, anchor


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), flags=re.M)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_to_one_heading(page):
    for target, anchor in links(page):
        assert target.exists()
        assert not anchor or anchors(target).count(anchor) == 1, f"{target.name}#{anchor}"


def test_the_readme_lists_every_page():
    assert set(PAGES[1:]) <= {target for target, _ in links(PAGES[0])}


def test_the_app_puts_every_page_in_order():
    assert sorted(ORDER) == sorted(page.stem for page in PAGES[1:])


@pytest.mark.parametrize("question", QUESTIONS)
def test_each_question_has_one_page_with_a_picture_of_each_view(question):
    title, *sections = prose(DOCS / f"{question}.md").split("\n## ")
    assert title.startswith(f"# {QUESTIONS[question].title}\n")
    views = {name: view.title for name, view in VIEWS.items() if view.question == question}
    assert [section.partition("\n")[0] for section in sections] == list(views.values())
    for name, section in zip(views, sections, strict=True):
        assert re.search(rf"!\[.+\]\(images/{name}\.png\)", section), name


def test_every_picture_is_shown_and_can_be_made_again():
    shown = {target for page in PAGES for target, _ in links(page) if target.suffix != ".md"}
    assert shown == set((DOCS / "images").resolve().iterdir())
    assert {path.stem for path in shown} == {*PICTURES, "boosting"}


def test_every_public_name_and_kind_of_finding_is_named():
    text = "".join(page.read_text("utf-8") for page in PAGES)
    names = [*ensemble_gui.__all__, *CHECKS]
    assert [name for name in names if not re.search(rf"[`.=]{name}\b", text)] == []


@pytest.mark.parametrize("command", [[], ["report"], ["worksheet"], ["mark"]], ids=str)
def test_every_option_of_the_command_is_named(command, capsys):
    with pytest.raises(SystemExit):
        main([*command, "--help"])
    options = re.compile(r"--[a-z-]+")
    named = options.findall((DOCS / "command.md").read_text("utf-8"))
    assert set(options.findall(capsys.readouterr().out)) <= set(named)
