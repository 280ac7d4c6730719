"""Members and a rule: the one shape that all four methods take."""

from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.arrays import Flags, Floats, Ints
from ensemble_gui.model.decision import Decider, Threshold
from ensemble_gui.model.ensembles.bayes_rules import Opinions
from ensemble_gui.model.ensembles.combiners import Combiner, vote_shares
from ensemble_gui.model.ensembles.predictions import votes_of
from ensemble_gui.model.member import Member

POSTERIORS_AT_ONCE = 4_000_000  # Bounds the memory that scoring takes.


@dataclass(frozen=True, eq=False)
class Ensemble:
    members: tuple[Member, ...]
    weights: Floats  # From `whole_weights`.
    rule: Combiner
    class_count: int
    priors: Floats | None = None  # Equal, if not given.
    stacker: Member | None = None
    threshold: Threshold | None = None

    @property
    def decider(self) -> Decider:
        return Decider(self.rule.needs_majority, self.threshold)

    def scores(self, X: Floats, heard: Flags | None = None) -> Floats:
        """(K, n) class scores from 0 to 1. `heard`, (M, n), limits who has a say on each point."""
        if self.rule.counts_votes:
            votes = votes_of(self.members, X)
            return vote_shares(votes, self.weights, self.class_count, len(X), heard)
        batch = max(1, POSTERIORS_AT_ONCE // (len(self.members) * self.class_count))
        parts = [slice(start, start + batch) for start in range(0, len(X) or 1, batch)]
        return np.hstack(
            [
                self.combined(self._posteriors(X[part]), None if heard is None else heard[:, part])
                for part in parts
            ]
        )

    def combined(self, posteriors: Floats, heard: Flags | None = None) -> Floats:
        """The scores for the members' (M, K, n) posteriors, under a rule that reads them."""
        assert self.rule.shares
        return self.rule.shares(self._opinions(posteriors, heard))

    def textbook_scores(self, X: Floats) -> Floats:
        """(K, n) scores as the rule's formula gives them, which need not sum to 1."""
        if self.rule.textbook is None:
            return self.scores(X)
        return self.rule.textbook(self._opinions(self._posteriors(X), None))

    def predict(self, X: Floats) -> Ints:
        """The index of the class decided for each point, or K where it is rejected."""
        return self.decider(self.scores(X))

    def _posteriors(self, X: Floats) -> Floats:
        return np.array([member.posteriors(X) for member in self.members])

    def _opinions(self, posteriors: Floats, heard: Flags | None) -> Opinions:
        if heard is None:
            heard = np.ones((len(posteriors), 1), dtype=bool)
        equal = np.full(self.class_count, 1 / self.class_count)
        priors = equal if self.priors is None else self.priors
        return Opinions(posteriors, heard[:, None], self.weights, priors[:, None], self.stacker)
