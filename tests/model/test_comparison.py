"""The methods that Compare sets side by side."""

from ensemble_gui import AdaBoost, Experiment
from ensemble_gui.model.learners import DecisionTree
from ensemble_gui.presenters.comparison import contenders
from ensemble_gui.presenters.explanations import explain
from tests.model.helpers import clouds


def test_each_contender_names_its_learners_and_size():
    experiment = Experiment(clouds(), AdaBoost(DecisionTree(2), 7)).with_pin().using(AdaBoost())
    assert [(each.name, explain(each.method).summary()) for each in contenders(experiment)] == [
        ("Stump alone", "1 × Stump"),
        ("Voting", "Logistic + Depth-4 tree + 5-NN"),
        ("Bagging", "25 × Full tree"),
        ("Forest", "30 × Full tree"),
        ("AdaBoost", "50 × Stump"),
        ("Gradient boosting", "100 × Depth-3 tree"),
        ("AdaBoost, pin 1", "7 × Depth-2 tree"),
    ]
