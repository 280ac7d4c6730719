"""The five phases of a gradient boosting round, typeset with one point's numbers."""

import numpy as np

from ensemble_gui.model.ensembles.gradient_boosting import GradientBoosting, GradientRound
from ensemble_gui.model.ensembles.losses import ExponentialLoss
from ensemble_gui.model.trace import Stage, Trace
from ensemble_gui.model.trees.packed import LEAF
from ensemble_gui.model.trees.tree import Tree
from ensemble_gui.presenters.formulas import HALF, Formula, Over, Script, Section
from ensemble_gui.presenters.tree_text import first_question
from ensemble_gui.text.formatting import figure, short
from ensemble_gui.text.translation import tr


def training_loss(trace: Trace, size: int) -> float:
    """The mean of the loss that is being lowered, after so many rounds."""
    step = trace.steps[0]
    assert isinstance(step, GradientRound)
    return step.loss.value(trace.coding.encode(trace.training.y), trace.raw_scores(size))


def round_losses(stage: Stage) -> dict[str, str]:
    before, after = (training_loss(stage.trace, stage.current + d) for d in (0, 1))
    return {"before": figure(before), "after": figure(after)}


def _factor(value: float) -> str:
    return f"({short(value)})" if value < 0 else short(value)


class RoundWorking:
    """It follows the sampled point whose residual the round shrinks most."""

    def __init__(self, stage: Stage) -> None:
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
        self.place = int(np.where(self.sampled, mended.round(12), -np.inf).argmax())
        self.point = trace.data.tag(trace.training.rows[self.place])
        self.name = trace.data.classes[trace.coding.outputs[k]].title
        self.is_own = bool(trace.training.y[self.place] == trace.coding.outputs[k])
        self.is_exponential = isinstance(step.loss, ExponentialLoss)
        self.gamma = float(self.values[self.place])

    @property
    def tree(self) -> Tree:
        return self.step.member.trees[self.stage.output]

    @property
    def method(self) -> GradientBoosting:
        method = self.stage.trace.method
        assert isinstance(method, GradientBoosting)
        return method

    def sections(self) -> tuple[Section, ...]:
        return self._probabilities(), self._residuals(), self._fit(), self._leaves(), self._update()

    def _probability(self, size: int) -> Formula:
        """How the point's F after so many rounds gives its p."""
        raw = self.stage.trace.raw_scores(size)[:, self.place]
        F, p = (
            raw[self.stage.output],
            self.step.loss.response(raw[:, None])[self.stage.output, 0],
        )
        start: Formula = (Script("p", self.point), " = ")
        if len(raw) == 1:
            times = "2" * self.is_exponential
            general = Over(("1",), ("1 + ", Script("e", above=f"−{times}F")))
            given = Over(("1",), ("1 + ", Script("e", above=short(-F * (1 + self.is_exponential)))))
        elif self.is_exponential:
            parts = (1 + np.tanh(raw)) / 2
            general = Over(("σ(2F)",), ("Σ σ(2F)",))
            given = Over((short(parts[self.stage.output]),), (short(parts.sum()),))
        else:
            general = Over((Script("e", above="F"),), ("Σ ", Script("e", above="F")))
            given = Over((Script("e", above=short(F)),), (short(np.exp(raw.clip(max=700)).sum()),))
        return (*start, general, " = ", given, f" = {short(p)}")

    def _probabilities(self) -> Section:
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
        return Section(sentence, (self._probability(self.stage.current),))

    def _residuals(self) -> Section:
        r, own = Script("r", self.point), {name: v[self.place] for name, v in self.before.items()}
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
        power = Script("e", above=short(own["raw"] * (-1 if self.is_own else 1)))
        formula = (
            r,
            " = y w = y ",
            Script("e", above="−yF"),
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
        leaves = self.tree.leaves(self.stage.trace.training.X)
        inside = self.sampled & (leaves == leaves[self.place])
        r, h = (self.before[name][inside] for name in ("residual", "hessian"))
        sentence = tr(
            "Each leaf gets a value γ. Point {point}'s leaf holds {n:,} point.|"
            "Each leaf gets a value γ. Point {point}'s leaf holds {n:,} points.",
            point=self.point,
            n=len(r),
        )
        general: Formula
        given: Formula
        if (l2 := self.step.l2) is not None:
            H = self.tree.cover[leaves[self.place]]
            sentence += " " + tr("G and H are the library's sums of their gradients and hessians.")
            general = ("− ", Over(("G",), ("H + λ",)))
            given = ("− ", Over((short(-self.gamma * (H + l2)),), (f"{short(H)} + {l2:g}",)))
        elif self.method.variant == "real":
            whole, s = self.before["hessian"][self.sampled].sum(), 1 / (2 * self.sampled.sum())
            plus, minus = (
                f"{short(h[side].sum() / whole)} + {short(s)}" for side in (r > 0, r < 0)
            )
            sides = ((Script("W", sign), " + s") for sign in "+−")
            general, given = (HALF, " ln ", Over(*sides)), (HALF, " ln ", Over((plus,), (minus,)))
        else:
            K = len(self.stage.trace.coding.present)
            scale = () if self.step.loss.leaf_scale == 1 else (Over((str(K - 1),), (str(K),)), " ")
            general = (*scale, Over(("Σ r",), ("Σ w" if self.is_exponential else "Σ p(1 − p)",)))
            given = (*scale, Over((short(r.sum()),), (short(h.sum()),)))
        return Section(sentence, (("γ = ", *general, " = ", *given, f" = {short(self.gamma)}"),))

    def _update(self) -> Section:
        size, rate = self.stage.current + 1, self.step.weight
        sentence = tr(
            "F gains the leaf's value times the learning rate. The ensemble's training loss "
            "goes from {before} to {after}.",
            **round_losses(self.stage),
        )
        before, after = (short(at["raw"][self.place]) for at in (self.before, self.after))
        update = (
            Script("F", self.point),
            " ← F + γ" if rate == 1 else f" ← F + {rate:g} γ",
            f" = {before} + " + f"{rate:g} × " * (rate != 1) + _factor(self.gamma),
            f" = {after}",
        )
        return Section(sentence, (update, self._probability(size)))
