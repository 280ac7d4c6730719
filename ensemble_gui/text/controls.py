"""How each setting is labelled and offered in a form."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ensemble_gui.text.titles import RULES
from ensemble_gui.text.translation import phrase


@dataclass(frozen=True, eq=False)
class Control:
    label: str
    tip: str
    slider: bool = False
    zero: str = ""  # What 0 stands for, when it is not a quantity.
    choices: Mapping[str, str] = field(default_factory=dict)  # Value to label.
    more: bool = False  # Tucked under "More".
    rare: tuple[str, ...] = ()  # Choices that are in a list of their own there,
    rare_label: str = ""  # by this name.


_LEAVES = phrase("The most leaves that a tree may have.")
# By a setting's name, or by "kind.name" where kinds mean different things by it.
CONTROLS = {
    "rule": Control(
        phrase("Rule"),
        phrase("How the members' answers become one. Changing it refits no member."),
        choices={name: title for name, (title, _) in RULES.items()},
        rare=("product", "sum", "max", "min", "median", "stacking"),
        rare_label=phrase("Rarer rule"),
    ),
    "voters": Control(phrase("Members"), phrase("The learners whose answers are combined.")),
    "weighting": Control(
        phrase("Weights"),
        phrase("Where the members' weights come from. Test points never have a say in them."),
        choices={
            "equal": phrase("Equal"),
            "typed": phrase("Typed"),
            "validation": phrase("Validation accuracy"),
        },
        more=True,
    ),
    "class_weights": Control(
        phrase("Class weights"),
        phrase(
            "Balanced makes every class count as much in training, however few its points. A rare "
            "class is then found more often, at the price of false alarms."
        ),
        choices={"equal": phrase("Equal"), "balanced": phrase("Balanced")},
        more=True,
    ),
    "calibrate": Control(
        phrase("Calibrate"),
        phrase(
            "Softens or sharpens each member's probabilities to match how often it is "
            "right, so that unlike learners can be compared."
        ),
        more=True,
    ),
    "bagging.learner": Control(
        phrase("Learner"),
        phrase("The kind of learner fitted to each sample. Unstable ones gain most."),
    ),
    "adaboost.learner": Control(
        phrase("Learner"),
        phrase("The kind of learner fitted in every round. Weak ones boost best."),
    ),
    "alone.learner": Control(phrase("Learner"), phrase("The kind of learner that is fitted.")),
    "Voter.learner": Control(phrase("Learner"), phrase("This member's kind.")),
    "members": Control(
        phrase("Members"), phrase("How many samples, each with its member."), slider=True
    ),
    "sampling": Control(phrase("Samples"), phrase("How each member's training points are chosen.")),
    "attributes": Control(
        phrase("Features per member"),
        phrase("Each member sees only so many features, drawn at random: a random subspace."),
        zero=phrase("All"),
        more=True,
    ),
    "vary": Control(
        phrase("Draw parameters"), phrase("Each member draws its own depth, k or C."), more=True
    ),
    "ranges": Control(phrase("Ranges"), phrase("What the parameters are drawn from."), more=True),
    "mixed_with": Control(
        phrase("Mixed with"),
        phrase("Other kinds of member, which take turns with the first."),
        more=True,
    ),
    "weights": Control(
        phrase("Member weights"),
        phrase("Each member's say. Members beyond the list have 1."),
        more=True,
    ),
    "trees": Control(phrase("Trees"), phrase("More trees give a steadier result."), slider=True),
    "depth": Control(
        phrase("Depth"),
        phrase("The most questions a tree may ask in a row. Deeper trees follow the noise too."),
        zero=phrase("No limit"),
    ),
    "features_per_split": Control(
        phrase("Features per split"),
        phrase(
            "How many features, drawn at random, each split may choose from. Fewer make the trees"
            " differ more. Auto is the square root of their number, or a third of it for a "
            "numeric target, rounded down."
        ),
        zero=phrase("Auto"),
    ),
    "leaf_size": Control(
        phrase("Leaf size"),
        phrase("The fewest distinct points a leaf may hold. Larger leaves give a smoother fit."),
        more=True,
    ),
    "criterion": Control(
        phrase("Criterion"),
        phrase("The measure of mixed classes that each split reduces."),
        choices={"gini": phrase("Gini"), "entropy": phrase("Entropy")},
        more=True,
    ),
    "extra": Control(
        phrase("Extra trees"),
        phrase("Extremely randomised trees: each sees every point, and cuts at random places."),
        more=True,
    ),
    "rounds": Control(phrase("Rounds"), phrase("Each round adds one member."), slider=True),
    "rate": Control(
        phrase("Learning rate"),
        phrase(
            "Multiplies every α. Below 1, weights shift more gently and more rounds are needed."
        ),
        more=True,
    ),
    "weight": Control(
        phrase("Weight"), phrase("How much this member's say counts beside the others'.")
    ),
    "depth_from": Control(phrase("Depth from"), phrase("The least depth drawn.")),
    "depth_to": Control(phrase("Depth to"), phrase("The greatest depth drawn.")),
    "k_from": Control(phrase("k from"), phrase("The fewest neighbours drawn.")),
    "k_to": Control(phrase("k to"), phrase("The most neighbours drawn.")),
    "c_from": Control(phrase("C from"), phrase("The least C drawn.")),
    "c_to": Control(phrase("C to"), phrase("The greatest C drawn.")),
    "c": Control(
        phrase("C"),
        phrase("How hard it tries to fit every point. A small C gives a simpler model."),
    ),
    "regularisation": Control(
        phrase("Rounding"),
        phrase("Regularisation: 0 keeps each class's own shape, 1 makes them all round."),
        more=True,
    ),
    "k": Control(
        phrase("Neighbours"), phrase("How many neighbours count: all of them, if there are fewer.")
    ),
    "kernel": Control(
        phrase("Kernel"),
        phrase("The family of shapes that it can draw."),
        choices={
            "rbf": phrase("Gaussian (RBF)"),
            "linear": phrase("Linear"),
            "poly": phrase("Cubic"),
        },
    ),
    "gamma": Control(
        phrase("γ"),
        phrase("How local a point's influence is. Auto is 1 over the number of varying features."),
        zero=phrase("Auto"),
        more=True,
    ),
    "units": Control(phrase("Hidden units"), phrase("More units can draw a more winding shape.")),
    "iterations": Control(
        phrase("Iterations"), phrase("The most training steps it may take."), more=True
    ),
    "bootstrap.size": Control(
        phrase("Size"),
        phrase("How many draws make a sample. Auto is as many as there are training points."),
        zero=phrase("Auto"),
    ),
    "per-class.size": Control(
        phrase("Size"),
        phrase("How many draws from each class. Auto is half the class, rounded down, plus one."),
        zero=phrase("Auto"),
    ),
    "Recipe.size": Control(phrase("Points"), phrase("How many points, held out or not.")),
    "share": Control(
        phrase("Share"), phrase("The share of the training points that a member sees.")
    ),
    "folds": Control(phrase("Folds"), phrase("After so many members the points are dealt again.")),
    "lists": Control(
        phrase("Lists"), phrase("One line of point numbers for each member. A number may repeat.")
    ),
    "classes": Control(phrase("Classes"), phrase("How many classes."), more=True),
    "noise": Control(
        phrase("Noise"), phrase("How far points stray: the spread of a Gaussian nudge.")
    ),
    "seed": Control(phrase("Seed"), phrase("The same seed gives the same points."), more=True),
    "balance": Control(
        phrase("Balance"),
        phrase("The size of the last class beside each of the others. 1 is even, and 0.1 is rare."),
        more=True,
    ),
    "noise_features": Control(
        phrase("Noise features"),
        phrase("Extra features of random numbers, which say nothing about the target."),
        more=True,
    ),
    "sweep.size": Control(phrase("Ensemble size"), phrase("How many members, trees or rounds.")),
    "sweep.feature_noise": Control(phrase("Feature noise"), ""),
    "sweep.missing": Control(phrase("Missing values"), ""),
    "sweep.sample_size": Control(phrase("Sample size"), phrase("How many draws make a sample.")),
    "flip": Control(
        phrase("Label noise"),
        phrase(
            "The share of the training points that are given a wrong label. Held-out points keep "
            "theirs, and 0 brings back your own labels."
        ),
    ),
    "gradient.rounds": Control(
        phrase("Rounds"),
        phrase("Each round adds one tree for each of the model's outputs."),
        slider=True,
    ),
    "gradient.rate": Control(
        phrase("Learning rate"),
        phrase("The share of each tree that is added. Smaller steps need more rounds."),
    ),
    "variant": Control(
        phrase("Variant"),
        phrase("Which loss is lowered, what each tree is fitted to, and how its leaves are set."),
        choices={
            "friedman": phrase("Friedman"),
            "logit": "LogitBoost",
            "gentle": "Gentle AdaBoost",
            "real": "Real AdaBoost",
        },
    ),
    "gradient.loss": Control(
        phrase("Loss"),
        phrase(
            "What a residual costs. Squared loss follows outliers, and absolute and Huber loss "
            "resist them."
        ),
        choices={
            "auto": phrase("Auto"),
            "squared": phrase("Squared"),
            "absolute": phrase("Absolute"),
            "huber": "Huber",
            "quantile": phrase("Quantile"),
        },
    ),
    "quantile": Control(
        phrase("Quantile"), phrase("The share of the points that should lie below the prediction.")
    ),
    "adaboost.loss": Control(
        phrase("Loss"),
        phrase("What an error costs, given its share of the largest error."),
        choices={
            "auto": phrase("Auto"),
            "linear": phrase("Linear"),
            "square": phrase("Squared"),
            "exponential": phrase("Exponential"),
        },
        more=True,
    ),
    "outliers": Control(
        phrase("Outliers"), phrase("The share of the points that lie far above or below the rest.")
    ),
    "engine": Control(
        phrase("Engine"),
        phrase(
            "Who grows the trees. Exact is the textbook's loop. The libraries are far quicker on "
            "large tables, and give their own numbers."
        ),
        choices={"exact": phrase("Exact"), "lightgbm": "LightGBM", "xgboost": "XGBoost"},
    ),
    "subsample": Control(
        phrase("Subsample"),
        phrase("The share of the training points, drawn afresh, that each round is fitted on."),
        more=True,
    ),
    "l2": Control(
        "λ",
        phrase("Added to H in each leaf's −G / (H + λ), which shrinks small leaves."),
        more=True,
    ),
    "least_gain": Control(
        phrase("Least gain"), phrase("A split that gains less than this is not made."), more=True
    ),
    "leaves": Control(phrase("Leaves"), _LEAVES, more=True),
    "xgboost.leaves": Control(phrase("Leaves"), _LEAVES, zero=phrase("No limit"), more=True),
    "lightgbm.group_size": Control(
        phrase("Group size"),
        phrase("The fewest points that a split may put in a group of categories."),
        more=True,
    ),
    "lightgbm.smoothing": Control(
        phrase("Smoothing"),
        phrase("Steadies the order of the categories. Those with fewer points stay together."),
        more=True,
    ),
    "least_hessian": Control(
        phrase("Least H"), phrase("The least sum of hessians that a leaf may hold."), more=True
    ),
}


def control_of(kind: str, name: str) -> Control:
    """A setting that is not listed goes by its own name."""
    plain = Control(name.replace("_", " ").capitalize(), "")
    return CONTROLS.get(f"{kind}.{name}") or CONTROLS.get(name, plain)
