import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.discriminant_analysis import QuadraticDiscriminantAnalysis as QDA
from sklearn.ensemble import (
    AdaBoostClassifier,
    BaggingClassifier,
    ExtraTreesClassifier,
    RandomForestClassifier,
    VotingClassifier,
)
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import average_precision_score, roc_auc_score
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier, NearestCentroid
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

from ensemble_gui.io.examples import EXAMPLES
from ensemble_gui.model import learners
from ensemble_gui.model.analysis.feature_effects import gain_shares
from ensemble_gui.model.data.split import hold_out
from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.model.ensembles.methods import AdaBoost, Bagging, Forest, Voter, Voting
from ensemble_gui.model.learners import DecisionTree, Stump
from ensemble_gui.model.learners.base import scikit_seed
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.metrics.evaluation import Evaluation
from tests.model.helpers import clouds, fitted, lone

SEED = scikit_seed(np.random.default_rng(0))
QUERIES = np.random.default_rng(1).normal(0, 1.5, (300, 2))


@pytest.mark.parametrize("classes", [2, 3])
@pytest.mark.parametrize("rate", [1.0, 0.5])
def test_adaboost_on_depth_one_trees(classes, rate):
    data = clouds(classes, 150)
    trace = fitted(data, AdaBoost(learners.DecisionTree(depth=1), 20, rate))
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
        assert_allclose(member.outputs(QUERIES).T, pipeline.predict_proba(QUERIES), atol=1e-5)


@pytest.mark.skipif("solver" not in QDA().get_params(), reason="It divided by n − 1 before 1.8.")
@pytest.mark.parametrize("ridge", [0.0, 0.3])
@pytest.mark.parametrize("classes", [2, 3])
def test_qda(ridge, classes):
    data = clouds(classes, 91)
    theirs = make_pipeline(StandardScaler(), QDA(reg_param=ridge)).fit(data.X, data.y)
    ours = lone(learners.Qda(ridge), data)
    assert_allclose(ours.outputs(QUERIES).T, theirs.predict_proba(QUERIES), atol=1e-7)


@pytest.mark.parametrize("criterion", ["gini", "entropy"])
def test_tree(criterion):
    data = clouds(3)
    theirs = DecisionTreeClassifier(
        criterion=criterion, max_depth=5, min_samples_leaf=2, random_state=SEED
    ).fit(data.X, data.y)
    member = lone(learners.DecisionTree(5, 2, criterion), data)
    assert_allclose(member.outputs(QUERIES).T, theirs.predict_proba(QUERIES))


def test_min_distance():
    data = clouds(3)
    theirs = NearestCentroid().fit(data.X, data.y)
    assert_array_equal(lone(learners.MinDistance(), data).votes(QUERIES), theirs.predict(QUERIES))


@pytest.mark.parametrize(("rule", "voting"), [("weighted", "hard"), ("soft", "soft")])
def test_voting(rule, voting):
    data, weights = clouds(3), [0.2, 0.35, 0.45]  # No two sets of these weigh the same.
    ours = (learners.Logistic(), learners.NaiveBayes(), learners.Knn())
    members = [("a", LogisticRegression()), ("b", GaussianNB()), ("c", KNeighborsClassifier())]
    theirs = make_pipeline(
        StandardScaler(), VotingClassifier(members, voting=voting, weights=weights)
    )
    ensemble = fitted(data, Voting(rule, tuple(map(Voter, ours, weights)))).stage().ensemble
    assert_array_equal(ensemble.predict(QUERIES), theirs.fit(data.X, data.y).predict(QUERIES))


def split(name, seed):
    if name == "moons":
        return Recipe(size=300, noise=0.3, seed=seed).generate()
    return hold_out(EXAMPLES[name].data(), 0.3, seed)


@pytest.mark.parametrize("name", ["iris-forest", "wine-voting", "moons"])
@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (Bagging(members=25), BaggingClassifier(n_estimators=25)),
        (Forest(25), RandomForestClassifier(25)),
        (Forest(25, extra=True), ExtraTreesClassifier(25)),
    ],
    ids=["bagging", "forest", "extra"],
)
def test_accuracy_over_twenty_seeds_is_within_a_point(name, ours, theirs):
    accuracies = []
    for seed in range(20):
        data = split(name, seed)
        held = data.held_out
        theirs.set_params(random_state=seed).fit(data.X[~held], data.y[~held])
        mine = Evaluation(fitted(data, ours, seed).stage(), "test").confusion.accuracy
        accuracies.append((mine, theirs.score(data.X[held], data.y[held])))
    mine, reference = np.mean(accuracies, axis=0)
    print(f"{name}: {mine:.2%} against {reference:.2%}")
    assert mine == pytest.approx(reference, abs=0.01)


@pytest.mark.parametrize("criterion", ["gini", "entropy"])
def test_feature_importance(criterion):
    data = clouds(3, 300, 4)
    theirs = DecisionTreeClassifier(criterion=criterion, max_depth=3, random_state=SEED)
    trace = fitted(data, Voting(voters=(Voter(learners.DecisionTree(3, 1, criterion)),)))
    assert_allclose(gain_shares(trace, Lens()), theirs.fit(data.X, data.y).feature_importances_)


def test_scikit_learns_adaboost_is_ours_on_a_depth_one_tree_and_not_on_a_stump():
    data = clouds(size=300, seed=3)
    theirs = AdaBoostClassifier(DecisionTreeClassifier(max_depth=1)).fit(data.X, data.y)
    tree, stump = (
        fitted(data, AdaBoost(each)).stage().decisions for each in (DecisionTree(1), Stump())
    )
    assert_array_equal(tree, theirs.predict(data.X))
    assert (stump != tree).any()
