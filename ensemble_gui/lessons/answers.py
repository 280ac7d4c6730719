"""What a question asks for, and whether a student's response is right."""

import math
import re
import unicodedata
from dataclasses import dataclass
from typing import Literal

import numpy as np

from ensemble_gui.lessons.data_setup import indices
from ensemble_gui.lessons.placeholders import Reading, parsed
from ensemble_gui.lessons.schema import Fault, LessonStep, spoken, under, versions
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.limits import InputError
from ensemble_gui.text.formatting import number
from ensemble_gui.text.translation import tr

TOLERANCE, RELATIVE_TOLERANCE = 0.005, 0.05  # By default, the tighter of the two,
FOUR_DIGITS = 0.001  # but a model's large figure need only be right as it is printed.
_DECIMAL = r"(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[-+]?\d+)?"
_NUMBER = re.compile(rf"([-+]?) ?(?:(\d+) (?=\d+ ?/))?({_DECIMAL})(?: ?/ ?({_DECIMAL}))? ?(%?)")
_THOUSANDS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:,\d{3})+(?![\d,])")
_SPELLINGS = str.maketrans("−–\N{FRACTION SLASH}÷。", "--//.")


def read_number(typed: str) -> float:
    """A decimal, a fraction or a percentage, as people type them."""
    apart = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", typed)  # Or 1½ would become 11/2.
    text = " ".join(unicodedata.normalize("NFKC", apart).translate(_SPELLINGS).lower().split())
    if text in ("∞", "inf"):
        return math.inf
    is_raised = any(unicodedata.decomposition(c).startswith(("<super>", "<sub>")) for c in typed)
    match = _NUMBER.fullmatch(_THOUSANDS.sub(lambda found: found[0].replace(",", ""), text))
    if match and not is_raised:
        sign, whole, top, bottom, percent = match.groups()
        whole, top, bottom = (
            float(p.replace(",", ".")) for p in (whole or "0", top, bottom or "1")
        )
        if bottom and math.isfinite(value := (whole + top / bottom) / (100 if percent else 1)):
            return -value if sign == "-" else value
    raise InputError(tr("Type a number, such as 0.25, 1/4 or 25%."))


def read_points(typed: str, data: Dataset) -> Reading:
    """Points by what the window calls them, with commas or spaces between."""
    rows = {str(tag): row for row, tag in enumerate(data.tags(np.arange(len(data))).tolist())}
    parts = (part.strip() for part in re.split("[,;，、]", typed))  # noqa: RUF001
    names = [name for part in parts for name in ([part] if part in rows else part.split())]
    if unknown := [name for name in names if name not in rows]:
        raise InputError(tr("There is no point “{name}”.", name=unknown[0]))
    chosen = np.unique(np.array([rows[name] for name in names], dtype=np.intp))
    return Reading.of_points(data, chosen, most=len(chosen))  # It is marked from this text.


@dataclass(frozen=True)
class Question:
    """Its answer is either `fixed`, or the live model's value of `placeholder`."""

    kind: Literal["choice", "number", "points"]
    fixed: Reading | None = None
    placeholder: str | None = None
    tolerance: float | None = None
    choices: tuple[Reading, ...] = ()

    @property
    def _figure_kind(self) -> str | None:
        return parsed(self.placeholder)[0].kind if self.placeholder else None

    def _meant(self, given: Reading) -> float:
        """A percentage may lack its sign."""
        assert isinstance(given.value, float)
        is_bare = given.value > 1 and "%" not in unicodedata.normalize("NFKC", given.text)
        return given.value / 100 if is_bare and self._figure_kind == "share" else given.value

    def is_right(self, given: Reading, answer: Reading) -> bool:
        if self.kind != "number":
            return given.value == answer.value
        assert isinstance(answer.value, float)
        if (tolerance := self.tolerance) is None:
            tolerance = min(TOLERANCE, RELATIVE_TOLERANCE * abs(answer.value))
            if self._figure_kind == "number" and math.isfinite(answer.value):
                tolerance = max(tolerance, FOUR_DIGITS * abs(answer.value))
        return math.isclose(self._meant(given), answer.value, abs_tol=tolerance * (1 + 1e-9))

    def hint(self, given: Reading, answer: Reading) -> str:
        """Which way a wrong answer is wrong."""
        if isinstance(answer.value, float):
            if self.is_right(Reading("%", -self._meant(given)), answer):
                return tr("Check the sign, and try again.")
            is_high = self._meant(given) > answer.value
            return tr("Too high. Try again.") if is_high else tr("Too low. Try again.")
        if isinstance(given.value, frozenset) and isinstance(answer.value, frozenset):
            if given.value < answer.value:
                return tr("A point is missing. Try again.")
            return tr("One of those does not belong. Try again.")
        return tr("Not that one. Try again.")


def question_of(step: LessonStep, data: Dataset) -> Question | None:
    """`data` is that of the step's own screen."""
    if step.answer is not None:
        if step.choices or step.right:
            raise Fault(tr("A question has either “choices” or an “answer”."), "answer")
        with under("answer"):
            return _asking_for(step.answer, step.tolerance, data)
    if step.tolerance is not None:
        raise Fault(tr("Only an “answer” has a tolerance."), "tolerance")
    if not (step.choices or step.right or step.reveal):
        return None
    if not (step.choices[1:] and step.right):
        detail = tr("A question needs an “answer”, or two to four “choices” and “right”.")
        raise Fault(detail, "right" if step.choices[1:] else "choices")
    with under("choices"):
        for choice in step.choices:
            versions(choice)
    choices = tuple(Reading(spoken(choice), n) for n, choice in enumerate(step.choices, 1))
    with under("right"):
        return Question("choice", choices[indices([step.right], len(choices))[0]], choices=choices)


def _asking_for(
    answer: str | float | tuple[int, ...], tolerance: float | None, data: Dataset
) -> Question:
    if isinstance(answer, tuple):
        return Question("points", Reading.of_points(data, np.unique(indices(answer, len(data)))))
    typed = answer.strip() if isinstance(answer, str) else number(answer)
    if not (braced := re.fullmatch(r"\{([^{}]*)\}", typed)):
        return Question("number", Reading(typed, read_number(typed)), tolerance=tolerance)
    if (kind := parsed(braced[1])[0].kind) == "name":
        raise InputError(tr("The answer must be a number or some points."))
    return Question("points" if kind == "points" else "number", None, braced[1], tolerance)
