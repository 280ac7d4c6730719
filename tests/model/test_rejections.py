"""An ensemble gains nothing by declining to answer."""

import ensemble_gui as eg
from ensemble_gui.model.analysis.stopping import stopping
from ensemble_gui.model.progress import final


def test_where_to_stop_is_not_where_most_points_are_rejected():
    data = eg.Recipe(noise=0.3).generate()
    trace = eg.fit(eg.Experiment(data, eg.Bagging(rule="majority")))
    best = final(stopping(trace, frozenset())).best
    at_two, at_best = (
        eg.Evaluation(trace.stage(eg.Lens(size)), "test").confusion.accuracy for size in (2, best)
    )
    assert at_best > at_two + 0.05
