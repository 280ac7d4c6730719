"""What a lesson file may hold. It is data only: nothing in it is run."""

import os
import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice, pairwise
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from ensemble_gui.io.disk import read_file
from ensemble_gui.lessons import LESSON_SUFFIX
from ensemble_gui.lessons.migration import RETIRED_KEYS, migrated, overlaid
from ensemble_gui.lessons.prose import as_markdown
from ensemble_gui.model.experiment import PointSet
from ensemble_gui.model.limits import MAX_MAGNITUDE, MAX_MEMBERS, MAX_POINTS, InputError
from ensemble_gui.model.targets.base import TaskName
from ensemble_gui.paths import RESOURCES
from ensemble_gui.presenters.view_state import Showing, Size
from ensemble_gui.text.languages import LANGUAGES, language
from ensemble_gui.text.translation import tr

MOST_STEPS, MOST_CHOICES, LONGEST_NAME, LONGEST_TEXT = 100, 4, 60, 700
MOST_KEYS, MOST_KEY_PARTS = 30_000, 10
_STRING_OR_COMMENT = re.compile(
    r'"""(?:[^"\\]++|\\.|"(?!""))*+"{0,5}|"(?:[^"\\\n]++|\\.)*+"?|'
    r"'''(?:[^']++|'(?!''))*+'{0,5}|'[^'\n]*+'?|#[^\n]*+",
    re.DOTALL,
)
_DEEP_KEY = re.compile(rf"(?:\.[\w \t-]*+){{{MOST_KEY_PARTS}}}")
_KEY = re.compile(r"=|^[ \t]*+\[[^,\n]*+$", re.MULTILINE)  # A value's, or a table's.

Sight = Literal["canvas", "timeline", "method", "data", "view", "matrix", "roc", "pr"]
ControlGroup = Literal["settings", "tools", "phases", "questions"]
Given = Literal["regions", "sizes", "marks", "view"]
Number = Annotated[int, Meta(ge=1, le=MAX_POINTS)]  # As on screen, from 1.
Member = Annotated[int, Meta(ge=1, le=MAX_MEMBERS)]
Value = Annotated[float, Meta(ge=-MAX_MAGNITUDE, le=MAX_MAGNITUDE)]
_Name = Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]
_Prose = Annotated[str, Meta(min_length=1, max_length=LONGEST_TEXT)]
Name = _Name | Annotated[dict[str, _Name], Meta(min_length=1)]
Text = _Prose | Annotated[dict[str, _Prose], Meta(min_length=1)]


def written(text: Text) -> str:
    """In the language in use, or else in the first that it has."""
    return text if isinstance(text, str) else text.get(language(), next(iter(text.values())))


def retyped(text: Text, typed: str) -> Text:
    """With new words for the language in use."""
    return typed if isinstance(text, str) else text | {language(): typed}


def spoken(text: Text) -> str:
    """As `written`, on one line."""
    return " ".join(written(text).split())


def from_plain(text: Text) -> Text:
    """As Markdown, which is how every text is held once it is loaded."""
    if isinstance(text, str):
        return as_markdown(text)
    return {code: as_markdown(version) for code, version in text.items()}


def versions(text: Text) -> list[str]:
    if isinstance(text, str):
        return [text]
    require_among(text.keys(), LANGUAGES)
    return list(text.values())


class _Table(
    msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True
):
    pass


class Data(_Table, frozen=True):
    """One of `example`, `generate`, `points`, `table` and `saved`."""

    example: str | None = None
    generate: dict[str, Any] | None = None
    points: list[list[Value]] | None = None  # Each one's values, and then its class or its target.
    table: str | None = None
    saved: str | None = None  # The name of one of the file's own data sets.
    label: str | None = None
    task: TaskName | None = None  # Of points or a table.
    target: Name | None = None
    features: tuple[Name, ...] = ()
    classes: tuple[Name, ...] = ()
    test_share: float | None = None


