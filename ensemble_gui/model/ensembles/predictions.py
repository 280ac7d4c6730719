"""What members say about points."""

from collections.abc import Sequence

import numpy as np

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.member import Member
from ensemble_gui.model.trees.packed import node_labels
from ensemble_gui.model.trees.tree import Tree, masses_of, pack

VOTES_AT_ONCE = 30_000  # Few enough for the processor's cache.


def votes_of(members: Sequence[Member], X: Floats) -> Ints:
    """(M, n): every member's votes."""
    votes = np.empty((len(members), len(X)), dtype=np.uint8)
    stride = max(1, VOTES_AT_ONCE // (len(X) or 1))
    for start in range(0, len(members) if len(X) else 0, stride):
        some = members[start : start + stride]
        trees = [member for member in some if isinstance(member, Tree)]
        if len(trees) == len(some) > 8:
            votes[start : start + stride] = node_labels(masses_of(trees)).take(
                pack(trees).leaves(X)
            )
        else:
            votes[start : start + stride] = [member.votes(X) for member in some]
    return votes
