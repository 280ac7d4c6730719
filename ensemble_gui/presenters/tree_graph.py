"""A tree member's shape, with the words and counts of its nodes."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from ensemble_gui.model.analysis.contributions import is_linked, raw_name
from ensemble_gui.model.arrays import Flags, Floats, Ints
from ensemble_gui.model.data.schema import Schema
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.member_kind import INCREMENTS, VALUES, VOTES
from ensemble_gui.model.targets.classes import Label
from ensemble_gui.model.trace import Stage, Trace
from ensemble_gui.model.trees.packed import LEAF
from ensemble_gui.model.trees.tree import Tree
from ensemble_gui.presenters.explanations import explain
from ensemble_gui.presenters.pictures import sides_of
from ensemble_gui.presenters.tree_text import path_to, rule_text, worded
from ensemble_gui.presenters.values import GAP, target_name, target_spread, units_text
from ensemble_gui.text.formatting import short, signed
from ensemble_gui.text.translation import phrase, tr


@dataclass(frozen=True, eq=False)
class TreeGraph:
    name: str
    tree: Tree
    worded: Tree  # With its thresholds as they are written.
    schema: Schema
    has_missing: Flags  # For each feature.
    classes: tuple[Label, ...]  # Of a regression tree: what its values count against, and for.
    counts: Ints  # (K, nodes): the sample's points, with repeats.
    parent: Ints  # LEAF at the root.
    depth: Ints
    order: Ints  # From left to right, with every node between its two subtrees.
    leaves: Ints  # How many lie under each node.
    is_regression: bool
    gradients: Floats | None  # A library's G at each node, where the tree's cover is H.
    note: str
    origin: float  # The value of a regression tree that favours neither side,
    write: Callable[[float], str]  # and how its values are written.

    @property
    def _favoured(self) -> Ints:
        return (self.tree.value[0] > self.origin) * 1 if self.is_regression else self.tree.labels

    @property
    def summary(self) -> str:
        return tr(
            "{name} has {n:,} leaf, at depth {depth}.|{name} has {n:,} leaves, to depth {depth}.",
            name=self.name,
            n=int(self.leaves[0]),
            depth=self.depth.max(),
        )

    def key(self, node: int) -> int:
        """Of the class that the node favours."""
        return self.classes[self._favoured[node]].key

    def branch_to(self, node: int) -> tuple[bool, ...]:
        """The answer to each question on the way."""
        path = path_to(self.tree, node)[1:]
        return tuple((self.tree.left[self.parent[path]] == path).tolist())

    def end_of(self, branch: tuple[bool, ...]) -> int:
        """The node that these answers lead to, or a leaf on the way."""
        node = 0
        for is_yes in branch:
            if self.tree.left[node] != LEAF:
                node = int((self.tree.left if is_yes else self.tree.right)[node])
        return node

    def by_key(self, nodes: Ints) -> dict[int, Ints]:
        sides = self._favoured[nodes]
        return {self.classes[c].key: nodes[sides == c] for c in np.unique(sides).tolist()}

    def text(self, node: int) -> str:
        tree = self.tree
        if tree.left[node] != LEAF:
            return rule_text(self.schema, self.worded, node)
        return (
            self.write(tree.value[0, node])
            if self.is_regression
            else self.classes[tree.labels[node]].title
        )

    def answer(self, node: int) -> str:
        """On the branch that leads to it."""
        tree, split = self.tree, self.parent[node]
        is_yes = tree.left[split] == node
        takes_missing = self.has_missing[tree.feature[split]] and tree.missing_left[split] == is_yes
        return (tr("yes") if is_yes else tr("no")) + f" {GAP}" * bool(takes_missing)

    def figures(self, node: int) -> str:
        """For a regression tree, in place of the classes' counts."""
        parts = [f"n {self.counts[:, node].sum():,}"]
        if self.tree.left[node] != LEAF:
            parts.append(tr("gain {value}", value=short(self.tree.gain[node], 3)))
        if self.gradients is not None:
            parts += [f"G {short(self.gradients[node], 3)}", f"H {short(self.tree.cover[node], 3)}"]
        return "  ".join(parts)


