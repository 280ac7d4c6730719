"""Short ways to make data and fit it."""

import numpy as np

from ensemble_gui.io.examples import EXAMPLES, OPENING
from ensemble_gui.model.analysis.planes import Plane
from ensemble_gui.model.analysis.regions import Viewport, regions
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.sample import Sample
from ensemble_gui.model.data.training_set import TrainingSet
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.progress import final
from ensemble_gui.model.trace import fit


def on_a_line(x, labels):
    return Dataset.of(np.column_stack([x, np.zeros(len(x))]), labels)


def clouds(classes=2, size=90, features=2, seed=0):
    """Overlapping classes with no two values alike."""
    rng = np.random.default_rng(seed)
    y = np.arange(size) % classes
    centres = rng.normal(0, 1.2, (classes, features))
    return Dataset.of(centres[y] + rng.normal(size=(size, features)), y)


def fitted(data, method, seed=0, **settings):
    return fit(Experiment(data, method, seed, **settings))


def lone(learner, data):
    return learner.fit(Sample.everything(TrainingSet.of(data)), np.random.default_rng(0))


def viewport_of(data, width=37, height=29, axes=(0, 1)):
    low, high = data.X.min(axis=0), data.X.max(axis=0)
    pad = (high - low) / 4 + (high == low)
    x_range, y_range = ((low[j] - pad[j], high[j] + pad[j]) for j in axes)
    return Viewport(x_range, y_range, width, height, Plane(axes, tuple(data.X[0])))


def picture(trace, lens, viewport):
    return final(regions(trace, lens, viewport))


def pixel_centres(viewport):
    grid = viewport.grid()
    return grid.points(*np.indices(grid.shape).reshape(2, -1))


def example(name=OPENING, **changes):
    experiment = EXAMPLES[name].experiment()
    return fit(experiment.using(experiment.method.but(**changes)))
