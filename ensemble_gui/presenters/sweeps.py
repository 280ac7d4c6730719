"""What the Sweep view is asked to draw, and the words that say what it is."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.analysis.sweep import FRESH_POINTS, Measure, Sweep, Variation, sweeping
from ensemble_gui.model.analysis.variables import Variable, variables
from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.ensembles.methods import Method
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.metrics.paired import standings_by_error
from ensemble_gui.model.settings import settings_of
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.comparison import Contender, contenders
from ensemble_gui.presenters.explanations.base import learner_summary
from ensemble_gui.presenters.progress import of_target
from ensemble_gui.presenters.registry import classes
from ensemble_gui.presenters.view_options import SweepChoices
from ensemble_gui.text.controls import control_of
from ensemble_gui.text.formatting import figure, number, percent, short
from ensemble_gui.text.titles import title_of
from ensemble_gui.text.translation import phrase, tr

MOST_RUNS_KEPT = 20_000

MEASURES: dict[Measure, str] = {
    "error": phrase("Error"),
    "training_error": phrase("Training error"),
    "loss": phrase("Log loss"),
    "correlation": phrase("Members' correlation ρ"),
    "member_error": phrase("A member's error"),
}
NUMBER_MEASURES: dict[Measure, str] = {
    "error": phrase("RMSE"),
    "training_error": phrase("Training RMSE"),
    "correlation": MEASURES["correlation"],
    "member_error": phrase("A member's RMSE"),
}
_UNDEFINED: dict[Measure, str] = {
    "loss": phrase("{names}: no log loss, which needs probabilities."),
    "correlation": phrase("{names}: no two members to correlate."),
    "member_error": phrase("{names}: no members that predict on their own."),
}
_VARIED: dict[Variation, str] = {
    "points": phrase("Each seed draws new points and new members."),
    "split": phrase("Each seed draws a new split and new members."),
}
_DAMAGED = {
    "feature_noise": phrase("All points get noise, as a share of a feature's standard deviation."),
    "missing": phrase("All points lose values."),
}

# It outlives the trace, so that applying a point, or changing one entry, fits nothing twice.
_known: dict[Hashable, Floats] = {}


@dataclass(frozen=True)
class Scale:
    """A measure, as the chart's upright axis shows it."""

    measure: Measure = "error"
    title: str = ""
    is_share: bool = False
    has_units: bool = False

    @classmethod
    def of(cls, chosen: Measure, experiment: Experiment) -> "Scale":
        measure = chosen if chosen in (titles := measures_for(experiment)) else "error"
        title, is_error = titles[measure], measure.endswith("error")
        if is_error and not classes(experiment):
            return cls(measure, of_target(title, experiment.target), has_units=True)
        return cls(measure, title, is_error)

    def text(self, score: float) -> str:
        return percent(score, 1) if self.is_share else (short if self.has_units else figure)(score)


def measures_for(experiment: Experiment) -> dict[Measure, str]:
    titles = MEASURES if classes(experiment) else NUMBER_MEASURES
    return {name: tr(title) for name, title in titles.items()}


@dataclass(frozen=True)
class Plan:
    """The choices, as far as they suit the experiment."""

    keys: frozenset[str]  # Of the chosen entries, even those that the experiment lacks.
    entries: tuple[Contender, ...]
    offered: dict[str, Variable]
    variable: Variable
    values: tuple[float, ...]
    scale: Scale

    @classmethod
    def of(cls, choices: SweepChoices, experiment: Experiment) -> "Plan":
        in_use = experiment.using_similar().method.kind()
        keys = frozenset(in_use if key == "current" else key for key in choices.entries)
        keys |= {in_use} & {"alone"}  # It is not among the usual entries.
        entries = tuple(each for each in contenders(experiment) if each.key in keys)
        methods = [each.method for each in entries]
        offered = variables(experiment, methods)
        variable = offered.get(choices.setting, offered["size"])
        low, high = variable.allowed.low, variable.allowed.high
        given = choices.values if variable.name == choices.setting else ()
        values = {round(v) if variable.is_whole else v for v in given if low <= v <= high}
        usual = variable.usual_values(experiment, methods)
        scale = Scale.of(choices.measure, experiment)
        return cls(keys, entries, offered, variable, tuple(sorted(values)) or usual, scale)

    @property
    def methods(self) -> tuple[Method, ...]:
        return tuple(each.method for each in self.entries)

    def is_answered_by(self, found: Sweep) -> bool:
        asked = self.variable.name, self.values, self.methods
        return asked == (found.setting, found.values, found.methods)