class Edit(_Table, frozen=True):
    relabel: tuple[tuple[Number, Value], ...] = ()  # (point, class or target)
    move: tuple[tuple[Number, tuple[Value, ...]], ...] = ()  # (point, values)
    erase: tuple[Number, ...] = ()
    keep: tuple[tuple[Number, Number], ...] = ()  # (class, how many of its points)


class Setup(_Table, frozen=True, kw_only=True):
    text: Text
    # These hold until a later step changes them.
    data: Data | None = None
    recorded: str | None = None  # A saved experiment, less its data.
    edit: Edit | None = None
    method: dict[str, Any] | None = None
    pinned: tuple[dict[str, Any], ...] | None = None
    trained_on: tuple[Number, ...] | None = None  # The features that members may use.
    seed: int | None = None
    flip: float | None = None
    threshold: float | Literal["none"] | None = None
    costs: tuple[tuple[Number, Number, float], ...] | None = None  # (true, decided, cost)
    positive: Number | None = None
    score_on: PointSet | None = None
    axes: tuple[Number, Number] | None = None
    probe: tuple[Value, ...] | None = None
    controls: tuple[ControlGroup, ...] | None = None  # Those that the student needs.
    # These are for this step alone.
    at: Member | None = None
    phase: str | None = None
    showing: Showing | None = None
    solo: tuple[Member, ...] = ()
    mute: tuple[Member, ...] = ()
    select: tuple[Number, ...] = ()
    view: str | None = None
    chart: str | None = None
    size: Size | None = None
    options: dict[str, Any] = {}  # Some of `ViewOptions`.
    watch: Sight | None = None


class LessonStep(Setup, frozen=True, kw_only=True):
    choices: Annotated[tuple[Name, ...], Meta(max_length=MOST_CHOICES)] = ()
    right: Number | None = None
    answer: _Name | Value | tuple[Number, ...] | None = None
    tolerance: Annotated[float, Meta(ge=0, le=MAX_MAGNITUDE)] | None = None
    hint: Text | None = None  # Shown after a wrong answer.
    given: tuple[Given, ...] | None = None  # What stays on show while the question is open.
    reveal: Setup | None = None


SCREEN_KEYS = Setup.__struct_fields__[Setup.__struct_fields__.index("at") :]


class _File(_Table, frozen=True):
    title: Name
    step: Annotated[list[Any], Meta(min_length=1, max_length=MOST_STEPS)]
    markdown: bool = False
    summary: Text | None = None
    saved: dict[str, str] = {}


class Lesson(msgspec.Struct, frozen=True):
    title: Name
    steps: tuple[LessonStep, ...]
    path: Path
    summary: Text | None = None
    saved: dict[str, str] = {}  # Data sets by name, each as in a saved experiment.


class Fault(Exception):
    """What is wrong, and the keys that lead to it."""

    def __init__(self, detail: str, *keys: str) -> None:
        self.detail, self.keys = detail, keys


@contextmanager
def under(key: str) -> Iterator[None]:
    """Whatever is refused within is laid at this key."""
    try:
        yield
    except Fault as fault:
        raise Fault(fault.detail, key, *fault.keys) from fault
    except msgspec.ValidationError as error:
        detail, _, path = str(error).partition(" - at `$")
        field = re.findall(r"(?:unknown|required) field `(.*)`", detail)
        raise Fault(detail, key, *re.findall(r"\.(\w+)", path), *field) from error
    except InputError as error:
        raise Fault(str(error), key) from error


@contextmanager
def in_step(number: int | None) -> Iterator[None]:
    """Turns a fault into the sentence that names its place. None is the top of the file."""
    try:
        with under(""):
            yield
    except Fault as fault:
        key, detail = ".".join(filter(None, fault.keys)) or "step", fault.detail.rstrip(".。")
        if number is None:
            sentence = tr("The lesson is damaged at “{key}”: {detail}.", key=key, detail=detail)
        else:
            sentence = tr(
                "Step {number} of the lesson is damaged at “{key}”: {detail}.",
                number=number,
                key=key,
                detail=detail,
            )
        raise InputError(sentence) from fault


