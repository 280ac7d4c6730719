"""Our nearest method to a model from elsewhere, and the settings that it cannot take over."""

import inspect
import re
from collections.abc import Mapping
from typing import Any

import msgspec

from ensemble_gui.model.ensembles.methods import (
    AdaBoost,
    Bagging,
    Forest,
    GradientBoosting,
    Voter,
    Voting,
)
from ensemble_gui.model.ensembles.number_losses import HUBER_QUANTILE
from ensemble_gui.model.external.booster import LOG_LINK, NEAR_HUBER, Objective
from ensemble_gui.model.external.libraries import booster_in
from ensemble_gui.model.external.model_files import read_booster
from ensemble_gui.model.learners import LEARNERS
from ensemble_gui.model.limits import MAX_MEMBERS, require_at_most
from ensemble_gui.model.targets.numbers import NumberTarget

OURS = {
    "rate": "learning_rate",
    "depth": "max_depth",
    "subsample": "subsample bagging_fraction",
    "leaves": "max_leaves num_leaves max_leaf_nodes",
    "leaf_size": "min_data_in_leaf min_samples_leaf",
    "l2": "reg_lambda lambda_l2 l2_regularization",
    "least_gain": "gamma min_gain_to_split",
    "least_hessian": "min_child_weight",
    "group_size": "min_data_per_group",
    "smoothing": "cat_smooth",
    "features_per_split": "max_features",
    "k": "n_neighbors",
    "c": "C",
}
SETTINGS = {theirs: ours for ours, names in OURS.items() for theirs in names.split()}
LEARNER_KINDS = {
    "DecisionTreeClassifier": "tree",
    "LogisticRegression": "logistic",
    "LinearDiscriminantAnalysis": "lda",
    "QuadraticDiscriminantAnalysis": "qda",
    "GaussianNB": "naive-bayes",
    "KNeighborsClassifier": "knn",
    "NearestCentroid": "min-distance",
    "SVC": "svm",
    "MLPClassifier": "mlp",
    "DecisionTreeRegressor": "tree",
    "LinearRegression": "linear",
    "KNeighborsRegressor": "knn",
    "SVR": "svm",
    "MLPRegressor": "mlp",
}
SCIKIT_LOSSES = {
    "squared_error": Objective(),
    "absolute_error": Objective("absolute"),
    "huber": Objective("huber"),
    "quantile": Objective("quantile"),
    **dict.fromkeys(("poisson", "gamma"), LOG_LINK),
}
# The settings that shape a library's trees, with its defaults.
DEFAULTS = {
    "xgboost": "learning_rate=0.3 max_depth=6 subsample=1 max_leaves=0 reg_lambda=1 gamma=0 "
    "min_child_weight=1 reg_alpha=0 colsample_bytree=1 colsample_bylevel=1 colsample_bynode=1 "
    "max_delta_step=0 max_bin=256 grow_policy=depthwise scale_pos_weight=1 num_parallel_tree=1 "
    "monotone_constraints=() interaction_constraints= rate_drop=0 max_cat_to_onehot=4 "
    "max_cat_threshold=64 multi_strategy=one_output_per_tree",
    "lightgbm": "learning_rate=0.1 max_depth=-1 bagging_fraction=1 num_leaves=31 lambda_l2=0 "
    "min_data_in_leaf=20 min_gain_to_split=0 boosting=gbdt data_sample_strategy=bagging "
    "lambda_l1=0 feature_fraction=1 feature_fraction_bynode=1 min_sum_hessian_in_leaf=0.001 "
    "max_delta_step=0 extra_trees=0 max_bin=255 min_data_in_bin=3 path_smooth=0 linear_tree=0 "
    "is_unbalance=0 scale_pos_weight=1 sigmoid=1 monotone_constraints= interaction_constraints= "
    "min_data_per_group=100 cat_l2=10 cat_smooth=10 max_cat_to_onehot=4 max_cat_threshold=32 "
    "zero_as_missing=0 use_missing=1 boost_from_average=1 pos_bagging_fraction=1 "
    "neg_bagging_fraction=1",
}
UNSET = str(2**32 - 1)  # What XGBoost 3.5 holds for a count that the user has not given.
# Of scikit-learn's settings, these change no member, or are carried as the members themselves.
IDLE = "n_jobs verbose random_state warm_start oob_score n_estimators max_iter estimator"


