"""Reference figures, worked out from docs/methods.md without this code. Points count from 1."""

# Normal is -1 and Hypertensive is 1.
BLOOD_PRESSURE_X = [
    [100, 70],
    [119, 80],
    [99, 78],
    [105, 75],
    [125, 82],
    [123, 85],
    [145, 76],
    [123, 92],
    [115, 98],
    [150, 80],
    [138, 100],
    [144, 97],
]
BLOOD_PRESSURE_Y = [-1, -1, -1, -1, -1, -1, 1, 1, 1, 1, 1, 1]
BAGGED_MEMBERS = [
    {
        "sample": [6, 6, 5, 2, 10, 7, 9, 8],
        "means": [[122.5, 83.0], [133.25, 86.5]],
        "votes": [-1, -1, -1, -1, -1, -1, 1, -1, -1, 1, 1, 1],
        "wrong": [8, 9],
    },
    {
        "sample": [1, 2, 3, 1, 10, 9, 11, 11],
        "means": [[104.5, 74.5], [135.25, 94.5]],
        "votes": [-1, -1, -1, -1, 1, 1, 1, 1, 1, 1, 1, 1],
        "wrong": [5, 6],
    },
    {
        "sample": [4, 6, 4, 6, 8, 11, 8, 11],
        "means": [[114.0, 80.0], [130.5, 96.0]],
        "votes": [-1, -1, -1, -1, -1, -1, 1, 1, 1, 1, 1, 1],
        "wrong": [],
    },
]
# A fifth round makes no mistake.
BOOSTED_ROUNDS = [
    {
        "means": [[111.83333333, 78.33333333], [135.83333333, 90.5]],
        "wrong": [9],
        "error": 0.08333333,
        "alpha": 1.19894764,
        "z": 0.5527708,
        "bound": 0.5527708,
        "weights_after": [
            0.04545455,
            0.04545455,
            0.04545455,
            0.04545455,
            0.04545455,
            0.04545455,
            0.04545455,
            0.04545455,
            0.5,
            0.04545455,
            0.04545455,
            0.04545455,
        ],
        "ensemble_wrong": [9],
    },
    {
        "means": [[111.83333333, 78.33333333], [122.8125, 95.1875]],
        "wrong": [5, 6],
        "error": 0.09090909,
        "alpha": 1.15129255,
        "z": 0.57495957,
        "bound": 0.31782086,
        "weights_after": [
            0.025,
            0.025,
            0.025,
            0.025,
            0.25,
            0.25,
            0.025,
            0.025,
            0.275,
            0.025,
            0.025,
            0.025,
        ],
        "ensemble_wrong": [9],
    },
    {
        "means": [[120.95833333, 82.20833333], [122.8125, 95.1875]],
        "wrong": [7, 10],
        "error": 0.05,
        "alpha": 1.47221949,
        "z": 0.43588989,
        "bound": 0.1385349,
        "weights_after": [
            0.01315789,
            0.01315789,
            0.01315789,
            0.01315789,
            0.13157895,
            0.13157895,
            0.25,
            0.01315789,
            0.14473684,
            0.25,
            0.01315789,
            0.01315789,
        ],
        "ensemble_wrong": [],
    },
    {
        "means": [[120.95833333, 82.20833333], [139.90384615, 83.28846154]],
        "wrong": [8, 9],
        "error": 0.15789474,
        "alpha": 0.83698822,
        "z": 0.72928455,
        "bound": 0.10103136,
        "weights_after": [
            0.0078125,
            0.0078125,
            0.0078125,
            0.0078125,
            0.078125,
            0.078125,
            0.1484375,
            0.04166667,
            0.45833333,
            0.1484375,
            0.0078125,
            0.0078125,
        ],
        "ensemble_wrong": [],
    },
]
# Li Hang, Statistical Learning Methods, example 8.1, without the book's rounding of the weights.
TEN_POINTS = {
    "x": [0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
    "y": [1, 1, 1, -1, -1, -1, 1, 1, 1, -1],
    "thresholds": [2.5, 8.5, 5.5],
    "errors": [0.3, 0.21428571, 0.18181818],
    "alphas": [0.42364893, 0.64964149, 0.7520387],
    "ensemble_mistakes": [3, 3, 0],
}
# The data of Fawcett (2006), An introduction to ROC analysis, figure 3.
TWENTY_SCORES = {
    "scores": [
        0.9,
        0.8,
        0.7,
        0.6,
        0.55,
        0.54,
        0.53,
        0.52,
        0.51,
        0.505,
        0.4,
        0.39,
        0.38,
        0.37,
        0.36,
        0.35,
        0.34,
        0.33,
        0.3,
        0.1,
    ],
    "y": [1, 1, 0, 1, 1, 1, 0, 0, 1, 0, 1, 0, 1, 0, 0, 0, 1, 0, 1, 0],
    "auc": 0.68,
    "average_precision": 0.73574758,
    "roc_points": 21,
    "best_accuracy": 0.7,
    "best_threshold": 0.54,
}
# Raschka and Mirjalili, Python Machine Learning, chapter 7.
HARD_AGAINST_SOFT = {
    "probabilities": [[0.9, 0.1], [0.8, 0.2], [0.4, 0.6]],
    "weights": [0.2, 0.2, 0.6],
    "plurality": 0,
    "weighted_vote": 1,
    "soft_vote": 0,
    "soft_scores": [0.58, 0.42],
}
# Voters, the chance that each is right, and the chance that their majority is.
INDEPENDENT_VOTERS = [(11, 0.7, 0.92177521), (11, 0.75, 0.96567249)]
BAYES_RULES = [
    {
        "posteriors": [[0.6, 0.4], [0.7, 0.3], [0.05, 0.95]],
        "priors": [0.5, 0.5],
        "scores": {
            "product": [0.084, 0.456],
            "sum": [0.35, 0.65],
            "max": [1.1, 1.85],
            "min": [0.2, 1.2],
            "median": [0.6, 0.4],
        },
    },
    {
        "posteriors": [[0.7, 0.3], [0.6, 0.4], [0.75, 0.25]],
        "priors": [0.5, 0.5],
        "scores": {
            "product": [1.26, 0.12],
            "sum": [1.05, -0.05],
            "max": [1.25, 0.2],
            "min": [2.4, 1.0],
            "median": [0.7, 0.3],
        },
    },
    {
        "posteriors": [[0.7, 0.3], [0.6, 0.4], [0.75, 0.25]],
        "priors": [0.8, 0.2],
        "scores": {
            "product": [0.4921875, 0.75],
            "sum": [0.45, 0.55],
            "max": [0.65, 0.8],
            "min": [0.9375, 6.25],
            "median": [0.7, 0.3],
        },
    },
]
DIVERSITY_RIGHT = [
    [1, 1, 1, 1, 1, 1, 0, 0, 0, 0],
    [1, 1, 1, 1, 1, 0, 1, 1, 0, 0],
    [1, 1, 0, 0, 1, 1, 1, 0, 1, 0],
]
DIVERSITY_PAIRS = {
    (1, 2): {"q": 0.66666667, "rho": 0.35634832, "disagreement": 0.3, "double_fault": 0.2},
    (1, 3): {"q": 0.33333333, "rho": 0.16666667, "disagreement": 0.4, "double_fault": 0.2},
    (2, 3): {"q": -0.2, "rho": -0.08908708, "disagreement": 0.5, "double_fault": 0.1},
}
IRIS_QUERY = (5.7, 2.6, 3.5, 1.0)
