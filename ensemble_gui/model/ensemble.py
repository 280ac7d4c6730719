"""Members and a rule: the one shape that all four methods take."""

from dataclasses import dataclass

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.decision import decide
from ensemble_gui.model.members import Member
from ensemble_gui.model.rules import Rule, average, vote_shares


@dataclass(frozen=True, eq=False)
class Ensemble:
    members: tuple[Member, ...]
    weights: Floats  # From `whole_weights`.
    rule: Rule
    class_count: int

    def scores(self, X: Floats) -> Floats:
        """(K, n) class scores."""
        if self.rule.counts_votes:
            votes = (member.votes(X) for member in self.members)
            return vote_shares(votes, self.weights, self.class_count, len(X))
        posteriors = (member.posteriors(X) for member in self.members)
        return average(posteriors, self.weights, self.class_count, len(X))

    def predict(self, X: Floats) -> Ints:
        """The index of the class decided for each point."""
        return decide(self.scores(X))