def similar_to(model: Any, text: str, has_steps: bool = False) -> dict[str, Any]:
    """The fields of an `OpenedModel` that say how to train one like it. A file has no `model`."""
    lost, is_assumed = ["Pipeline"] * has_steps, False
    if text:
        booster, own = read_booster(text), booster_in(model)
        defaults = _values(re.findall(r"(\w+)=(\S*)", DEFAULTS[booster.library]))
        if booster.library == "lightgbm":
            given = _values(re.findall(r"^\[(\w+): (.*?)\]\r?$", text, re.MULTILINE))
            if not given.get("bagging_freq"):
                given["bagging_fraction"] = 1
            lost += ["class_weight"] * (getattr(model, "class_weight", None) is not None)
        else:
            config = text if own is None else own.save_config()
            pairs = re.findall(r'"(\w+)":\s*"(.*?)(?<!\\)"', config)
            given = _values([pair for pair in pairs if pair[1] != UNSET])
            # Its file keeps no setting of the trees, so a model that was loaded has the defaults.
            is_assumed = all(given.get(k, v) == v for k, v in defaults.items() if k in SETTINGS)
            if is_assumed:
                given["max_depth"] = booster.depth
        lost += ["objective"] * callable(getattr(model, "objective", 0))
        given = {name: given.get(name, value) for name, value in defaults.items()}
        rounds = min(booster.best_round or MAX_MEMBERS, len(booster.rounds))
        start = GradientBoosting(rounds, engine=booster.library)  # type: ignore[arg-type]
        method = _with_loss(_carried(start, given, defaults, lost), booster.objective, lost)
    else:
        method = _scikit(model, lost)
        method = method if hasattr(model, "classes_") else method.suiting(NumberTarget(""))
    return {"similar": method, "uncarried": tuple(dict.fromkeys(lost)), "is_assumed": is_assumed}


def objective_of(model: Any) -> Objective | None:
    """Of scikit-learn's gradient boosting, if it predicts a number."""
    objective = SCIKIT_LOSSES.get(model.loss)
    if model.loss == "quantile":
        return Objective("quantile", quantile=getattr(model, "quantile", None) or model.alpha)
    is_other_huber = model.loss == "huber" and model.alpha != HUBER_QUANTILE
    return NEAR_HUBER if is_other_huber else objective


def _with_loss(method: Any, objective: Objective | None, lost: list[str]) -> Any:
    if objective is None:
        return method
    if objective.loss == "quantile":
        method = method.nearest({"quantile": objective.quantile})
        lost += ["quantile"] * (method.quantile != objective.quantile)
    lost += ["reg_sqrt" if objective.link == "sqrt" else "objective"] * (not objective.is_ours)
    return method.but(loss=objective.loss)


def _values(pairs: list[tuple[str, str]]) -> dict[str, Any]:
    def value(text: str) -> float | str:
        try:
            return float(f"{float(text):.7g}")  # XGBoost holds its settings as float32.
        except ValueError:
            return text

    return {name: value(text) for name, text in pairs}


def _carried(
    start: Any, given: Mapping[str, Any], defaults: Mapping[str, Any], lost: list[str]
) -> Any:
    """`lost` gains each setting that was changed from its default and did not come across."""
    wanted = {SETTINGS[n]: 0 if v in (None, -1) else v for n, v in given.items() if n in SETTINGS}
    if not isinstance(wanted.get("features_per_split", 0), int):  # A share is no count.
        del wanted["features_per_split"]
    method = start.nearest(wanted)
    held = msgspec.structs.asdict(method)
    if library := getattr(method, "library", None):
        held |= msgspec.structs.asdict(library)
    for name, value in given.items():
        ours = SETTINGS.get(name, "")
        if not (repr(value) == repr(defaults.get(name)) or held.get(ours, "") == wanted.get(ours)):
            lost.append(name)
    return method


