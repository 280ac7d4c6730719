"""The estimator of scikit-learn, LightGBM or XGBoost that comes nearest to one of our methods."""

from typing import Any

import numpy as np

from ensemble_gui.model import learners as ours
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.encoding import MOST_ONE_HOT
from ensemble_gui.model.data.training_set import TrainingSet
from ensemble_gui.model.ensembles.methods import (
    AdaBoost,
    Alone,
    Bagging,
    Committee,
    Forest,
    GradientBoosting,
    Method,
    Voting,
)
from ensemble_gui.model.ensembles.number_losses import NUMBER_LOSSES
from ensemble_gui.model.ensembles.sampling import AllPoints, Bootstrap, HoldOut
from ensemble_gui.model.estimators.call import Call
from ensemble_gui.model.learners.base import scikit_seed
from ensemble_gui.model.learners.standard import StandardLearner
from ensemble_gui.model.seeds import member_rng

SCALER = Call("sklearn.preprocessing.StandardScaler")
ENGINES = {"lightgbm": "lightgbm.LGBM", "xgboost": "xgboost.XGB"}
# Where scikit-learn's differ.
LOSS_NAMES = {"squared": "squared_error", "absolute": "absolute_error"}
HUBER = {"lightgbm": "huber", "xgboost": "reg:pseudohubererror"}
QUANTILE = {"lightgbm": "alpha", "xgboost": "quantile_alpha"}
ENGINE_SETTINGS = {  # Their names for ours. The defaults are the same.
    "lightgbm": {
        "l2": "reg_lambda",
        "least_gain": "min_split_gain",
        "leaves": "num_leaves",
        "leaf_size": "min_child_samples",
    },
    "xgboost": {
        "l2": "reg_lambda",
        "least_gain": "gamma",
        "leaves": "max_leaves",
        "least_hessian": "min_child_weight",
    },
}


def _pipeline(*steps: Call) -> Call:
    return Call("sklearn.pipeline.make_pipeline", *steps) if len(steps) > 1 else steps[0]


