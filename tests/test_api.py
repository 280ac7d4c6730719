import doctest
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.ensemble import VotingClassifier
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.svm import SVC
from sklearn.utils.estimator_checks import parametrize_with_checks

import ensemble_gui
from ensemble_gui import MajorityVoteClassifier
from tests.library_models import members
from tests.model.helpers import clouds


@pytest.mark.parametrize("name", ["python-api.md", "architecture.md", "experiments.md"])
def test_the_samples_in_the_manual_run(name):
    page = Path(__file__).parents[1] / "docs" / name
    outcome = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert outcome.attempted
    assert not outcome.failed


def test_importing_the_package_loads_nothing_heavy():
    program = "import sys, ensemble_gui; ensemble_gui.fit; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"PySide6", "sklearn"} & set(loaded)


def test_every_listed_name_exists_and_no_other():
    assert all(hasattr(ensemble_gui, name) for name in ensemble_gui.__all__)
    assert not hasattr(ensemble_gui, "nothing")


@pytest.mark.filterwarnings("ignore")
@parametrize_with_checks(
    [
        MajorityVoteClassifier(members()),
        MajorityVoteClassifier(members()[:2], "probability", [2, 1]),
    ]
)
def test_scikit_learns_estimator_checks(estimator, check):
    check(estimator)


@pytest.mark.parametrize(("vote", "voting"), [("classlabel", "hard"), ("probability", "soft")])
def test_it_agrees_with_voting_classifier_on_text_labels(vote, voting):
    data, weights = clouds(3), [0.2, 0.35, 0.45]
    labels, queries = np.array(["z", "a", "m"])[data.y], clouds(3, 300, seed=1).X
    ours = MajorityVoteClassifier(members(), vote, weights).fit(data.X, labels)
    theirs = VotingClassifier(
        list(zip("abc", members(), strict=True)), voting=voting, weights=weights
    )
    assert_array_equal(ours.predict(queries), theirs.fit(data.X, labels).predict(queries))
    if voting == "soft":
        assert_allclose(ours.predict_proba(queries), theirs.predict_proba(queries), atol=1e-12)


def test_hundreds_of_classes():
    X, y = np.repeat(np.arange(300.0), 3)[:, None], np.repeat(np.arange(300) - 7, 3)
    assert_array_equal(MajorityVoteClassifier([KNeighborsClassifier(1)]).fit(X, y).predict(X), y)


def test_nested_parameters_reach_and_replace_members():
    vote = MajorityVoteClassifier([SVC(), SVC(), GaussianNB()])
    vote.set_params(**{"svc-2__C": 7, "gaussiannb": KNeighborsClassifier(), "gaussiannb__p": 1})
    params = vote.get_params()
    assert [params[key] for key in ("svc-1__C", "svc-2__C", "kneighborsclassifier__p")] == [1, 7, 1]


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"vote": "loud"}, "vote must be"),
        ({"weights": [1, 2]}, "one number for each"),
        ({"weights": [0]}, "not all 0"),
        ({"classifiers": []}, "at least one"),
        ({"vote": "probability"}, "svc has no predict_proba"),
    ],
)
def test_bad_settings_are_refused_by_name(settings, reason):
    data = clouds()
    with pytest.raises(ValueError, match=reason):
        MajorityVoteClassifier([SVC()]).set_params(**settings).fit(data.X, data.y)
