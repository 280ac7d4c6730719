"""What a printed lesson says and shows. On paper every step is seen at once."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ensemble_gui.lessons.figure_source import Viewpoint, fitted
from ensemble_gui.lessons.placeholders import Reading, readings
from ensemble_gui.lessons.prose import Prose
from ensemble_gui.lessons.scenes import EVERYTHING, Scene
from ensemble_gui.lessons.schema import Given
from ensemble_gui.lessons.withholding import MARKED
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.tables import class_cell, class_heading
from ensemble_gui.presenters.values import value_text
from ensemble_gui.text.formatting import DASH
from ensemble_gui.text.translation import tr

MOST_LISTED, MOST_FEATURES = 30, 4  # Nobody works through more by hand.


class Fits:
    """Steps that follow each other often share a model, so the last is kept."""

    _last: tuple[object, Trace | None] = None, None

    def of(self, experiment: Experiment) -> Trace | None:
        if self._last[0] != experiment.fit_key:
            self._last = experiment.fit_key, fitted(experiment)
        return self._last[1]

    def read(self, scene: Scene, wanted: tuple[str, ...]) -> dict[str, Reading]:
        trace = self.of(scene.experiment) if wanted else None
        return readings(trace, wanted, Viewpoint.of(scene.experiment, scene.view_state))

    def answer(self, reveal: Scene) -> Reading:
        assert reveal.question
        named = reveal.question.placeholder or ""
        return reveal.question.fixed or self.read(reveal, (named,))[named]

    def html(self, scene: Scene, text: Prose) -> str:
        return text.html(self.read(scene, text.placeholders), DASH)


@dataclass(frozen=True, eq=False)
class PrintedStep:
    scene: Scene
    html: str
    pictured: Scene
    given: frozenset[Given] | None  # None if nothing is withheld.
    answer: Reading | None = None
    explanation: str = ""

    @property
    def lacks_view(self) -> bool:
        """Its words may speak of a view that the screen shows and the paper cannot."""
        is_on_screen = self.scene.is_about_view and "view" in self.scene.on_show
        return is_on_screen and self.given is not None and "view" not in self.given


def listed_points(scene: Scene) -> list[list[str]]:
    """A heading and each training point's values, if an answer is to be worked out from a few."""
    data = scene.experiment.data
    rows = np.flatnonzero(~data.held_out)
    if not scene.question or len(rows) > MOST_LISTED or len(data.features) > MOST_FEATURES:
        return []
    return [[tr("Point"), *data.features, class_heading(data)]] + [
        [
            data.tag(row),
            *(
                value_text(v, words, 6)
                for v, words in zip(data.X[row], data.categories, strict=True)
            ),
            class_cell(data, data.y[row]).text,
        ]
        for row in rows.tolist()
    ]


def _name(placeholder: str) -> str:
    return placeholder.split()[0]


def _limit(scene: Scene, question: Scene, reveal: Scene) -> frozenset[Given]:
    """What a step's figures may show without answering another step's question."""
    model, step = scene.experiment.fit_key, scene.step
    if reveal.experiment.data.origin is not scene.experiment.data.origin:
        return EVERYTHING
    if scene.is_question and (step.given is not None or step.answer is not None):
        # It needs what it was given, and gives up only the marks that are the other's answer.
        named = question.question.placeholder if question.question else None
        if named and reveal.experiment.fit_key == model:
            drawn: set[Given] = {"regions"} if question.is_plotted else set()
            return EVERYTHING - MARKED.get(_name(named), set()) - drawn
        return EVERYTHING
    given = frozenset[Given]() if question.is_plotted else question.given  # Only on its own screen.
    if question.number > scene.number:  # On screen, too, it comes before a prediction.
        return EVERYTHING if question.step.answer is None else given - {"view"}
    if question.experiment.fit_key != reveal.experiment.fit_key == model:
        return frozenset()  # This is the model that was to be predicted.
    return given & {"regions"}


def _given(scene: Scene, asked: list[tuple[Scene, Scene]]) -> frozenset[Given] | None:
    origin = scene.experiment.data.origin
    if not scene.is_question and all(r.experiment.data.origin is not origin for _, r in asked):
        return None
    limits = (_limit(scene, *each) for each in asked if each[0] is not scene)
    return scene.on_show.intersection(*limits)


def entries(scenes: list[Scene], fits: Fits, has_solutions: bool) -> Iterator[PrintedStep]:
    """One at a time, so that each is drawn while its model is in hand."""
    last = {scene.number: scene for scene in scenes}
    steps = [scene for scene in scenes if not scene.is_answer]
    if has_solutions:
        for scene in steps:
            html, reveal = fits.html(scene, scene.text), last[scene.number]
            if reveal is scene:
                yield PrintedStep(scene, html, scene, None)
            else:
                why = "" if reveal.text == scene.text else fits.html(reveal, reveal.text)
                yield PrintedStep(scene, html, reveal, None, fits.answer(reveal), why)
        return
    asked = [(scene, last[scene.number]) for scene in steps if scene.is_question]
    earlier: dict[tuple[str, Reading], Reading] = {}  # A later step may quote an answer.
    for scene in steps:
        found = fits.read(scene, scene.text.placeholders)
        quoted = {p: earlier.get((_name(p), value), value) for p, value in found.items()}
        yield PrintedStep(scene, scene.text.html(quoted, DASH), scene, _given(scene, asked))
        if scene.question and (named := scene.question.placeholder):
            pointer = Reading(tr("[your answer in step {number}]", number=scene.number))
            earlier[_name(named), fits.answer(last[scene.number])] = pointer