def _from_estimator(start: Any, estimator: Any, lost: list[str], *carried: str) -> Any:
    given = estimator.get_params(deep=False)
    given = {name: given[name] for name in given if name not in (*IDLE.split(), *carried)}
    defaults = {n: p.default for n, p in inspect.signature(type(estimator)).parameters.items()}
    return _carried(start, given, defaults, lost)


def _learner(estimator: Any, lost: list[str]) -> Any:
    lost += ["Pipeline"] * hasattr(estimator, "steps")
    last = estimator[-1] if hasattr(estimator, "steps") else estimator
    if (name := type(last).__name__) in LEARNER_KINDS:
        return _from_estimator(LEARNERS[LEARNER_KINDS[name]](), last, lost, "probability")
    lost.append(name)
    return LEARNERS["tree"]()


def _scikit(model: Any, lost: list[str]) -> Any:
    from sklearn import ensemble as sk  # A file needs none of it.

    start: Any
    carried: list[str] = []
    if isinstance(model, sk.StackingClassifier):
        return Voting("stacking", voters=tuple(Voter(_learner(e, lost)) for e in model.estimators_))
    if isinstance(model, sk.VotingClassifier | sk.VotingRegressor):
        voters = (
            Voter(_learner(each, lost)).nearest({"weight": weight})
            for each, weight in zip(model.estimators_, voting_weights(model), strict=True)
        )
        return Voting(
            "soft" if getattr(model, "voting", "") == "soft" else "weighted", voters=tuple(voters)
        )
    if isinstance(model, sk.GradientBoostingClassifier | sk.GradientBoostingRegressor):
        start = GradientBoosting()
    elif isinstance(model, sk.HistGradientBoostingClassifier | sk.HistGradientBoostingRegressor):
        start = GradientBoosting(engine="lightgbm")
    elif isinstance(model, sk.AdaBoostRegressor):
        start, carried = AdaBoost(_learner(model.estimator_, lost), loss=model.loss), ["loss"]
    elif isinstance(model, sk.RandomForestRegressor | sk.ExtraTreesRegressor):
        tried = {"features_per_split": int(model.estimators_[0].max_features_)}  # Not our third.
        start = Forest(extra=isinstance(model, sk.ExtraTreesRegressor)).nearest(tried)
        carried = ["max_features"]
    elif isinstance(model, sk.AdaBoostClassifier):
        start = AdaBoost(learner=_learner(model.estimator_, lost))
    elif isinstance(model, sk.RandomForestClassifier | sk.ExtraTreesClassifier):
        start = Forest(rule="average", extra=isinstance(model, sk.ExtraTreesClassifier))
    elif isinstance(model, sk.BaggingClassifier | sk.BaggingRegressor):
        start = Bagging(_learner(model.estimator_, lost), rule="average")
    elif type(model).__name__ in LEARNER_KINDS:
        return Voting("soft", voters=(Voter(_learner(model, lost)),))
    else:
        lost.append(type(model).__name__)
        return GradientBoosting()
    size = len(model.estimators_) if hasattr(model, "estimators_") else model.n_iter_
    require_at_most(size, MAX_MEMBERS, "members")
    if isinstance(start, GradientBoosting) and (objective := objective_of(model)):
        start, carried = _with_loss(start, objective, lost), ["loss", "alpha", "quantile"]
    return _from_estimator(start, model, lost, *carried).resized(size)


def voting_weights(model: Any) -> list[float]:
    weights = [1] * len(model.estimators) if model.weights is None else model.weights
    return [float(w) for w, (_, e) in zip(weights, model.estimators, strict=True) if e != "drop"]
