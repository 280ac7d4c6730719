"""The five phases of a gradient boosting round, typeset with one point's numbers."""

from collections.abc import Callable

import numpy as np

from ensemble_gui.model.arrays import Flags, Floats
from ensemble_gui.model.ensembles.gradient_boosting import GradientBoosting, GradientRound
from ensemble_gui.model.ensembles.losses import ExponentialLoss
from ensemble_gui.model.trace import Stage, Trace
from ensemble_gui.model.trees.packed import LEAF
from ensemble_gui.model.trees.tree import Tree
from ensemble_gui.presenters.formulas import HALF, Formula, Section, over, script
from ensemble_gui.presenters.tree_text import first_question
from ensemble_gui.text.formatting import figure, short, signed
from ensemble_gui.text.translation import tr


def training_loss(trace: Trace, size: int) -> float:
    """The mean of the loss that is being lowered, after so many rounds."""
    step = trace.steps[0]
    assert isinstance(step, GradientRound)
    return step.loss.value(trace.coding.encode(trace.training.y), trace.raw_scores(size))


def round_losses(stage: Stage, write: Callable[[float], str]) -> dict[str, str]:
    before, after = (training_loss(stage.trace, stage.current + d) for d in (0, 1))
    return {"before": write(before), "after": write(after)}


def factor(value: float) -> str:
    return f"({short(value)})" if value < 0 else short(value)


