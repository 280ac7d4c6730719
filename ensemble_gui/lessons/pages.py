"""The names by which a lesson file calls the views."""

# Each view, with its tabs in order.
PAGE_TABS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("scores", "table", "probe", "tree", "diversity", "features"), ()),
    "working": ("calculation", "cuts"),
    "theory": ("majority", "diagram", "losses", "alpha"),
    "progress": ("curves", "what-changed", "where-to-stop", "margins"),
    "weights": ("heat-map", "hardest", "suspects"),
    "evaluate": ("threshold", "costs", "classes", "robustness"),
    "compare": ("regions", "scores", "resampling", "sweep"),
}