def swept(
    trace: Trace, setting: str, values: tuple[float, ...], methods: tuple[Method, ...], seeds: int
) -> Iterator[Sweep]:
    for oldest in list(_known)[:-MOST_RUNS_KEPT]:
        del _known[oldest]
    return sweeping(trace.experiment, setting, values, methods, seeds, _known)


def title_of_variable(variable: Variable) -> str:
    return tr(control_of(*variable.control).label)


def value_text(variable: Variable, value: float) -> str:
    if variable.is_share:
        return f"{number(round(100 * value, 9))}%"
    zero = control_of(*variable.control).zero
    return tr(zero) if zero and not value else number(value)


def entry_name(entry: Contender, plan: Plan, experiment: Experiment) -> str:
    """With whatever sets it apart from the other entries of its kind."""
    method, kind = entry.method, entry.method.kind()
    if entry.key == "alone" and plan.variable.name in ("depth", "k"):  # Its name would hold that.
        return tr("{learner} alone", learner=title_of(method.lone_learner.kind()))
    alike = [each for each in plan.entries if each.method.kind() == kind and each.key != "alone"]
    if entry not in alike or len(alike) == 1:
        return entry.name
    learners = {type(each.method.learners[0]) for each in alike}
    details = [learner_summary(method.learners[0])] * (len(learners) > 1)
    for name, setting in settings_of(type(method)).items():
        control, own = control_of(kind, name), getattr(method, name)
        if any(getattr(each.method, name) != own for each in alike):
            if setting.choices:
                details.append(tr(control.choices.get(own, own)))
            elif own is True:
                details.append(tr(control.label))
    for variable in plan.offered.values():
        value = variable.value_in(experiment, method)
        others = {variable.value_in(experiment, each.method) for each in alike} - {value, None}
        if others and value is not None and variable != plan.variable:
            details.append(f"{title_of_variable(variable)} = {value_text(variable, value)}")
    if not details:
        return entry.name
    # The details come first, since a narrow key cuts off the end.
    return tr(
        "{details} ({method})",
        details=tr(", ").join(details),
        method=title_of(kind, experiment.target.task),
    )


def sweep_answer(found: Sweep, plan: Plan, names: list[str]) -> str:
    """Where the measure is least, and whether the seeds agree on that.

    Entries meet at their best settings, or on the last of the data that is swept. A single entry's
    values meet each other.
    """
    scores, variable = found.scores[plan.scale.measure], plan.variable
    means = np.nan_to_num(scores.mean(axis=-1), nan=np.inf)
    if len(names) == 1:
        places = [(0, at) for at in range(len(found.values))]
    else:
        places = [(i, m.argmin() if variable.of == "method" else -1) for i, m in enumerate(means)]
    places = [place for place in places if np.isfinite(means[place])]
    if found.done < found.fits or not places:
        return tr("No answer yet")
    result = standings_by_error(np.array([scores[place] for place in places]))
    line, at = places[result.leader]
    words = {"name": names[line], "score": plan.scale.text(means[line, at])}
    if np.ptp(scores[line], axis=0).any():
        where = f"{title_of_variable(variable)} = {value_text(variable, found.values[at])}"
        words["name"] = tr("{name} ({where})", name=names[line], where=where)
    # Seeds that share their points would agree even on those points' luck.
    if len(places) == 1 or (found.variation == "points" and result.may_be_best.sum() == 1):
        return tr("{name} is lowest, at {score}.", **words)
    return tr("{name} is lowest, at {score}, but its lead may be chance.", **words)


def about_sweep(found: Sweep, data: Dataset) -> str:
    """What the lines are, and what the seeds vary."""
    if (seeds := found.scores["error"].shape[-1]) == 1:
        sentences = [tr("One seed only, so there is no spread.")]
    else:
        means = tr("Means of {seeds} seeds, ± one standard deviation.", seeds=seeds)
        if found.done < found.fits:
            means = tr("Means of the seeds fitted so far, ± one standard deviation.")
        sentences = [means, tr(_VARIED[found.variation])]
        if data.flip_share or found.setting == "flip":
            sentences.append(tr("It spoils other training labels too."))
    if found.setting in _DAMAGED:
        sentences.append(tr(_DAMAGED[found.setting]))
    if found.is_fresh:
        sentences.append(tr("The unseen points are {count:,} fresh ones.", count=FRESH_POINTS))
    else:
        sentences.append(tr("It scores 30% of the training points, and no held-out point."))
    return " ".join(sentences)


def why_missing(measure: Measure, names: list[str]) -> str:
    why = _UNDEFINED.get(measure, phrase("{names}: nothing could be fitted and scored."))
    return tr(why, names=tr(", ").join(names))
