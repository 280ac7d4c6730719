"""A lesson's steps worked out in full, so that each is the same from whichever side it is met."""

from dataclasses import dataclass, replace
from typing import Any, get_args

import msgspec

from ensemble_gui.io.examples import OPENING
from ensemble_gui.io.experiment_file import decode
from ensemble_gui.io.sources import Opened, open_source
from ensemble_gui.lessons.answers import Question, question_of
from ensemble_gui.lessons.data_setup import edited, indices, opened, require_width, settings_from
from ensemble_gui.lessons.migration import overlaid
from ensemble_gui.lessons.placeholders import is_plotted, require_suited, require_task
from ensemble_gui.lessons.prose import Prose
from ensemble_gui.lessons.schema import (
    Fault,
    Given,
    Lesson,
    LessonStep,
    Setup,
    Text,
    in_step,
    require_among,
    spoken,
    under,
    versions,
    written,
)
from ensemble_gui.model.arrays import Ints
from ensemble_gui.model.data.corruption import flip_labels
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.ensembles.methods import AnyMethod
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import InputError
from ensemble_gui.presenters.explanations import explain
from ensemble_gui.presenters.registry import VIEWS
from ensemble_gui.presenters.view_options import ViewOptions
from ensemble_gui.presenters.view_state import ViewState
from ensemble_gui.text.translation import tr

SCORES_SIGHTS = ("matrix", "roc", "pr")
EVERYTHING = frozenset(get_args(Given))


@dataclass(frozen=True, eq=False)
class Scene:
    """One screen. A step that asks has two: its question and its answer."""

    number: int  # Of the step, from 1.
    step: LessonStep
    setup: Setup
    experiment: Experiment
    view_state: ViewState
    selected: Ints
    text: Prose
    question: Question | None

    @property
    def is_answer(self) -> bool:
        return self.setup is self.step.reveal

    @property
    def is_question(self) -> bool:
        return self.step.reveal is not None and not self.is_answer

    @property
    def is_plotted(self) -> bool:
        """The model's picture shows the answer, at some place on the timeline."""
        return is_plotted(
            self.question.placeholder if self.question else None, self.experiment.data
        )

    @property
    def given(self) -> frozenset[Given]:
        """What stays on show while its question is open. A prediction is made from the screen."""
        usual = get_args(Given) if self.step.choices else () if self.is_plotted else ("regions",)
        named = frozenset(usual if self.step.given is None else self.step.given)
        return named | {"sizes"} if "marks" in named else named

    @property
    def on_show(self) -> frozenset[Given]:
        """Before anything is withheld for the sake of another step's question."""
        return self.given if self.is_question else EVERYTHING

    @property
    def is_about_view(self) -> bool:
        """A recorded screen has Scores at its side unless the author thought to close it."""
        setup = self.setup
        is_aside = setup.view == "scores" and not setup.watch and setup.size in (None, "side")
        return setup.view is not None and not is_aside

    @property
    def hinted(self) -> Prose:
        """Its text after a wrong answer."""
        if not self.step.hint:
            return self.text
        return Prose(f"{self.text.source}\n\n" + tr("Hint: {hint}", hint=written(self.step.hint)))

    @property
    def viewless(self) -> Setup:
        """Its set-up, while its view has to wait for an answer."""
        watch = None if self.setup.watch in ("view", *SCORES_SIGHTS) else self.setup.watch
        return msgspec.structs.replace(self.setup, view=None, chart=None, size=None, watch=watch)


def scenes_of(lesson: Lesson) -> list[Scene]:
    """With names in the language in use."""
    scenes: list[Scene] = []
    experiment, view_state = open_source(OPENING).experiment, ViewState()
    saved: dict[bytes, Opened] = {}  # So that steps which share data read it once.
    for number, step in enumerate(lesson.steps, 1):
        question = None
        for key, setup in (("", step), ("reveal", step.reveal)):
            if setup is None:
                continue
            with in_step(number), under(key):
                view_state = ViewState(axes=view_state.axes, probe=view_state.probe)
                if setup.data:
                    with under("data"):
                        name = msgspec.json.encode(setup.data)
                        found = saved[name] = saved.get(name) or opened(setup.data, lesson)
                    experiment, view_state = found.experiment, ViewState(axes=found.view_state.axes)
                if setup.recorded is not None:
                    with under("recorded"):
                        experiment, view_state = decode(setup.recorded.encode(), experiment.data)
                experiment = replace(_changed(experiment, setup), title=spoken(lesson.title))
                view_state = _view_state(view_state, experiment, setup)
                with under("text"):
                    check_figures(setup.text, experiment.data)
                    text = Prose(written(setup.text))
                _check_view(setup)
                with under("select"):
                    selected = indices(setup.select, len(experiment.data))
                if setup is step:
                    question = question_of(step, experiment.data)
                    with under("hint"):
                        check_figures(step.hint or "", experiment.data)
                    if question and question.kind == "points":  # The student is to select them.
                        selected = selected[:0]
            if setup is step.reveal and question and question.placeholder:
                with in_step(number), under("answer"):
                    require_suited([question.placeholder], experiment.data)
            scenes.append(
                Scene(number, step, setup, experiment, view_state, selected, text, question)
            )
    with in_step(None), under("summary"):
        check_figures(lesson.summary or "", experiment.data)
    return scenes


