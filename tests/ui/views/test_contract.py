"""Every view that is offered has something to show, for every method and opened model."""

import sys
from dataclasses import replace
from functools import partial

import lightgbm
import numpy as np
import pytest
import xgboost
from PySide6.QtCore import QSize
from sklearn import ensemble as sk
from sklearn.naive_bayes import GaussianNB

import ensemble_gui as eg
from ensemble_gui.model.ensembles.methods import METHODS, Method
from ensemble_gui.model.progress import final
from ensemble_gui.presenters.registry import VIEWS, offered
from ensemble_gui.presenters.view_options import SweepChoices, ViewOptions
from ensemble_gui.presenters.view_state import ViewState
from ensemble_gui.ui.export.offscreen import offscreen
from ensemble_gui.ui.views import make_view

OPTIONS = ViewOptions(sweep=SweepChoices(("forest",), seeds=1, values=(1, 2)))
OPENED = {
    "xgboost": xgboost.XGBClassifier(n_estimators=4),
    "dart": xgboost.XGBClassifier(n_estimators=4, booster="dart", rate_drop=0.5),
    "lightgbm": lightgbm.LGBMClassifier(n_estimators=4, min_child_samples=3, verbose=-1),
    "their-forest": sk.RandomForestClassifier(4, random_state=0),
    "their-adaboost": sk.AdaBoostClassifier(n_estimators=4, random_state=0),
    "their-bayes": sk.BaggingClassifier(GaussianNB(), 4, random_state=0),
}
OURS = {
    kind: method().resized(4) if kind != "voting" else method() for kind, method in METHODS.items()
}
OURS["min-distance"] = eg.AdaBoost(eg.MinDistance(), 3)
REGRESSORS = {
    "xgboost": xgboost.XGBRegressor(n_estimators=4),
    "poisson": lightgbm.LGBMRegressor(
        objective="poisson", n_estimators=4, min_child_samples=3, verbose=-1
    ),
    "their-forest": sk.RandomForestRegressor(4, random_state=0),
    "their-adaboost": sk.AdaBoostRegressor(n_estimators=4, random_state=0),
}


def experiment_of(name, classes):
    """In place of a number of classes, there may be a generator of a numeric target."""
    if is_numeric := isinstance(classes, str):
        data = eg.Recipe(classes, 60).generate()
        data = replace(data, y=np.abs(data.y))
    else:
        data = eg.hold_out(eg.Recipe("blobs", 60, classes, noise=0.6).generate(), 0.3)
    ours = {kind: each.suited(data) for kind, each in OURS.items()} if is_numeric else OURS
    if name in OURS:
        experiment = eg.Experiment(data, ours[name])
    else:
        sets = [each[rows] for rows in (~data.held_out, data.held_out) for each in (data.X, data.y)]
        model = (REGRESSORS if is_numeric else OPENED)[name]
        experiment = eg.from_model(model.fit(*sets[:2]), *sets).experiment
    for kind in METHODS:  # So that Compare is quick.
        experiment = experiment.keeping(ours[name if kind == experiment.method.kind() else kind])
    return experiment


@pytest.fixture
def askers(monkeypatch):
    """The views that have asked a method for its kind."""
    found, kind = set(), Method.kind.__func__

    def spy(method):
        found.add(sys._getframe(1).f_globals["__name__"])
        return kind(method)

    monkeypatch.setattr(Method, "kind", classmethod(spy))
    return lambda: {name for name in found if name.startswith("ensemble_gui.ui.views")}


def shown(name, trace):
    """Gives a view all that it asks for, as the worker would, and paints it."""
    state = ViewState(probe=tuple(trace.data.X[0]), options=OPTIONS)
    with offscreen(partial(make_view, name), trace.experiment, state, QSize(420, 600)) as view:
        view.workspace.selection.set(np.flatnonzero(~trace.data.held_out)[:1])
        answers = []
        for watch in view.workspace.scheduler.taken:
            if request := watch.ask():
                answers.append(final(request.function(trace, *request.arguments)))
                watch.show(answers[-1])
        view.grab()
        return answers


@pytest.mark.parametrize(
    ("model", "classes"),
    [
        *((name, 2) for name in OURS | OPENED),
        *((name, 3) for name in ("adaboost", "gradient", "lightgbm")),
        *((name, shape) for name in METHODS for shape in ("wave", "friedman")),
        *((name, "friedman") for name in REGRESSORS),
    ],
)
def test_every_offered_view_answers_without_asking_which_method_it_shows(
    qapp, askers, model, classes
):
    trace = eg.fit(experiment_of(model, classes))
    for name in offered(trace.experiment):
        answers = shown(name, trace)
        assert any(each is not None for each in answers), name
    assert askers() == set()


def test_each_view_is_offered_to_some_model():
    assert {name for model in OURS for name in offered(experiment_of(model, 2))} == VIEWS.keys()
