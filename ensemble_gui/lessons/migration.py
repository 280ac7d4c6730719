"""Lesson files of version 0.2.0, whose steps name a `page` and a `tab`, in today's keys."""

from typing import Any

Keys = dict[str, Any]

_NOISE = {"entries": ["alone", "current"], "setting": "flip", "values": [n / 10 for n in range(6)]}
ROBUSTNESS: Keys = {"view": "sweep", "options": {"sweep": _NOISE}}
# What each page's tabs have become, the usual one first: a view, and the options that it needs.
TABS: dict[str, dict[str, Keys]] = {
    "scores": {"": {"view": "scores"}},
    "evaluate": {
        "threshold": {"view": "threshold"},
        "costs": {"view": "threshold"},
        "classes": {"view": "scores", "options": {"details": True}},
        "robustness": ROBUSTNESS,
    },
    "working": {"calculation": {"view": "working"}, "cuts": {"view": "cuts"}},
    "tree": {"": {"view": "tree"}},
    "features": {"": {"view": "features"}},
    "progress": {
        "curves": {"view": "curves"},
        "what-changed": {"view": "points", "options": {"points": "changed"}},
        "where-to-stop": {"view": "curves"},
        "margins": {"view": "margins"},
    },
    "table": {"": {"view": "points", "options": {"points": "data"}}},
    "probe": {"": {"view": "probe"}},
    "weights": {
        "heat-map": {"view": "heat-map"},
        "hardest": {"view": "points", "options": {"points": "hardest"}},
        "suspects": {"view": "points", "options": {"points": "suspect"}},
    },
    "compare": {
        "regions": {"view": "compare"},
        "scores": {"view": "compare"},
        "resampling": {"view": "bias-variance"},
        "sweep": {"view": "sweep"},
    },
    "theory": {
        "majority": {"view": "majority"},
        "diagram": {"view": "probe"},
        "losses": {"view": "losses"},
        "alpha": {"view": "losses"},
    },
    "diversity": {"": {"view": "diversity"}},
}
# The charts that have moved or been renamed, by their tab and name.
CHARTS: dict[tuple[str, str], Keys] = {
    ("where-to-stop", "stopping"): {"view": "curves", "chart": "growth"},
    ("what-changed", "mistakes"): {
        "view": "curves",
        "chart": "growth",
        "options": {"curve": "mistakes"},
    },
    ("what-changed", "matrix"): {"view": "scores"},
    ("threshold", "matrix"): {"view": "scores"},
    ("threshold", "roc"): {"view": "scores"},
    ("costs", "matrix"): {"view": "scores"},
    ("costs", "roc"): {"view": "scores", "options": {"details": True}},
    ("hardest", "selected"): {"view": "heat-map"},
    ("hardest", "selected-margins"): {"view": "heat-map"},
    ("robustness", "robustness"): ROBUSTNESS | {"chart": "sweep"},
}
OPTIONS = ("voters", "chance", "rounds", "sweep")
RETIRED_KEYS = ("page", "tab", "stage", *OPTIONS)


def overlaid(below: Any, above: Any) -> Any:
    """A table keeps whichever keys the one above it does not set."""
    if not (isinstance(below, dict) and isinstance(above, dict)):
        return above
    return below | {key: overlaid(below.get(key), value) for key, value in above.items()}


def migrated(step: Any) -> Any:
    """Whatever is not understood is left as it is, for the check of the step to name."""
    if not isinstance(step, dict):
        return step
    step = dict(step)
    options = {key: step.pop(key) for key in OPTIONS if key in step}
    tabs = TABS.get(str(step.get("page")), {})
    if (tab := str(step.get("tab", next(iter(tabs), "")))) in tabs:
        keys = dict(CHARTS.get((tab, str(step.get("chart"))), tabs[tab]))
        options |= keys.pop("options", {})
        step = {key: value for key, value in step.items() if key not in ("page", "tab")} | keys
    elif tabs:
        del step["page"]  # So that the tab is named as what is wrong.
    if options:
        step["options"] = overlaid(options, step.get("options", {}))
    if "stage" in step:
        step["size"] = "side" if (size := step.pop("stage")) == "canvas" else size
    if step.get("watch") == "page":
        step["watch"] = "view"
    if isinstance(step.get("given"), list):
        step["given"] = ["view" if each == "page" else each for each in step["given"]]
    if "reveal" in step:
        step["reveal"] = migrated(step["reveal"])
    return step