def check_figures(text: Text, data: Dataset) -> None:
    """In every language."""
    for version in versions(text):
        require_suited(Prose(version).placeholders, data)


def summary_of(lesson: Lesson) -> Prose | None:
    return None if lesson.summary is None else Prose(written(lesson.summary))


def _check_view(setup: Setup) -> None:
    with under("view"):
        require_among([] if setup.view is None else [setup.view], VIEWS)
    for key in ("chart", "size"):
        if getattr(setup, key) and not setup.view:
            raise Fault(tr("The step does not open the view that this is on."), key)
    if (setup.watch == "view" and not setup.view) or (
        setup.watch in SCORES_SIGHTS and setup.view != "scores"
    ):
        raise Fault(tr("The step does not open the view that this is on."), "watch")


def _changed(experiment: Experiment, setup: Setup) -> Experiment:
    for key in ("threshold", "costs", "positive"):
        if getattr(setup, key) not in (None, "none", ()):
            with under(key):
                require_task("classification", experiment.data, key)
    if setup.edit:
        with under("edit"):
            experiment = experiment.edited(edited(experiment.data, setup.edit))
    if setup.method is not None:
        with under("method"):
            kept = {} if "kind" in setup.method else msgspec.to_builtins(experiment.method)
            experiment = experiment.using(settings_from(kept | setup.method, AnyMethod))
    for key in ("seed", "score_on", "threshold"):
        if (value := getattr(setup, key)) is not None:
            with under(key):
                changes: dict[str, Any] = {key: None if value == "none" else value}
                experiment = replace(experiment, **changes)
    if setup.trained_on is not None:
        with under("trained_on"):
            columns = indices(setup.trained_on, len(experiment.data.features))
            experiment = replace(experiment, trained_on=tuple(columns.tolist()))
    if setup.pinned is not None:
        with under("pinned"):
            pinned = tuple(settings_from(each, AnyMethod) for each in setup.pinned)
            experiment = replace(experiment, pinned=pinned)
    if setup.flip is not None:
        with under("flip"):
            experiment = experiment.edited(
                flip_labels(experiment.data, setup.flip, experiment.seed)
            )
    classes = experiment.data.classes
    if setup.positive:
        with under("positive"):
            (positive,) = indices([setup.positive], len(classes))
            experiment = replace(experiment, positive_key=classes[positive].key)
    if setup.costs is not None:
        with under("costs"):
            experiment = replace(experiment, costs=())
            for *cell, cost in setup.costs:
                true_class, decided = indices(cell, len(classes)).tolist()
                experiment = experiment.with_cost(true_class, decided, cost)
    return experiment


def _view_state(before: ViewState, experiment: Experiment, setup: Setup) -> ViewState:
    width, size = len(experiment.data.features), experiment.method.size
    axes, probe, members = before.axes, before.probe, {}
    if setup.axes:
        with under("axes"):
            across, up = indices(setup.axes, width).tolist()
            axes = across, up
    if setup.probe is not None:
        probe = setup.probe or None
        with under("probe"):
            require_width(probe or range(width), width)
    for key, numbers in (("at", [setup.at or 1]), ("mute", setup.mute), ("solo", setup.solo)):
        with under(key):
            members[key] = frozenset(indices(numbers, size).tolist())
    phase = before.phase
    if setup.phase:
        with under("phase"):
            names = [each.name for each in explain(experiment.method).phases]
            if not names:
                raise InputError(tr("Only boosting has phases."))
            require_among([setup.phase], names)
        phase = names.index(setup.phase)
    lens = before.lens
    if setup.at or setup.mute or setup.solo:
        lens = Lens(setup.at, members["mute"], members["solo"])
    with under("options"):
        options = overlaid(msgspec.to_builtins(before.options), setup.options)
        options = msgspec.convert(options, ViewOptions)
    showing, ranges = setup.showing or before.showing, None if setup.axes else before.ranges
    return replace(
        before,
        options=options,
        lens=lens,
        axes=axes,
        probe=probe,
        ranges=ranges,
        showing=showing,
        phase=phase,
    )
