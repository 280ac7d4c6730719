"""The current member's choice of a first cut, for the user to make too."""

from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.analysis.cut_scoring import Criterion, Scoring
from ensemble_gui.model.analysis.cuts import Candidates, Cut, Cuts, cuts
from ensemble_gui.model.analysis.margin_losses import AlphaRule
from ensemble_gui.model.arrays import Flags, Floats, Ints
from ensemble_gui.model.data.schema import Schema
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.member_kind import VALUES
from ensemble_gui.model.targets.classes import Label
from ensemble_gui.model.trace import Stage, Trace
from ensemble_gui.presenters.explanations import explain
from ensemble_gui.presenters.pictures import sides_of
from ensemble_gui.presenters.tables import Cell, LazyTable
from ensemble_gui.presenters.tree_text import first_question
from ensemble_gui.presenters.values import target_name
from ensemble_gui.text.formatting import DASH, figure, listing, short
from ensemble_gui.text.translation import phrase, tr

# What each criterion's axis is called, and what it is.
CRITERIA: dict[Criterion, tuple[str, str]] = {
    "error": (
        phrase("Error ε"),
        phrase(
            "Each side takes its heaviest class, and ε is the share of the weight that is wrong."
        ),
    ),
    "gini": (
        phrase("Gain"),
        phrase("A cut gains the fall in Gini impurity, times the weight of the points."),
    ),
    "entropy": (
        phrase("Gain"),
        phrase("A cut gains the fall in entropy, in bits, times the weight of the points."),
    ),
    "squares": (
        phrase("Gain"),
        phrase("A cut gains the fall in the squared error of what the tree is fitted to."),
    ),
}


@dataclass(frozen=True, eq=False)
class CutChoice:
    name: str  # Of the member.
    cuts: Cuts
    schema: Schema
    has_missing: Flags  # For each feature.
    sides: tuple[Label, ...]  # What a side may favour.
    points: str  # What their places and sizes show.
    keys: Ints  # Of each point's class,
    heights: Floats  # its place above the chart, from 0 to 1,
    areas: Floats  # and its weight, as a multiple of the usual.
    say: AlphaRule | None
    limits: str  # Why the member's cut may fall short.
    rival: tuple[str, float] | None  # The learner and error of a member that is no tree.

    @property
    def measure(self) -> str:
        return tr(CRITERIA[self.cuts.scoring.criterion][0])

    @property
    def about(self) -> str:
        return f"{tr(CRITERIA[self.cuts.scoring.criterion][1])} {self.points}"

    @property
    def score_range(self) -> tuple[float, float]:
        """One for all the features, so that they can be compared."""
        assert self.cuts.best
        scores = np.concatenate([[self.cuts.best.score], *(a.scores for a in self.cuts.along)])
        low = scores.min() if self.cuts.scoring.criterion == "error" else 0.0
        return low, scores.max() if scores.max() > low * (1 + 1e-6) else low + 0.1

    @property
    def headings(self) -> list[str]:
        if self.cuts.scoring.criterion == "error":
            return ["ε", "α"] if self.say else ["ε"]
        return [self.measure, "ε", "α"] if self.say else [self.measure]

    def _figures(self, gain: float, error: float) -> list[str]:
        texts = {self.measure: short(gain), "ε": figure(error)}
        if self.say:
            texts["α"] = figure(max(round(float(self.say.alpha(error)), 12), 0))
        return [texts[heading] for heading in self.headings]

    def line(self, cut: Cut) -> list[str]:
        """Its question, and its figures under the headings."""
        rule = first_question(self.schema, cut.tree, cut.values)
        takes_missing = self.has_missing[cut.feature] and cut.tree.missing_left[0]
        if takes_missing and rule != tr(
            "{name} is missing", name=self.schema.features[cut.feature]
        ):
            rule = tr("{rule}, or a gap", rule=rule)
        return [rule, *self._figures(cut.score, cut.error or 0)]

    def member_line(self) -> list[str] | None:
        """None if it is the best cut's."""
        if self.rival:
            return [self.rival[0], *self._figures(np.nan, self.rival[1])]
        if self.cuts.taken is None:
            return [tr("no cut")]
        return None if self.cuts.taken is self.cuts.best else self.line(self.cuts.taken)

    def table(self, own: Cut | None) -> LazyTable:
        """The user's cut, the best one, and the member's if that is another."""
        assert self.cuts.best
        lines = [self.line(own) if own else [DASH], self.line(self.cuts.best)]
        lines += filter(None, [self.member_line()])

        def cell(line: int, column: int) -> Cell:
            return Cell("".join(lines[line][column : column + 1]), is_strong=column > 0)

        names = [tr("Yours"), tr("Best"), tr("Member")][: len(lines)]
        return LazyTable("", [self.name, *self.headings], names, cell, widths=(0, 48))

    def verdict(self, own: Cut | None) -> str:
        """The best cut, or how the user's compares with it."""
        assert self.cuts.best
        if own is None:
            return tr("The best cut asks whether {rule}.", rule=self.line(self.cuts.best)[0])
        if self.cuts.is_best(own.score):
            return tr("No cut is better than yours.")
        behind = abs(own.score - self.cuts.best.score)
        if self.cuts.scoring.criterion == "error":
            return tr("Your cut gets {weight} more of the weight wrong.", weight=figure(behind))
        return tr("Your cut gains {gain} less than the best.", gain=short(behind))

    @property
    def unseen_best(self) -> int | None:
        """The feature of the best cut, if that is not on show."""
        best, shown = self.cuts.best, [along.feature for along in self.cuts.along]
        return best.feature if best and best.feature not in shown else None

    @property
    def remarks(self) -> str:
        found, parts = self.cuts, []
        if (feature := self.unseen_best) is not None:
            name = self.schema.features[feature]
            parts.append(tr("The best cut lies on another feature, “{name}”.", name=name))
        parts += [self.refusal(along) for along in found.along if along not in self.charted]
        if found.ties > 1:
            parts.append(tr("{count:,} cuts tie for the best.", count=found.ties))
        if self.rival:
            parts.append(tr("This member is no stump. A stump would take the best cut."))
        elif found.taken is found.best:
            parts.append(tr("The member took the best."))
        elif self.limits or found.taken is None:
            parts.append(self.limits or tr("The member finds no cut worth making."))
        return " ".join(parts)

    def refusal(self, along: Candidates) -> str:
        """Why there is nothing to choose along a feature, if so."""
        name = self.schema.features[along.feature]
        if along.feature not in self.cuts.offered:
            return tr("This member was not given “{name}”.", name=name)
        return "" if len(along.scores) else tr("No cut fits along “{name}”.", name=name)

    @property
    def charted(self) -> list[Candidates]:
        """The features on show that offer a choice, or else the first, to say that it does not."""
        return [a for a in self.cuts.along if not self.refusal(a)] or [self.cuts.along[0]]

    def bands(self, along: Candidates) -> tuple[str, ...]:
        """The categories at each rank, if the feature has any."""
        if (ranks := self.cuts.scoring.ranks.get(along.feature)) is None:
            return ()
        names = np.array([*self.schema.categories[along.feature], tr("gap")], dtype=object)
        return tuple(listing(names[ranks == r].tolist(), 2) for r in np.unique(ranks[ranks >= 0]))


