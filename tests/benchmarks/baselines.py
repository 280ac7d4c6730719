"""Other libraries doing the like job, and drawing nothing."""

import numpy as np
from lightgbm import LGBMClassifier
from sklearn import discriminant_analysis, ensemble, linear_model, naive_bayes, neighbors, svm
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeClassifier
from xgboost import XGBClassifier

from tests.benchmarks.stopwatch import milliseconds

LEARNERS = {
    "min-distance": lambda _: neighbors.NearestCentroid(),
    "stump": lambda _: DecisionTreeClassifier(max_depth=1),
    "tree": lambda tree: DecisionTreeClassifier(max_depth=tree.depth or None),
    "logistic": lambda _: linear_model.LogisticRegression(),
    "lda": lambda _: discriminant_analysis.LinearDiscriminantAnalysis(),
    "qda": lambda _: discriminant_analysis.QuadraticDiscriminantAnalysis(),
    "naive-bayes": lambda _: naive_bayes.GaussianNB(),
    "knn": lambda _: neighbors.KNeighborsClassifier(),
    "svm": lambda _: svm.SVC(),
    "mlp": lambda _: MLPClassifier((10,), solver="lbfgs", alpha=0.01),
}
UNWEIGHTED = ("min-distance", "lda", "qda", "knn")


def like(method, jobs=None):
    learners = [LEARNERS[learner.kind()](learner) for learner in method.learners]
    if method.kind() == "voting":
        named = [(str(m), make_pipeline(StandardScaler(), each)) for m, each in enumerate(learners)]
        return ensemble.VotingClassifier(named)
    if method.kind() == "forest":
        return ensemble.RandomForestClassifier(method.size, n_jobs=jobs)
    # scikit-learn cannot boost a learner that takes no weights, so it bags as many.
    if method.kind() == "bagging" or method.learner.kind() in UNWEIGHTED:
        return ensemble.BaggingClassifier(learners[0], method.size)
    return ensemble.AdaBoostClassifier(learners[0], n_estimators=method.size)


def boosters(method):
    """Both libraries as they come, on every core."""
    like = {"n_estimators": method.rounds, "max_depth": method.depth, "learning_rate": method.rate}
    return [XGBClassifier(**like), LGBMClassifier(**like, verbose=-1)]


def fit_and_predict(app, jobs=None):
    """Fit on the window's training points, and predict every pixel of its canvas or curve."""
    data, grid = app.data, app.editor.region_viewport().grid()
    grid = grid.part(slice(1)) if grid.plane.is_curve else grid
    pixels = np.ascontiguousarray(grid.points(*np.indices(grid.shape).reshape(2, -1)))
    X, y, method = data.X[~data.held_out], data.y[~data.held_out], app.experiment.method
    if data.classes:
        models = boosters(method) if method.kind() == "gradient" else [like(method, jobs)]
    else:
        settings = {"max_depth": method.depth, "learning_rate": method.rate}
        models = [ensemble.GradientBoostingRegressor(n_estimators=method.rounds, **settings)]
    return min(
        milliseconds(lambda model=model: model.fit(X, y).predict(pixels)) for model in models
    )
