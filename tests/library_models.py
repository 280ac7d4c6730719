"""Other libraries' models, and their files."""

import numpy as np
from lightgbm import LGBMClassifier
from sklearn.compose import make_column_transformer
from sklearn.datasets import load_breast_cancer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import GaussianNB
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, OrdinalEncoder, StandardScaler
from sklearn.tree import DecisionTreeClassifier
from xgboost import XGBClassifier

from ensemble_gui.io.sources import ReadOptions, open_source
from tests.frames import table


def lgbm(**settings):
    return LGBMClassifier(**{"n_estimators": 6, "verbose": -1, "min_data_per_group": 5} | settings)


def xgb(**settings):
    return XGBClassifier(**{"n_estimators": 6, "enable_categorical": True} | settings)


def by_column(sparse_threshold=0):
    return make_column_transformer(
        (make_pipeline(SimpleImputer(add_indicator=True), StandardScaler()), ["rain"]),
        (OneHotEncoder(handle_unknown="ignore"), ["soil type", "plot", "floor"]),
        (OrdinalEncoder(), ["grade", "fenced"]),
        sparse_threshold=sparse_threshold,
    )


def members():
    return [LogisticRegression(), DecisionTreeClassifier(max_depth=3, random_state=0), GaussianNB()]


def written(folder, suffix=".txt", classes=3):
    """A model's file, and a table of its points with other columns in another order."""
    X, y = table(classes, 300)
    if suffix != ".txt":  # XGBoost's file can tell such names apart only if they are sorted.
        X["soil type"] = X["soil type"].cat.reorder_categories(sorted("zé好b"))
    model = (lgbm() if suffix == ".txt" else xgb()).fit(X, y)
    (model.booster_ if suffix == ".txt" else model).save_model(path := folder / f"model{suffix}")
    rows = X[X.columns[::-1]].assign(noise=np.arange(300) % 7 / 2, crop=np.array([*"abc"])[y])
    rows.to_csv(csv := folder / "fields.csv", index=False)
    return model, X, path, csv


def shown(csv, path, **options):
    return open_source(str(csv), ReadOptions(model=path, **options)).experiment


def mislabelled():
    """An overfitted model and its two sets. The first 20 training labels are wrong."""
    X, y = load_breast_cancer(return_X_y=True, as_frame=True)
    X, X_test, y, y_test = train_test_split(X, y, test_size=0.3, random_state=0)
    y.iloc[:20] = 1 - y.iloc[:20]
    return LGBMClassifier(n_estimators=300, verbose=-1).fit(X, y), X, y, X_test, y_test
