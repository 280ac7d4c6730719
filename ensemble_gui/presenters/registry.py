"""Every view: the question that it answers, and what an experiment must have for it to apply."""

from collections.abc import Callable
from dataclasses import dataclass

from ensemble_gui.model.ensembles.combiners import RAW_SUM, VALUE_SUM
from ensemble_gui.model.ensembles.methods import Alone
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.presenters.explanations import explain
from ensemble_gui.text.translation import phrase

Need = Callable[[Experiment], bool]


def refit(experiment: Experiment) -> bool:
    return not experiment.method.is_fixed


def classes(experiment: Experiment) -> bool:
    return experiment.target.task == "classification"


def numbers(experiment: Experiment) -> bool:
    return not classes(experiment)


def votes(experiment: Experiment) -> bool:
    """Whether each member gives an answer of its own, and not just a term of a sum."""
    return experiment.method.combiner not in (RAW_SUM, VALUE_SUM)


def ensemble(experiment: Experiment) -> bool:
    return not isinstance(experiment.method, Alone)


def pairs(experiment: Experiment) -> bool:
    return experiment.method.size > 1


def loss(experiment: Experiment) -> bool:
    """Whether the members were fitted to lower a loss that we know."""
    is_adaboost = classes(experiment) and experiment.method.is_sequential and refit(experiment)
    return is_adaboost or not votes(experiment)


def trees(experiment: Experiment) -> bool:
    return explain(experiment.method).has_trees


def cuts(experiment: Experiment) -> bool:
    return explain(experiment.method).has_cuts


@dataclass(frozen=True)
class Topic:
    title: str
    icon: str


@dataclass(frozen=True)
class Listing:
    question: str
    title: str
    widget: str  # Its module and class under `ui.views`, which is loaded only when it is opened.
    needs: tuple[Need, ...] = ()


QUESTIONS = {
    "how-good": Topic(phrase("How good is it?"), "scores"),
    "how-built": Topic(phrase("How is it built?"), "working"),
    "how-many": Topic(phrase("How many members?"), "progress"),
    "what-wrong": Topic(phrase("What goes wrong?"), "probe"),
    "which-method": Topic(phrase("Which method?"), "compare"),
    "why-works": Topic(phrase("Why does it work?"), "theory"),
}
# By the names that lesson files use.
VIEWS = {
    "scores": Listing("how-good", phrase("Scores"), "scores:ScoresView"),
    "threshold": Listing("how-good", phrase("Threshold"), "threshold:ThresholdView", (classes,)),
    "working": Listing("how-built", phrase("Working"), "working:WorkingView"),
    "cuts": Listing("how-built", phrase("Cuts"), "cuts:CutsView", (cuts,)),
    "tree": Listing("how-built", phrase("Tree"), "tree:TreeView", (trees,)),
    "features": Listing("how-built", phrase("Features"), "features:FeaturesView"),
    "curves": Listing("how-many", phrase("Curves"), "curves:CurvesView", (ensemble,)),
    "margins": Listing("how-many", phrase("Margins"), "margins:MarginsView", (classes,)),
    "findings": Listing("what-wrong", phrase("Findings"), "findings:FindingsView"),
    "points": Listing("what-wrong", phrase("Points"), "points:PointsView"),
    "probe": Listing("what-wrong", phrase("Probe"), "probe:ProbeView"),
    "heat-map": Listing("what-wrong", phrase("Heat map"), "heat_map:HeatMapView"),
    "compare": Listing("which-method", phrase("Compare"), "compare:CompareView"),
    "sweep": Listing("which-method", phrase("Sweep"), "sweep:SweepView"),
    "bias-variance": Listing(
        "which-method",
        phrase("Bias and variance"),
        "bias_variance:BiasVarianceView",
        (refit, ensemble),
    ),
    "majority": Listing(
        "why-works", phrase("Majority"), "majority:MajorityView", (classes, votes, ensemble)
    ),
    "diversity": Listing(
        "why-works", phrase("Diversity"), "diversity:DiversityView", (classes, pairs)
    ),
    "losses": Listing("why-works", phrase("Losses"), "losses:LossesView", (loss,)),
}


def offered(experiment: Experiment) -> list[str]:
    """The views whose needs it meets."""
    return [name for name, view in VIEWS.items() if all(need(experiment) for need in view.needs)]
