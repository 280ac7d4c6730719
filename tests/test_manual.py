"""The manual has every view, and leads only to files and headings that exist."""

import re
from pathlib import Path

import pytest

from ensemble_gui.presenters.registry import QUESTIONS, VIEWS

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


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


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_to_one_heading(page):
    for target, anchor in links(page):
        assert target.exists()
        assert not anchor or anchors(target).count(anchor) == 1, f"{target.name}#{anchor}"


def test_the_readme_lists_every_page():
    assert set(PAGES[1:]) <= {target for target, _ in links(PAGES[0])}


def test_each_question_has_one_section_with_all_its_views():
    wanted = []
    for key, question in QUESTIONS.items():
        wanted.append(f"## {question.title}")
        wanted += [f"### {view.title}" for view in VIEWS.values() if view.question == key]
    headings = re.findall(r"^#+ .*", prose(ROOT / "docs" / "views.md"), flags=re.M)
    assert headings[headings.index(wanted[0]) :] == wanted
