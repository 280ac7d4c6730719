"""Tables of words, numbers and gaps, each with its labels."""

import numpy as np
import pandas as pd


def table(classes=2, size=600, seed=0, gaps=True):
    rng = np.random.default_rng(seed)
    X = pd.DataFrame(
        {
            "soil type": pd.Categorical.from_codes(rng.integers(4, size=size), [*"zé好b"]),
            "rain": rng.normal(size=size).round(1),
            "plot": pd.Categorical(rng.choice([5, 7, 30], size)),
            "grade": pd.Categorical.from_codes(rng.integers(3, size=size), [*"LMH"], ordered=True),
            "fenced": rng.random(size) < 0.5,
            "floor": rng.integers(1, 4, size),
        }
    )
    score = X["soil type"].cat.codes % 2 + X.rain + (X["plot"] == 7) + X.grade.cat.codes / 2
    score += X.fenced + (X.floor == 2) + rng.normal(size=size)
    for name in ("rain", "soil type") if gaps else ():
        X.loc[rng.random(size) < 0.1, name] = np.nan
    return X, pd.qcut(score, classes, labels=False).to_numpy()


def numbers(classes=2, seed=0, gaps=True):
    X, y = table(classes, seed=seed, gaps=gaps)
    coded = {name: c.cat.codes.where(c.notna()) for name, c in X.select_dtypes("category").items()}
    return X.assign(**coded).to_numpy(float), y


def mixed(size=400, seed=0):
    """The class follows two categories that are not neighbours, a number, and one gap."""
    rng = np.random.default_rng(seed)
    frame = pd.DataFrame(
        {
            "soil": rng.choice(["clay", "loam", "peat", "sand"], size),
            "rain": rng.normal(size=size).round(2),
            "fenced": rng.random(size) < 0.5,
        }
    )
    y = frame.soil.isin(["clay", "peat"]) * 3 + frame.rain > 1.5
    frame.loc[rng.random(size) < 0.1, "rain"] = np.nan
    frame.loc[rng.random(size) < 0.03, "soil"] = None
    return frame, y.to_numpy()


def passengers(size=120):
    rng = np.random.default_rng(0)
    X = pd.DataFrame(
        {
            "age": np.where(rng.random(size) < 0.2, np.nan, rng.uniform(1, 80, size)),
            "fare": rng.exponential(30, size),
            "sex": rng.choice(["female", "male"], size),
            "port": rng.choice(np.array(["C", "Q", None]), size),
            "deck": pd.Categorical(rng.choice([3, 5, 7], size)),
        }
    )
    lived = (X.sex == "female") * 2 + X.fare / 30 + (X.deck == 5) + rng.normal(size=size) > 2.3
    return X.assign(name=[f"n{i}" for i in range(size)]), np.where(lived, "lived", "died")
