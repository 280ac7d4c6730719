"""The five phases of a gradient boosting round on a numeric target, with one point's numbers."""

from collections.abc import Callable
from functools import partial

import numpy as np

from ensemble_gui.model.analysis.contributions import is_linked, raw_name
from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.ensembles.number_losses import NumberLoss, lower_quantile
from ensemble_gui.presenters.explanations.gradient_working import RoundWorking
from ensemble_gui.presenters.explanations.numbers import listed, term
from ensemble_gui.presenters.formulas import Compound, Formula, Section, over, script
from ensemble_gui.presenters.values import target_name, target_text
from ensemble_gui.text.formatting import short
from ensemble_gui.text.translation import phrase, tr

# For each loss: where F starts, and what a tree is fitted to.
WORDS = {
    "squared": (phrase("mean"), phrase("A regression tree is fitted to the residuals.")),
    "absolute": (phrase("median"), phrase("A regression tree is fitted to the residuals' signs.")),
    "huber": (
        phrase("median"),
        phrase(
            "A regression tree is fitted to the residuals, clipped at δ, the 0.9 quantile of |r|."
        ),
    ),
    "quantile": (
        phrase("{q:g} quantile"),
        phrase("A regression tree is fitted to q where r ≥ 0, or else to q − 1."),
    ),
}


class NumberWorking(RoundWorking):
    write_loss = staticmethod(short)

    @property
    def name(self) -> str:
        return target_name(self.stage.trace.data)

    @property
    def loss(self) -> NumberLoss:
        assert isinstance(self.step.loss, NumberLoss)
        return self.step.loss

    @property
    def is_linked(self) -> bool:
        return is_linked(self.stage.trace)

    @property
    def _middle(self) -> str:
        return tr(WORDS[self.method.loss][0], q=self.loss.q)

    def _text(self, value: float, is_signed: bool = False) -> str:
        return target_text(self.stage.trace.data, value, is_signed)

    def _raw_text(self, raw: float) -> str:
        return short(raw) if self.is_linked else self._text(raw)

    def _predictions(self, size: int) -> Floats:
        return self.stage.trace.fitted_members.start.link(self.stage.trace.raw_scores(size))[0]

    def columns(self) -> dict[str, tuple[Floats, Callable[[float], str]]]:
        before, after = (self._predictions(self.stage.current + d) for d in (0, 1))
        signed = partial(self._text, is_signed=True)
        return {
            tr("Before"): (before, self._text),
            tr("Residual"): (self.stage.trace.training.y - before, signed),
            tr("Leaf"): (self.values, short if self.is_linked else signed),
            tr("After"): (after, self._text),
        }

    def _predicted(self, size: int) -> tuple[Formula, ...]:
        if not self.is_linked:
            return ()
        raw = short(self.stage.trace.raw_scores(size)[0, self.place])
        link: Formula = (script("e", above="F"), " = ", script("e", above=raw))
        if raw_name(self.stage.trace) == "F":
            link = (f"g(F) = g({raw})",)
        value = self._text(self._predictions(size)[self.place])
        return ((script("ŷ", self.point), " = ", *link, f" = {value}"),)

    def _so_far(self) -> Section:
        size, trace = self.stage.current, self.stage.trace
        if self.is_linked:
            start = tr("The model's link turns F into ŷ, the prediction of {name}.", name=self.name)
        elif size:
            start = tr("The rounds so far predict {name} as F.", name=self.name)
        elif trace.method.is_fixed:
            start = tr("F starts at the same {name} for every point.", name=self.name)
        else:
            start = tr("F starts at the {middle} of {name}.", middle=self._middle, name=self.name)
        follow = tr(
            "Follow point {point}, whose {name} is {value}.",
            point=self.point,
            name=self.name,
            value=self._text(trace.training.y[self.place]),
        )
        raw = (script("F", self.point), f" = {self._raw_text(self.before['raw'][self.place])}")
        return Section(f"{start} {follow}", (raw, *self._predicted(size)))

    def _residuals(self) -> Section:
        y = self.stage.trace.training.y[self.place]
        said = self._predictions(self.stage.current)[self.place]
        formula = (
            script("r", self.point),
            " = y − ŷ" if self.is_linked else " = y − F",
            f" = {self._text(y)} − {term(self._text(said))}",
            f" = {self._text(y - said)}",
        )
        return Section(tr("A residual is what the prediction still lacks."), (formula,))

    def _fit(self) -> Section:
        r, loss = self.before["residual"], self.method.loss
        own, fitted = short(r[self.place]), short(self.before["pseudo_residual"][self.place])
        formula = {
            "absolute": f"sign(r) = sign({own})",
            "huber": f"clip(r, ±δ) = clip({own}, ±{short(self.loss.delta(r))})",
            "quantile": "q" if r[self.place] >= 0 else f"q − 1 = {self.loss.q:g} − 1",
        }.get(loss)
        sentence = f"{tr(WORDS[loss][1])} {self._shape(self.tree)}"
        return Section(sentence, ((f"{formula} = {fitted}",),) if formula else ())

    def _library_leaf(self) -> tuple[str, Formula]:
        if self.loss.has_units:
            return super()._library_leaf()
        return tr("The library interpolates in its own way."), (f"{self._middle}(r)",)

    def _own_leaf(self) -> tuple[str, Formula]:
        training, inside = self.stage.trace.training, self.inside
        r, weights = self.before["residual"][inside], training.row_weights[inside]

        def mean(name: str, values: Floats) -> tuple[Compound, Compound]:
            letters = (f"Σ {name}", "n") if (weights == 1).all() else (f"Σ w {name}", "Σ w")
            sums = short(float(weights @ values)), short(weights.sum())
            return over(letters[:1], letters[1:]), over(sums[:1], sums[1:])

        if self.method.loss == "squared":
            general, given = mean("r", r)
            return "", (general, " = ", given)
        if self.method.loss == "huber":
            m, delta = lower_quantile(r, 0.5, weights), self.loss.delta(self.before["residual"])
            general, given = mean("clip(r − m, ±δ)", (r - m).clip(-delta, delta))
            remark = tr("m is the median of their residuals.")
            return remark, ("m + ", general, f" = {short(m)} + ", given)
        remark = tr("Between two residuals, the lower is taken.")
        values = listed([*map(short, np.sort(r))])
        return remark, (f"{self._middle}(r) = {self._middle}({values})",)
