"""A member: one fitted part of an ensemble."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.data.encoding import Encoding
from ensemble_gui.model.decision import decide

if TYPE_CHECKING:
    from ensemble_gui.model.trees.tree import Tree


class Member:
    """A function h that gives each point some real numbers.

    A classifier's are its posteriors for all K classes, even those it never saw. A boosting
    round's are raw scores.
    """

    def outputs(self, X: Floats) -> Floats:
        """(outputs, n)"""
        raise NotImplementedError

    def votes(self, X: Floats) -> Ints:
        """A classifier's own decisions."""
        return decide(self.outputs(X))

    @property
    def name(self) -> str:
        """Of its class, if it is another library's object."""
        return ""

    @property
    def peak(self) -> float:
        """No output is further from 0 than this."""
        return 1.0

    @property
    def trees(self) -> tuple["Tree", ...]:
        """The trees whose values, one after another, are its outputs. Empty if it has none."""
        return ()

    def widened(self, columns: Ints, width: int) -> "Member":
        """This member, fitted on these columns, as one that takes all `width` features."""
        return SubspaceMember(self, columns)


@dataclass(frozen=True, eq=False)
class SubspaceMember(Member):
    """A member that sees only some of the features."""

    inner: Member
    columns: Ints

    def outputs(self, X: Floats) -> Floats:
        return self.inner.outputs(X[:, self.columns])


@dataclass(frozen=True, eq=False)
class EncodedMember(Member):
    """A member that sees categories and missing values as plain numbers."""

    inner: Member
    encoding: Encoding

    def outputs(self, X: Floats) -> Floats:
        return self.inner.outputs(self.encoding(X))

    def votes(self, X: Floats) -> Ints:
        return self.inner.votes(self.encoding(X))