def cut_choice(trace: Trace, lens: Lens, features: tuple[int, ...]) -> CutChoice | str:
    """Or a sentence on why there is no such choice."""
    stage, explanation, data = trace.stage(lens), explain(trace.method), trace.data
    name = explanation.member_name(stage.current)
    if not explanation.has_cuts or (scoring := explanation.scoring(stage)) is None:
        return tr("{name} makes no cuts. Pick a tree on the timeline.", name=name)
    found, step = cuts(stage, scoring, features), stage.step
    if found.best is None:
        return tr("No cut fits: these points are too few, or all alike.")
    weights = scoring.parts[1] if scoring.is_regression else scoring.parts.sum(axis=0)
    return CutChoice(
        name,
        found,
        data.schema,
        data.has_missing,
        sides_of(stage) if scoring.is_regression else data.classes,
        *_points(stage, scoring),
        np.ones(len(weights)) if scoring.is_regression else weights / weights.mean(),
        explanation.alpha_rule(trace),
        explanation.cut_limits(),
        None if step.member.trees else (explanation.learner_name(step), step.error or 0),
    )


def _points(stage: Stage, scoring: Scoring) -> tuple[str, Ints, Floats]:
    """The sentence about them, their keys and their heights."""
    trace, places = stage.trace, scoring.places
    if not trace.data.classes:
        fitted, about = (
            np.divide(*scoring.parts),
            tr("The points stand as high as what it is fitted to."),
        )
        if trace.member_kind is VALUES:
            about = tr("The points stand as high as their {name}.", name=target_name(trace.data))
        return about, np.zeros_like(places), _about_the_middle(fitted)
    keys = np.array([label.key for label in trace.data.classes])[trace.training.y[places]]
    if scoring.is_regression:
        residuals = trace.quantities(stage.current, stage.output)["residual"][places]
        return (
            tr("The points stand as high as their residuals."),
            keys,
            _about_the_middle(residuals),
        )
    return tr("Each point's area is its weight."), keys, _lanes(stage, places)


def _about_the_middle(values: Floats) -> Floats:
    return 0.5 + 0.45 * values / (np.abs(values).max() or 1)


def _lanes(stage: Stage, places: Ints) -> Floats:
    """One for each class, spread out if the points are many."""
    training = stage.trace.training
    lanes = np.searchsorted(training.classes_present, training.y[places])
    spread = ((places * 0.618034) % 1 - 0.5) * min(len(training) / 100, 0.9)
    return (lanes + 0.5 + spread) / len(training.classes_present)
