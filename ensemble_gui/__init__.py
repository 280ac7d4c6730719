"""Edit points and watch ensemble classifiers decide.

The names here are the Python API, described in docs/python-api.md. Each is loaded on first use, so
that importing the package loads neither Qt nor scikit-learn.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ensemble_gui.io.examples import EXAMPLES as EXAMPLES
    from ensemble_gui.model.data.dataset import Dataset as Dataset
    from ensemble_gui.model.data.split import hold_out as hold_out
    from ensemble_gui.model.ensembles.methods import AdaBoost as AdaBoost
    from ensemble_gui.model.ensembles.methods import Bagging as Bagging
    from ensemble_gui.model.ensembles.methods import Forest as Forest
    from ensemble_gui.model.ensembles.methods import Voter as Voter
    from ensemble_gui.model.ensembles.methods import Voting as Voting
    from ensemble_gui.model.estimators import MajorityVoteClassifier as MajorityVoteClassifier
    from ensemble_gui.model.experiment import Experiment as Experiment
    from ensemble_gui.model.learners import LEARNERS as LEARNERS
    from ensemble_gui.model.lens import Lens as Lens
    from ensemble_gui.model.limits import InputError as InputError
    from ensemble_gui.model.metrics.evaluation import Evaluation as Evaluation
    from ensemble_gui.model.trace import Trace as Trace
    from ensemble_gui.model.trace import fit as fit

_HOMES = {
    "EXAMPLES": "io.examples",
    "LEARNERS": "model.learners",
    "AdaBoost": "model.ensembles.methods",
    "Bagging": "model.ensembles.methods",
    "Dataset": "model.data.dataset",
    "Evaluation": "model.metrics.evaluation",
    "Experiment": "model.experiment",
    "Forest": "model.ensembles.methods",
    "InputError": "model.limits",
    "Lens": "model.lens",
    "MajorityVoteClassifier": "model.estimators",
    "Trace": "model.trace",
    "Voter": "model.ensembles.methods",
    "Voting": "model.ensembles.methods",
    "fit": "model.trace",
    "hold_out": "model.data.split",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *_HOMES})