def tree_graph(trace: Trace, lens: Lens) -> TreeGraph | str:
    """The current member's tree, or a sentence if it is one of a mixture and no tree."""
    stage, training = trace.stage(lens), trace.training
    step, name = stage.step, explain(trace.method).member_name(stage.current)
    if not step.member.trees:
        return tr("{name} is no tree. Pick one that is on the timeline.", name=name)
    tree, l2 = step.member.trees[stage.output], getattr(step, "l2", None)
    if not getattr(getattr(step, "loss", None), "has_units", True):
        l2 = None  # The library gives each leaf a quantile.
    classes, size = trace.target.width, len(tree.left)
    gradients = -tree.value[0] * (tree.cover + (l2 or 0))
    cells = trace.target.strata(training.y) * np.intp(size) + tree.leaves(training.X)
    counts = np.bincount(cells, stage.step.times_drawn, classes * size).astype(np.intp)
    counts = counts.reshape(classes, size)

    levels = [np.array([0])]  # Of the nodes that split.
    while len(splits := levels[-1][tree.left[levels[-1]] != LEAF]):
        levels[-1:] = splits, np.concatenate([tree.left[splits], tree.right[splits]])
    levels.pop()
    spans = np.ones(size, dtype=np.intp)
    for splits in reversed(levels):
        left, right = tree.left[splits], tree.right[splits]
        spans[splits] += spans[left] + spans[right]
        counts[:, splits] = counts[:, left] + counts[:, right]
        gradients[splits] = gradients[left] + gradients[right]
    parent, depth, start = np.full(size, LEAF), np.zeros_like(spans), np.zeros_like(spans)
    for splits in levels:
        left, right = tree.left[splits], tree.right[splits]
        parent[left] = parent[right] = splits
        depth[left] = depth[right] = depth[splits] + 1
        start[left], start[right] = start[splits], start[splits] + spans[left] + 1
    order = start + np.where(tree.left == LEAF, 0, spans[tree.left])
    note, kind = _note(stage, l2), trace.member_kind
    spread = 0 if is_linked(trace) else target_spread(trace.data)
    in_units = partial(units_text, spread, is_signed=kind is INCREMENTS)
    if trace.data.has_missing[tree.feature[tree.left != LEAF]].any():
        note += " " + tr("A gap takes the branch marked ?.")
    layout = counts, parent, depth, order, (spans + 1) // 2
    known = None if l2 is None else gradients
    return TreeGraph(
        name,
        tree,
        worded(tree, trace.data.X),
        trace.data.schema,
        trace.data.has_missing,
        trace.data.classes if kind is VOTES else sides_of(stage),
        *layout,
        kind is not VOTES,
        known,
        note,
        float(training.y.mean()) if kind is VALUES else 0,
        signed if trace.data.classes else in_units,
    )


def _note(stage: Stage, l2: float | None) -> str:
    trace, name = stage.trace, target_name(stage.trace.data)
    is_fixed, counts = (
        trace.method.is_fixed,
        tr("A node counts the points of the tree's own sample."),
    )
    if is_fixed:
        counts = tr("Counts are of the training points here.")
    if trace.member_kind is VOTES:
        return counts
    if trace.member_kind is VALUES:
        return counts + " " + tr("A leaf's value is its prediction of {name}.", name=name)
    if trace.data.classes:
        name = sides_of(stage)[1].title
        own = phrase("A leaf's value counts towards “{name}”, before the learning rate.")
        opened = phrase("A leaf's value is added towards “{name}”.")
    else:
        name = raw_name(trace)
        own = phrase("A leaf's value, times the learning rate, is added to the predicted {name}.")
        opened = phrase("A leaf's value is added to the predicted {name}.")
    if is_fixed:
        return f"{counts} {tr(opened, name=name)}"
    formula = "" if l2 is None else " " + tr("It is −G / (H + λ), with λ = {l2:g}.", l2=l2)
    return tr(own, name=name) + formula