def require_among(given: Any, known: Any) -> None:
    for name in given:
        if name not in known:
            names = ", ".join(known) or tr("none")
            raise InputError(tr("“{name}” is not one of: {names}.", name=name, names=names))


def read_lesson(path: Path) -> Lesson:
    _require_modest_keys((content := read_file(path)).decode(errors="replace"))
    try:
        document = tomllib.loads(content.decode("utf-8-sig"))
    except (ValueError, RecursionError) as error:
        raise InputError(tr("The lesson is not TOML in UTF-8: {detail}.", detail=error)) from error
    return lesson_from(document, path)


def _require_modest_keys(text: str) -> None:
    """tomllib takes a kilobyte for each part of a key, and memory by the square of its parts."""
    bare = _STRING_OR_COMMENT.sub("", text)
    if _DEEP_KEY.search(bare) or any(islice(_KEY.finditer(bare), MOST_KEYS, None)):
        raise InputError(
            tr(
                "A lesson may have {keys:,} keys, each of at most {parts} dotted parts.",
                keys=MOST_KEYS,
                parts=MOST_KEY_PARTS,
            )
        )


def lesson_from(document: dict[str, Any], path: Path) -> Lesson:
    with in_step(None):
        file = msgspec.convert(document, _File)
        with under("title"):
            versions(file.title)
    steps = []
    for number, step in enumerate(file.step, 1):
        with in_step(number):
            steps.append(msgspec.convert(migrated(_completed(step)), LessonStep))
    if not file.markdown:
        steps = [*map(_step_from_plain, steps)]
        file = replace(file, summary=file.summary and from_plain(file.summary))
    return Lesson(file.title, tuple(steps), path, file.summary, file.saved)


def _step_from_plain(step: LessonStep) -> LessonStep:
    reveal = step.reveal and replace(step.reveal, text=from_plain(step.reveal.text))
    hint = step.hint and from_plain(step.hint)
    return replace(step, text=from_plain(step.text), hint=hint, reveal=reveal)


def _completed(step: Any) -> Any:
    """An `answer` is read on the screen that reveals it, so that starts from the question's."""
    if not isinstance(step, dict) or not step.keys() & {"answer", "choices"}:
        return step
    reveal = step.get("reveal", {})
    is_whole = isinstance(reveal, dict) and "recorded" in reveal
    if not isinstance(reveal, dict) or is_whole or ("answer" not in step and "reveal" in step):
        return step
    kept = step.keys() & {"text", *SCREEN_KEYS, *RETIRED_KEYS}
    if reveal.keys() & {"view", "page"}:
        kept -= {"view", "page", "tab", "chart", "size", "stage", "watch"}
    options = overlaid(step.get("options", {}), reveal.get("options", {}))
    return step | {"reveal": {key: step[key] for key in kept} | reveal | {"options": options}}


def built_in() -> list[Path]:
    paths = (RESOURCES / "lessons").glob(f"*{LESSON_SUFFIX}")
    return sorted(paths, key=lambda path: int(path.name.partition("-")[0]))


def lesson_named(name: str) -> Lesson:
    """A file, or else a built-in lesson by its number or its name."""
    known = {key: path for path in built_in() for key in (path.stem, *path.stem.split("-", 1))}
    return read_lesson(Path(name) if os.path.isfile(name) else known.get(name, Path(name)))


def sequel_to(lesson: Lesson, by: int = 1) -> Lesson | None:
    """The built-in lesson that follows it, or with -1 the one before."""
    following = dict(pairwise(built_in()[::by])).get(lesson.path)
    return read_lesson(following) if following else None
