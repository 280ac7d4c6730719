"""Fitted classifiers, reduced to plain arrays where their shape allows."""

from dataclasses import dataclass

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.decision import decide


class Member:
    """One fitted classifier. It scores all K classes, even those it never saw."""

    def posteriors(self, X: Floats) -> Floats:
        """(K, n) class probabilities."""
        raise NotImplementedError

    def votes(self, X: Floats) -> Ints:
        return decide(self.posteriors(X))

    def widened(self, columns: Ints, width: int) -> "Member":
        """This member, fitted on these columns, as one that takes all `width` features."""
        return SubspaceMember(self, columns)


@dataclass(frozen=True, eq=False)
class SubspaceMember(Member):
    """A member that sees only some of the features."""

    inner: Member
    columns: Ints

    def posteriors(self, X: Floats) -> Floats:
        return self.inner.posteriors(X[:, self.columns])