class RoundWorking:
    """Unless given a point's place, it follows the sampled one whose residual shrinks most."""

    write_loss: Callable[[float], str] = staticmethod(figure)

    def __init__(self, stage: Stage, place: int | None = None) -> None:
        trace, step, k = stage.trace, stage.step, stage.output
        assert isinstance(step, GradientRound)
        self.stage, self.step = stage, step
        self.before, self.after = (trace.quantities(stage.current, k, a) for a in (False, True))
        outputs = trace.predictions.outputs(np.array([stage.current]), trace.training.rows)
        self.values = outputs[0, k]
        self.sampled = (
            np.ones(len(self.values), bool) if step.times_drawn is None else step.times_drawn > 0
        )
        mended = np.abs(self.before["residual"]) - np.abs(self.after["residual"])
        mended = np.where(self.sampled, (mended / trace.training.spread).round(12), -np.inf)
        self.place = int(mended.argmax()) if place is None else place
        self.point = trace.data.tag(trace.training.rows[self.place])
        self.is_own = bool(trace.training.y[self.place] == trace.coding.outputs[k])
        self.is_exponential = isinstance(step.loss, ExponentialLoss)
        self.gamma = float(self.values[self.place])

    @property
    def name(self) -> str:
        trace = self.stage.trace
        return trace.data.classes[trace.coding.outputs[self.stage.output]].title

    @property
    def inside(self) -> Flags:
        """The sampled points in the followed one's leaf."""
        leaves = self.tree.leaves(self.stage.trace.training.X)
        return self.sampled & (leaves == leaves[self.place])

    @property
    def tree(self) -> Tree:
        return self.step.member.trees[self.stage.output]

    @property
    def method(self) -> GradientBoosting:
        method = self.stage.trace.method
        assert isinstance(method, GradientBoosting)
        return method

    def sections(self) -> tuple[Section, ...]:
        return self._so_far(), self._residuals(), self._fit(), self._leaves(), self._update()

    def columns(self) -> dict[str, tuple[Floats, Callable[[float], str]]]:
        """Of the table of training points: each heading's values, and how they are written."""
        return {
            tr("p in"): (self.before["probability"], figure),
            tr("Residual"): (self.before["residual"], signed),
            tr("Leaf"): (self.values, signed),
            tr("p out"): (self.after["probability"], figure),
        }

    def _probability(self, size: int) -> Formula:
        """How the point's F after so many rounds gives its p."""
        raw = self.stage.trace.raw_scores(size)[:, self.place]
        F, p = (
            raw[self.stage.output],
            self.step.loss.response(raw[:, None])[self.stage.output, 0],
        )
        start: Formula = (script("p", self.point), " = ")
        if len(raw) == 1:
            times = "2" * self.is_exponential
            general = over(("1",), ("1 + ", script("e", above=f"−{times}F")))
            given = over(("1",), ("1 + ", script("e", above=short(-F * (1 + self.is_exponential)))))
        elif self.is_exponential:
            parts = (1 + np.tanh(raw)) / 2
            general = over(("σ(2F)",), ("Σ σ(2F)",))
            given = over((short(parts[self.stage.output]),), (short(parts.sum()),))
        else:
            general = over((script("e", above="F"),), ("Σ ", script("e", above="F")))
            given = over((script("e", above=short(F)),), (short(np.exp(raw.clip(max=700)).sum()),))
        return (*start, general, " = ", given, f" = {short(p)}")

    def _so_far(self) -> Section:
        values = {
            "name": self.name,
            "point": self.point,
            "raw": short(self.before["raw"][self.place]),
        }
        if self.stage.current:
            sentence = tr(
                "The rounds so far give each point a raw score F, and so a probability of "
                "“{name}”. Follow point {point}, whose F is {raw}.",
                **values,
            )
        else:
            sentence = tr(
                "Every point starts at the same raw score, F = {raw}, and so the same probability "
                "of “{name}”. Follow point {point}.",
                **values,
            )
        return Section(sentence, self._predicted(self.stage.current))

    def _residuals(self) -> Section:
        r, own = script("r", self.point), {name: v[self.place] for name, v in self.before.items()}
        result = f" = {short(own['residual'])}"
        if not self.is_exponential:
            sentence = tr(
                "A residual is what p still lacks: y is 1 for “{name}”, or else 0.", name=self.name
            )
            given = f" = {int(self.is_own)} − {short(own['probability'])}"
            return Section(sentence, ((r, " = y − p", given, result),))
        sentence = tr(
            "A residual is a point's weight w, signed by y: +1 for “{name}”, or else −1.",
            name=self.name,
        )
        power = script("e", above=short(own["raw"] * (-1 if self.is_own else 1)))
        formula = (
            r,
            " = y w = y ",
            script("e", above="−yF"),
            " = " if self.is_own else " = −",
            power,
        )
        return Section(sentence, ((*formula, result),))

    def _fit(self) -> Section:
        tree, method = self.tree, self.method
        if method.library:
            fitted = tr("A tree is grown on the gradients −r and their hessians.")
        elif self.is_exponential:
            fitted = tr("A regression tree is fitted to y, with the weights w.")
        elif method.variant == "logit":
            fitted = tr("A regression tree is fitted to r / p(1 − p), with the weights p(1 − p).")
        else:
            fitted = tr("A regression tree is fitted to the residuals.")
        return Section(f"{fitted} {self._shape(tree)}")

    def _shape(self, tree: Tree) -> str:
        if len(tree.left) == 1:
            return tr("It finds no split worth making.")
        data = self.stage.trace.data
        return tr(
            "It has {leaves} leaves, and first asks whether {rule}, which gains {gain}.",
            leaves=np.count_nonzero(tree.left == LEAF),
            rule=first_question(data.schema, tree, data.X[:, tree.feature[0]]),
            gain=short(tree.gain[0]),
        )

    def _leaves(self) -> Section:
        sentence = tr(
            "Each leaf gets a value γ. Point {point}'s leaf holds {n:,} point.|"
            "Each leaf gets a value γ. Point {point}'s leaf holds {n:,} points.",
            point=self.point,
            n=int(self.inside.sum()),
        )
        remark, formula = self._own_leaf() if self.step.l2 is None else self._library_leaf()
        result = ("γ = ", *formula, f" = {short(self.gamma)}")
        return Section(f"{sentence} {remark}".strip(), (result,))

    def _library_leaf(self) -> tuple[str, Formula]:
        l2, X = self.step.l2 or 0, self.stage.trace.training.X[[self.place]]
        H = self.tree.cover[self.tree.leaves(X)[0]]
        given = over((short(-self.gamma * (H + l2)),), (f"{short(H)} + {l2:g}",))
        remark = tr("G and H are the library's sums of their gradients and hessians.")
        return remark, ("− ", over(("G",), ("H + λ",)), " = ", "− ", given)

    def _own_leaf(self) -> tuple[str, Formula]:
        r, h = (self.before[name][self.inside] for name in ("residual", "hessian"))
        general: Formula
        given: Formula
        if self.method.variant == "real":
            whole, s = self.before["hessian"][self.sampled].sum(), 1 / (2 * self.sampled.sum())
            plus, minus = (
                f"{short(h[side].sum() / whole)} + {short(s)}" for side in (r > 0, r < 0)
            )
            sides = ((script("W", sign), " + s") for sign in "+−")
            general, given = (HALF, " ln ", over(*sides)), (HALF, " ln ", over((plus,), (minus,)))
        else:
            K = len(self.stage.trace.coding.present)
            scale = () if self.step.loss.leaf_scale == 1 else (over((str(K - 1),), (str(K),)), " ")
            general = (*scale, over(("Σ r",), ("Σ w" if self.is_exponential else "Σ p(1 − p)",)))
            given = (*scale, over((short(r.sum()),), (short(h.sum()),)))
        return "", (*general, " = ", *given)

    def _update(self) -> Section:
        size, rate = self.stage.current + 1, self.step.weight
        sentence = tr(
            "F gains the leaf's value times the learning rate. The ensemble's training loss "
            "goes from {before} to {after}.",
            **round_losses(self.stage, self.write_loss),
        )
        before, after = (self._raw_text(at["raw"][self.place]) for at in (self.before, self.after))
        update = (
            script("F", self.point),
            " ← F + γ" if rate == 1 else f" ← F + {rate:g} γ",
            f" = {before} + " + f"{rate:g} × " * (rate != 1) + factor(self.gamma),
            f" = {after}",
        )
        return Section(sentence, (update, *self._predicted(size)))

    def _raw_text(self, raw: float) -> str:
        return short(raw)

    def _predicted(self, size: int) -> tuple[Formula, ...]:
        """What the point's F after so many rounds predicts."""
        return (self._probability(size),)
