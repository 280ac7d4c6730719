"""The guess that needs no features, against which a model's scores are read."""

from functools import cached_property

from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.metrics.evaluation import Evaluation
from ensemble_gui.model.targets.base import Values


class ConstantGuess(Evaluation):
    """Gives every point the training points' mean, or their classes' shares and the commonest."""

    @cached_property
    def scores(self) -> Floats:
        data = self.stage.trace.data
        y = data.y[~data.held_out]
        usual = self.target.priors(y, None) if data.classes else y.mean(keepdims=True)
        return usual[:, None].repeat(len(self.rows), axis=1)

    @cached_property
    def decisions(self) -> Values:
        return self.scores.argmax(axis=0) if self.stage.trace.data.classes else self.scores[0]