class Counterpart:
    """`estimator` takes a frame whose words are of pandas' category type.

    `differences` has a code for each way in which it works otherwise, and `lacking` names those of
    our settings that it has no match for. If classes are balanced, `weighted_by` is the parameter
    of its `fit` that takes the points' weights.
    """

    def __init__(self, method: Method, data: Dataset, seed: int) -> None:
        self._training, self._seed = TrainingSet.of(data), seed
        self._is_numeric = not data.classes
        self._kind = "Regressor" if self._is_numeric else "Classifier"
        self._has_missing = any(
            has and not c for has, c in zip(data.has_missing, data.categories, strict=True)
        )
        self.differences: list[str] = []
        self.lacking: list[str] = []
        match method:
            case GradientBoosting() if method.library:
                self.estimator = self._engine(method)
            case GradientBoosting():
                self.estimator = self._encoded(self._gradient(method))
            case AdaBoost():
                self.estimator = self._encoded(*self._adaboost(method))
            case Forest():
                self.estimator = self._encoded(self._forest(method), takes_missing=True)
            case Bagging():
                self.estimator = self._encoded(self._bagging(method))
            case Voting() | Alone():
                self.estimator = self._encoded(self._voting(method))
            case _:
                raise TypeError(method)
        self.weighted_by = self._weighted_by(method) if method.is_balanced else None

    def _weighted_by(self, method: Method) -> str | None:
        are_trees = all(isinstance(m, ours.Stump | ours.DecisionTree) for m in method.learners)
        if isinstance(method, Committee) and not are_trees:  # No weight reaches into a pipeline.
            self._lacks(class_weights=True)
            return None
        if self.estimator.name == "make_pipeline":
            return f"{self.estimator.values[-1].name.lower()}__sample_weight"
        return "sample_weight"

    def _lacks(self, **settings: object) -> None:
        self.lacking += [name for name, is_in_use in settings.items() if is_in_use]

    def _growth(self, tree: ours.DecisionTree | Forest) -> dict[str, Any]:
        criterion = {} if self._is_numeric else {"criterion": tree.criterion}
        return {**criterion, "max_depth": tree.depth or None, "min_samples_leaf": tree.leaf_size}

    def _standardised(self, regressor: Call) -> Call:
        """Its penalties are for a target in standard units."""
        path = "sklearn.compose.TransformedTargetRegressor"
        return Call(path, regressor, transformer=SCALER) if self._is_numeric else regressor

    def _encoded(self, *steps: Call, takes_missing: bool = False) -> Call:
        training, before = self._training, []
        if training.categorical:
            self.differences.append("words")
            options = {"max_categories": MOST_ONE_HOT, "sparse_output": False}
            encoder = Call(
                "sklearn.preprocessing.OneHotEncoder", handle_unknown="ignore", **options
            )
            words = Call("sklearn.compose.make_column_selector", dtype_include="category")
            path = "sklearn.compose.make_column_transformer"
            before.append(Call(path, (encoder, words), remainder="passthrough"))
        if self._has_missing and not takes_missing:
            self.differences.append("gaps")
            before.append(Call("sklearn.impute.SimpleImputer", keep_empty_features=True))
        return _pipeline(*before, *steps)

    def _learner(self, learner: ours.Learner, seed: int, boost: float = 1) -> Call:
        """`boost` makes up for weights that sum to 1, where ours have a mean of 1."""
        tree = f"sklearn.tree.DecisionTree{self._kind}"
        match learner:
            case ours.Stump():
                self.differences += ["stump"] * (not self._is_numeric)
                return Call(tree, max_depth=1, random_state=seed)
            case ours.DecisionTree():
                return Call(tree, **self._growth(learner), random_state=seed)
            case ours.Linear():
                return Call("sklearn.linear_model.LinearRegression")
            case ours.MinDistance():
                self.differences.append("min-distance")
                return Call("sklearn.neighbors.NearestCentroid")
            case ours.Logistic(c):
                return Call("sklearn.linear_model.LogisticRegression", C=c * boost, max_iter=1000)
            case ours.Lda():
                return Call("sklearn.discriminant_analysis.LinearDiscriminantAnalysis", "lsqr")
            case ours.Qda(ridge):
                self.differences.append("qda")
                path = "sklearn.discriminant_analysis.QuadraticDiscriminantAnalysis"
                return Call(path, reg_param=max(ridge, 1e-9), tol=0)
            case ours.NaiveBayes():
                return Call("sklearn.naive_bayes.GaussianNB")
            case ours.Knn(k):
                path = f"sklearn.neighbors.KNeighbors{self._kind}"
                return Call(path, min(k, len(self._training)))
            case ours.Svm(kernel, c, gamma) if self._is_numeric:
                svr = Call("sklearn.svm.SVR", kernel=kernel, C=c, gamma=gamma or "scale", coef0=1)
                return self._standardised(svr)
            case ours.Svm(kernel, c, gamma):
                options = {"gamma": gamma or "scale", "coef0": 1, "break_ties": True}
                return Call("sklearn.svm.SVC", kernel=kernel, C=c * boost, **options)
            case ours.Mlp(units, iterations):
                self.differences.append("mlp")
                options = {"solver": "lbfgs", "alpha": 0.01 / boost, "max_iter": iterations}
                path = f"sklearn.neural_network.MLP{self._kind}"
                network = Call(path, hidden_layer_sizes=(units,), **options, random_state=seed)
                return self._standardised(network)
        raise TypeError(learner)

    def _scaled(self, learner: ours.Learner, seed: int) -> Call:
        scaler = [SCALER] * isinstance(learner, StandardLearner)
        return _pipeline(*scaler, self._learner(learner, seed))

    def _voting(self, method: Voting | Alone) -> Call:
        rule, members = method.combiner, []
        for m, learner in enumerate(method.learners):
            member = self._scaled(learner, scikit_seed(member_rng(self._seed, m)))
            needs_posteriors = not (rule.counts_votes or rule.learns or self._is_numeric)
            if isinstance(learner, ours.Svm) and needs_posteriors:
                self.differences.append("svm")
                member = Call("sklearn.calibration.CalibratedClassifierCV", member, ensemble=False)
            members.append((f"{learner.kind()}-{m + 1}", member))
        self._lacks(calibrate=method.is_calibrated, weighting=method.weights_from == "validation")
        if rule.learns:
            self.differences.append("random")
            return Call("sklearn.ensemble.StackingClassifier", members)
        self._lacks(rule=not rule.is_sum or rule.needs_majority)
        typed = {"weights": method.typed_weights.tolist()} if method.weights_from == "typed" else {}
        if self._is_numeric:
            return Call("sklearn.ensemble.VotingRegressor", members, **typed)
        voting = "hard" if rule.counts_votes else "soft"
        return Call("sklearn.ensemble.VotingClassifier", members, voting=voting, **typed)

    def _averages(self, method: Committee) -> None:
        self.differences.append("random")
        self._lacks(
            calibrate=method.is_calibrated,
            weighting=method.weights_from == "validation",
            weights=method.weights_from == "typed" and np.ptp(method.typed_weights),
        )
        if method.rule not in ("average", "soft", "mean"):
            self.differences.append("mean" if self._is_numeric else "averages")

    def _forest(self, method: Forest) -> Call:
        self._averages(method)
        name = ("ExtraTrees" if method.extra else "RandomForest") + self._kind
        usual = 1 / 3 if self._is_numeric else "sqrt"
        features = min(method.features_per_split, self._training.X.shape[1]) or usual
        options = {**self._growth(method), "max_features": features, "random_state": self._seed}
        return Call(f"sklearn.ensemble.{name}", method.trees, **options)

    def _bagging(self, method: Bagging) -> Call:
        self._averages(method)
        (n, d), sampling = self._training.X.shape, method.sampling
        options: dict[str, Any] = (
            {"max_features": method.attributes} if 0 < method.attributes < d else {}
        )
        match sampling:
            case AllPoints():
                options |= {"bootstrap": False}
            case HoldOut(share):
                options |= {"bootstrap": False, "max_samples": max(1, round(share * n))}
            case Bootstrap(size) if size <= n:
                options |= {"max_samples": size} if size else {}
            case _:
                self._lacks(sampling=True)
        self._lacks(
            vary=method.vary and "vary" not in method.unused(), mixed_with=method.mixed_with
        )
        member = self._scaled(method.learner, self._seed)
        path = f"sklearn.ensemble.Bagging{self._kind}"
        return Call(path, member, method.members, **options, random_state=self._seed)

    def _adaboost(self, method: AdaBoost) -> list[Call]:
        learner = method.learner
        options: dict[str, Any] = {"n_estimators": method.rounds, "learning_rate": method.rate}
        if self._is_numeric:
            self.differences.append("random")
            member, path = self._scaled(learner, self._seed), "sklearn.ensemble.AdaBoostRegressor"
            return [Call(path, member, **options, loss=method.loss, random_state=self._seed)]
        if isinstance(learner, ours.MinDistance) or not learner.takes_weights:
            self.differences.append("no-weights")
            learner = ours.NaiveBayes()
        if len(self._training.classes_present) > 2:
            self.differences.append("samme")
        member = self._learner(learner, self._seed, boost=len(self._training))
        path = "sklearn.ensemble.AdaBoostClassifier"
        scaler = [SCALER] * isinstance(learner, StandardLearner)
        return [*scaler, Call(path, member, **options, random_state=self._seed)]

    def _rounds(self, method: GradientBoosting, no_limit: int | None) -> dict[str, Any]:
        depth = {"max_depth": method.depth or no_limit}
        share = {"subsample": method.subsample} if method.draws_samples else {}
        size = {"n_estimators": method.rounds, "learning_rate": method.rate}
        return {**size, **depth, **share, "random_state": self._seed}

    def _gradient(self, method: GradientBoosting) -> Call:
        self._lacks(variant=method.variant != "friedman")
        self.differences += ["random"] * method.draws_samples
        options = self._rounds(method, None)
        if self._is_numeric:
            options["loss"] = LOSS_NAMES.get(method.loss, method.loss)
            options |= {"alpha": method.quantile} if method.loss == "quantile" else {}
        elif method.variant in ("gentle", "real") and len(self._training.classes_present) == 2:
            options["loss"] = "exponential"
        return Call(f"sklearn.ensemble.GradientBoosting{self._kind}", **options)

    def _engine(self, method: GradientBoosting) -> Call:
        assert method.library
        own, defaults = method.library, type(method.library)()
        options = self._rounds(method, -1 if method.engine == "lightgbm" else 0)
        for name, theirs in ENGINE_SETTINGS[method.engine].items():
            if getattr(own, name) != getattr(defaults, name):
                options[theirs] = getattr(own, name)
        if loss := NUMBER_LOSSES.get(method.loss):
            if method.loss != "squared":
                self.differences.append("scale" if loss.objectives else "huber")
            options["objective"] = (loss.objectives or HUBER)[method.engine]
            if method.loss == "quantile":
                options[QUANTILE[method.engine]] = method.quantile
        if method.engine == "lightgbm":
            options |= {"subsample_freq": 1} if method.draws_samples else {}
            if self._training.categorical:  # Here our defaults are not the library's.
                grouping = method.lightgbm
                options |= {"min_data_per_group": grouping.group_size}
                options |= {"cat_smooth": grouping.smoothing}
            options |= {"verbose": -1}
        elif self._training.categorical:
            options |= {"enable_categorical": True}
        return Call(ENGINES[method.engine] + self._kind, **options)
