"""A lesson's steps worked out in full, so that each is the same from whichever side it is met."""

from dataclasses import dataclass, replace
from typing import Any

import msgspec

from ensemble_gui.io.examples import OPENING
from ensemble_gui.io.sources import open_source
from ensemble_gui.lessons.data_setup import edited, indices, opened, require_width, settings_from
from ensemble_gui.lessons.pages import PAGE_TABS
from ensemble_gui.lessons.placeholders import placeholders
from ensemble_gui.lessons.schema import (
    Fault,
    Lesson,
    Setup,
    Step,
    in_step,
    require_among,
    spoken,
    under,
    versions,
)
from ensemble_gui.model.arrays import Ints
from ensemble_gui.model.ensembles.methods import AnyMethod
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import InputError
from ensemble_gui.presenters.explanations import explain
from ensemble_gui.presenters.view_state import ViewState
from ensemble_gui.text.translation import tr

SCORES_SIGHTS = ("matrix", "roc", "pr")


@dataclass(frozen=True, eq=False)
class Scene:
    """One screen. A step that asks for a prediction has two: its question and its answer."""

    number: int  # Of the step, from 1.
    step: Step
    setup: Setup
    experiment: Experiment
    view_state: ViewState
    selected: Ints

    @property
    def is_answer(self) -> bool:
        return self.setup is self.step.reveal

    @property
    def is_question(self) -> bool:
        return self.step.reveal is not None and not self.is_answer


def scenes_of(lesson: Lesson) -> list[Scene]:
    """With names in the language in use."""
    scenes: list[Scene] = []
    experiment, view_state = open_source(OPENING).experiment, ViewState()
    for number, step in enumerate(lesson.steps, 1):
        with in_step(number):
            _check_prediction(step)
            for key, setup in (("", step), ("reveal", step.reveal)):
                if setup is None:
                    continue
                with under(key):
                    if setup.data:
                        with under("data"):
                            found = opened(setup.data, lesson.folder)
                        experiment, view_state = (
                            found.experiment,
                            ViewState(axes=found.view_state.axes),
                        )
                    experiment = replace(_changed(experiment, setup), title=spoken(lesson.title))
                    view_state = _view_state(view_state, experiment, setup)
                    _check_banner(setup)
                    with under("select"):
                        selected = indices(setup.select, len(experiment.data))
                scenes.append(Scene(number, step, setup, experiment, view_state, selected))
    return scenes


def _check_prediction(step: Step) -> None:
    parts = {"choices": step.choices[1:], "right": step.right, "reveal": step.reveal}
    missing = [key for key, part in parts.items() if not part]
    if missing and (step.choices or step.right or step.reveal):
        detail = tr("A prediction needs two to four “choices”, “right” and “reveal”.")
        raise Fault(detail, missing[0])
    with under("right"):
        indices([step.right] if step.right else [], len(step.choices))
    with under("choices"):
        for choice in step.choices:
            versions(choice)


def _check_banner(setup: Setup) -> None:
    with under("text"):
        for version in versions(setup.text):
            placeholders(version)
    with under("page"):
        require_among([] if setup.page is None else [setup.page], PAGE_TABS)
    with under("tab"):
        require_among([] if setup.tab is None else [setup.tab], PAGE_TABS.get(setup.page or "", ()))
    if (setup.watch == "page" and not setup.page) or (
        setup.watch in SCORES_SIGHTS and setup.page != "scores"
    ):
        raise Fault(tr("The step does not open the page that this is on."), "watch")


def _changed(experiment: Experiment, setup: Setup) -> Experiment:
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
    phase = None
    if setup.phase:
        with under("phase"):
            names = [each.name for each in explain(experiment.method).phases]
            if not names:
                raise InputError(tr("Only boosting has phases."))
            require_among([setup.phase], names)
        phase = names.index(setup.phase)
    lens = Lens(setup.at, members["mute"], members["solo"])
    return ViewState(lens, axes, probe, None, setup.showing, phase)
