"""What the versions of XGBoost and LightGBM write, against each library's own prediction."""

import json
import re

import lightgbm
import numpy as np
import pytest
import xgboost
from numpy.testing import assert_allclose

import ensemble_gui as eg
from ensemble_gui.model.analysis.feature_effects import gain_shares
from ensemble_gui.model.external.model_files import read_booster
from ensemble_gui.model.opening.matching import model_file
from tests.frames import numbers

X, y = numbers()


def by_lightgbm(names="auto", **settings):
    settings = {"objective": "binary", "verbose": -1} | settings
    return lightgbm.train(settings, lightgbm.Dataset(X, y, feature_name=names), 4)


def by_xgboost(points=None, **settings):
    points = points or xgboost.DMatrix(X, y)
    return xgboost.train({"objective": "binary:logistic"} | settings, points, 4)


def document_of(model):
    return json.loads(model.save_raw("json"))


def opened(text):
    return eg.fit(eg.Experiment(*model_file(eg.Dataset.of(X, y), text, read_booster(text))))


def test_two_classes_under_a_multi_class_objective():
    model = by_lightgbm(objective="multiclass", num_class=2, feature_fraction=0.6)
    assert_allclose(opened(model.model_to_string()).stage().scores.T, model.predict(X))
    model = by_xgboost(objective="multi:softprob", num_class=2, subsample=0.6)
    scores = opened(json.dumps(document_of(model))).stage().scores
    assert_allclose(scores.T, model.predict(xgboost.DMatrix(X)), atol=1e-6)


@pytest.mark.parametrize("lacking", ["", "|end of trees"])
def test_lightgbms_version_2_has_no_weights(lacking):
    text = (model := by_lightgbm()).model_to_string().replace("feature_imp", "feature imp")
    text = re.sub(
        rf"(?m)^(leaf_weight|internal_weight|is_linear|tree_sizes{lacking}).*\n", "", text
    )
    assert_allclose(opened(text).stage().scores[1], model.predict(X))


def test_only_a_space_parts_lightgbms_names():
    names = ["a\xa0b", "c\u3000d", "e\tf", "g\u2028h", "i=j", "k\x85l"]
    assert read_booster(by_lightgbm(names).model_to_string()).features == tuple(names)


@pytest.mark.parametrize("gain", ["NaN", "Infinity"])
def test_a_gain_that_is_no_number_counts_for_nothing(gain):
    for text in (by_lightgbm().model_to_string(), by_xgboost().save_raw("json").decode()):
        first = r'(\nsplit_gain=|"loss_changes":\[)[^ ,]+'
        odd, zero = (opened(re.sub(first, rf"\g<1>{g}", text, count=1)) for g in (gain, "0.0"))
        assert gain_shares(odd, eg.Lens()) == pytest.approx(gain_shares(zero, eg.Lens()))


def test_dart_is_known_by_its_weights_wherever_they_are():
    document = document_of(by_xgboost())
    document["learner"]["gradient_booster"]["model"]["weight_drop"] = [1, 0.5, 1, 1]
    for each in (document, document_of(by_xgboost(booster="dart", rate_drop=0.5, one_drop=1))):
        assert read_booster(json.dumps(each)).is_dart


@pytest.mark.parametrize(
    ("version", "encoded", "names"),
    [
        ([3, 2, 0], {"offsets": [0, 2, 3], "values": [-61, -87, 97]}, "éa".encode()),
        ([3, 4, 1], {"offsets": [0, 1, 2], "values": [-61, -87]}, "é".encode()),
        ([3, 4, 1], {"offsets": [0, 3, 4], "values": [-61, -87, 97, 98]}, ("éa", "b")),
        ([3, 5, 0], {"offsets": [0, 3, 4], "utf8_bytes": [195, 169, 97, 98]}, ("éa", "b")),
    ],
)
def test_xgboosts_names_are_read_only_if_they_are_whole(version, encoded, names):
    document = document_of(by_xgboost()) | {"version": version}
    document["learner"]["gradient_booster"]["model"]["cats"] = {"enc": [encoded]}
    assert read_booster(json.dumps(document)).categories == {0: names}


@pytest.mark.parametrize("missing", [1, np.nan])
def test_xgboost_1_records_its_missing_value(missing):
    model = by_xgboost(points := xgboost.DMatrix(X, y, missing=missing))
    model.set_attr(scikit_learn=json.dumps({"missing": missing, "_estimator_type": "classifier"}))
    scores = opened(json.dumps(document_of(model))).stage().scores
    assert_allclose(scores[1], model.predict(points), atol=1e-6)


@pytest.mark.parametrize(
    "count", ["\nnum_leaves=", "max_feature_idx=", 'num_trees":"', 'num_nodes":"']
)
def test_a_file_whose_counts_are_wrong_is_damaged(count):
    text = (
        by_lightgbm().model_to_string() if "=" in count else by_xgboost().save_raw("json").decode()
    )
    with pytest.raises(eg.InputError, match="damaged"):
        read_booster(text.replace(count, count + "1", 1))
