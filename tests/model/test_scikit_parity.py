import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis, QuadraticDiscriminantAnalysis
from sklearn.ensemble import AdaBoostClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import average_precision_score, roc_auc_score
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier, NearestCentroid
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

from ensemble_gui.model import learners
from ensemble_gui.model.evaluation import Evaluation
from ensemble_gui.model.learners.base import scikit_seed
from ensemble_gui.model.methods import AdaBoost, Forest, Voting
from ensemble_gui.model.split import hold_out
from tests.model.helpers import clouds, fitted, lone

SEED = scikit_seed(np.random.default_rng(0))
QUERIES = np.random.default_rng(1).normal(0, 1.5, (300, 2))


@pytest.mark.parametrize("classes", [2, 3])
@pytest.mark.parametrize("rate", [1.0, 0.5])
def test_adaboost_on_depth_one_trees(classes, rate):
    data = clouds(classes, 150)
    trace = fitted(data, AdaBoost(learners.Tree(depth=1), 20, rate))
    theirs = AdaBoostClassifier(n_estimators=20, learning_rate=rate).fit(data.X, data.y)
    assert_allclose(2 * trace.weights, theirs.estimator_weights_)
    assert_array_equal(trace.stage().ensemble.predict(QUERIES), theirs.predict(QUERIES))


@pytest.mark.parametrize("method", [Forest(7), AdaBoost(rounds=9), Voting(rule="soft")])
@pytest.mark.parametrize("classes", [2, 4])
def test_auc_and_average_precision_for_every_positive_class(method, classes):
    evaluation = Evaluation(fitted(hold_out(clouds(classes, 200), 0.5), method).stage(), "test")
    for c in range(classes):
        truth, scores = evaluation.truth == c, evaluation.scores[c].round(12)
        ranking = evaluation.ranking(c)
        assert ranking.auc == pytest.approx(roc_auc_score(truth, scores))
        assert ranking.average_precision == pytest.approx(average_precision_score(truth, scores))


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
@pytest.mark.parametrize("classes", [2, 3])
@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (learners.Logistic(), LogisticRegression()),
        (learners.Lda(), LinearDiscriminantAnalysis(solver="lsqr")),
        (learners.Qda(), QuadraticDiscriminantAnalysis(solver="eigen")),
        (learners.NaiveBayes(), GaussianNB()),
        (learners.Knn(), KNeighborsClassifier()),
        (learners.Svm(), SVC(break_ties=True)),
        (learners.Svm("linear", 3.0), SVC(kernel="linear", C=3, break_ties=True)),
        (
            learners.Mlp(5, 15),
            MLPClassifier((5,), solver="lbfgs", alpha=0.01, max_iter=15, random_state=SEED),
        ),
    ],
)
def test_learners_on_standardised_features(ours, theirs, classes):
    data = clouds(classes)
    member, pipeline = lone(ours, data), make_pipeline(StandardScaler(), theirs).fit(data.X, data.y)
    assert_array_equal(member.votes(QUERIES), pipeline.predict(QUERIES))
    if hasattr(pipeline, "predict_proba"):
        assert_allclose(member.posteriors(QUERIES).T, pipeline.predict_proba(QUERIES), atol=1e-5)


@pytest.mark.parametrize("criterion", ["gini", "entropy"])
def test_tree(criterion):
    data = clouds(3)
    theirs = DecisionTreeClassifier(
        criterion=criterion, max_depth=5, min_samples_leaf=2, random_state=SEED
    ).fit(data.X, data.y)
    member = lone(learners.Tree(5, 2, criterion), data)
    assert_allclose(member.posteriors(QUERIES).T, theirs.predict_proba(QUERIES))


def test_min_distance():
    data = clouds(3)
    theirs = NearestCentroid().fit(data.X, data.y)
    assert_array_equal(lone(learners.MinDistance(), data).votes(QUERIES), theirs.predict(QUERIES))
