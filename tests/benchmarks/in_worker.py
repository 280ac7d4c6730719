"""Questions for the worker, in a module that does not make it import Qt."""

from ensemble_gui.model.learners import DecisionTree


def load_scikit(_trace):
    DecisionTree().prepare()
