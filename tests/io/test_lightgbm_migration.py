"""LightGBM's settings for categories came with format version 3."""

import json

import lightgbm
import pandas as pd
from numpy.testing import assert_allclose

import ensemble_gui as eg
from ensemble_gui.io.experiment_file import decode, encode
from ensemble_gui.presenters.view_state import ViewState
from tests.frames import numbers


def test_version_2_keeps_the_librarys_own_grouping():
    X, y = numbers(gaps=False)
    X[:, 0] = X[:, 0] * 3 + X[:, 5] - 1  # More categories than it tries one by one.
    data = eg.Dataset.of(pd.DataFrame(X).astype({0: "category"}), y)
    now = eg.Experiment(data, eg.GradientBoosting(5, engine="lightgbm")).with_pin()
    document = json.loads(encode(now, ViewState())) | {"version": 2}
    for method in (document["experiment"]["method"], *document["experiment"]["pinned"]):
        del method["lightgbm"]["group_size"], method["lightgbm"]["smoothing"]
    opened, _ = decode(json.dumps(document).encode())
    points = lightgbm.Dataset(data.X, y, categorical_feature=[0])
    theirs = lightgbm.train({"objective": "binary", "max_depth": 3, "verbose": -1}, points, 5)
    assert_allclose(eg.fit(opened).stage().scores[1], theirs.predict(data.X))
    assert opened.pinned == (opened.method,)
