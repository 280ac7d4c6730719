"""Every cut that a member could have made first, scored as the member scores them."""

from dataclasses import dataclass, replace

import numpy as np

from ensemble_gui.model.analysis.cut_scoring import Scoring
from ensemble_gui.model.arrays import Flags, Floats, Ints
from ensemble_gui.model.data.encoding import slots
from ensemble_gui.model.progress import report
from ensemble_gui.model.trace import Stage
from ensemble_gui.model.trees.packed import LEAF, NUMERIC, CategoryRanks
from ensemble_gui.model.trees.tree import Tree, midpoint

SAME = 1e-9  # Scores tie within this share of the best.


@dataclass(frozen=True, eq=False)
class Cut:
    tree: Tree  # Whose first question it is.
    values: Floats  # Of its feature, or their ranks, at the points that count.
    is_left: Flags
    score: float
    error: float | None  # If each side takes its heaviest class. None in a regression.
    favoured: Ints  # On the left, and on the right.

    @classmethod
    def of(cls, scoring: Scoring, tree: Tree, values: Floats, is_left: Flags) -> "Cut":
        sides = scoring.parts @ np.column_stack([is_left, ~is_left])
        error = None if scoring.is_regression else float(scoring.errors(*sides.T))
        score = float(scoring.scores(*sides.T))
        return cls(tree, values, is_left, score, error, scoring.favoured(sides))

    @property
    def feature(self) -> int:
        return int(self.tree.feature[0])


@dataclass(frozen=True, eq=False)
class Candidates:
    """The cuts along one feature, in order. One at −∞ parts the missing values from the rest."""

    scoring: Scoring
    feature: int
    values: Floats  # Of the points that count: numbers, or else their categories' ranks.
    thresholds: Floats
    missing_left: Flags  # Missing values take whichever side scores better.
    scores: Floats

    def cut(self, index: int) -> Cut:
        threshold, missing_left, known = self.thresholds[index], self.missing_left[index], None
        if (ranks := self.scoring.ranks.get(self.feature)) is not None:
            missing_left = missing_left if np.isnan(ranks[-1]) else ranks[-1] <= threshold
            known = CategoryRanks(np.array([0, NUMERIC, NUMERIC]), np.append(ranks[:-1], np.nan))
        tree = Tree(
            feature=np.array([self.feature, 0, 0]),
            threshold=np.array([threshold, np.nan, np.nan]),
            left=np.array([1, LEAF, LEAF]),
            right=np.array([2, LEAF, LEAF]),
            value=np.zeros((1, 3)),
            cover=np.zeros(3),
            gain=np.zeros(3),
            missing_left=np.array([missing_left, False, False]),
            category_ranks=known,
        )
        is_left = np.where(np.isnan(self.values), missing_left, self.values <= threshold)
        return Cut.of(self.scoring, tree, self.values, is_left)

    def index_of(self, cut: Cut) -> int | None:
        """Of the candidate that parts the known values as this cut does, if one does."""
        if cut.feature != self.feature:
            return None
        is_known = ~np.isnan(self.values)
        sides = [self.values[is_known & side] for side in (cut.is_left, ~cut.is_left)]
        low, high = sorted(sides, key=lambda side: side.min(initial=np.inf))
        if len(high):
            found = (low.max() <= self.thresholds) & (self.thresholds < high.min())
        else:
            found = np.isinf(self.thresholds)
        return int(found.argmax()) if found.any() else None


def candidates(scoring: Scoring, feature: int, values: Floats) -> Candidates:
    """From the feature's values at the points that count."""
    if (ranks := scoring.ranks.get(feature)) is not None:
        values = ranks[slots(values, len(ranks) - 1)]
    is_missing = np.isnan(values)
    order = np.argsort(values)[: np.count_nonzero(~is_missing)]
    ordered = values[order]
    parts = np.vstack([scoring.parts, np.ones(len(values))])  # The last row counts points.
    ends = np.flatnonzero(ordered[1:] > ordered[:-1])
    thresholds = midpoint(ordered[ends], ordered[ends + 1])
    # From both ends, as a difference would lose light points beside heavy ones.
    below = parts[:, order].cumsum(axis=1)[:, ends]
    above = parts[:, order[::-1]].cumsum(axis=1)[:, ::-1][:, ends + 1]

    def merits(left: Floats, right: Floats) -> Floats:
        is_allowed = np.minimum(left[-1], right[-1]) >= scoring.leaf_size
        return np.where(is_allowed, scoring.sign * scoring.scores(left[:-1], right[:-1]), -np.inf)

    gaps = parts[:, is_missing].sum(axis=1, keepdims=True)
    merit, missing_left = merits(below, above + gaps), np.zeros(len(ends), dtype=bool)
    if is_missing.any() and len(order):
        other, alone = merits(below + gaps, above), merits(gaps, parts[:, order].sum(1)[:, None])
        missing_left = np.append(True, other > merit + SAME * np.abs(other.clip(min=-1e300)))
        thresholds, merit = np.append(-np.inf, thresholds), np.append(alone, np.fmax(merit, other))
    kept = merit > -np.inf
    scores = scoring.sign * merit[kept]
    return Candidates(scoring, feature, values, thresholds[kept], missing_left[kept], scores)


@dataclass(frozen=True, eq=False)
class Cuts:
    scoring: Scoring
    along: tuple[Candidates, ...]  # The features that were asked for.
    offered: tuple[int, ...]  # The features that the member was fitted on.
    best: Cut | None = None  # On any of those. Of several as good, it is the member's own.
    ties: int = 0  # How many score as well, with itself.
    taken: Cut | None = None  # The member's first, if it makes one.

    def is_best(self, score: Floats | float) -> Flags:
        """Whether a score is as good as the best, or better."""
        assert self.best
        lead = self.scoring.sign * (np.asarray(score) - self.best.score)
        return lead >= -SAME * self.best.score


def cuts(stage: Stage, scoring: Scoring, features: tuple[int, ...]) -> Cuts:
    X, step = stage.trace.training.X, stage.step
    offered = step.columns or tuple(range(X.shape[1]))

    def along(feature: int) -> Candidates:
        return candidates(scoring, feature, X[scoring.places, feature])

    found = Cuts(scoring, tuple(map(along, features)), offered)
    shown = dict(zip(features, found.along, strict=True))
    leaders: dict[int, Floats] = {}  # Each feature's best scores.
    for number, feature in enumerate(offered):
        report(number / len(offered), "scoring-cuts")
        if len(merits := scoring.sign * (shown.get(feature) or along(feature)).scores):
            leaders[feature] = merits[merits >= merits.max() - SAME * abs(merits.max())]
    if not leaders:
        return found

    top = max(merits.max() for merits in leaders.values())
    least = top - SAME * abs(top)
    first = along(min(feature for feature, merits in leaders.items() if merits.max() >= least))
    best = first.cut(int((scoring.sign * first.scores >= least).argmax()))
    ties = sum(np.count_nonzero(merits >= least) for merits in leaders.values())
    found = replace(found, best=best, ties=int(ties))
    if not step.member.trees or (tree := step.member.trees[stage.output]).left[0] == LEAF:
        return found
    values = X[scoring.places, tree.feature[0]]
    taken = Cut.of(scoring, tree, values, tree.goes_left(0, values))
    return replace(found, best=taken if found.is_best(taken.score) else best, taken=taken)
