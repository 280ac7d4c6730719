"""What an ensemble's members give it. A method knows this before it is fitted."""

from enum import Enum

from ensemble_gui.model.arrays import Floats


class MemberKind(Enum):
    VOTES = "votes"  # Each is a classifier, which is right or wrong on its own.
    VALUES = "values"  # Each predicts a number on its own.
    INCREMENTS = "increments"  # Each adds to a raw score, and predicts nothing on its own.

    def tree_count(self, outputs: int) -> int:
        """How many trees a member of so many outputs is made of."""
        return outputs if self is INCREMENTS else 1

    def tree_importances(self, weights: Floats, gains: Floats) -> Floats:
        """A tree that predicts counts by its weight. Increments count by their dwindling gain."""
        return gains if self is INCREMENTS else weights * (gains > 0)


VOTES, VALUES, INCREMENTS = MemberKind
