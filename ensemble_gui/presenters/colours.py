"""The classes' colours, in the window and on the HTML page."""

# Okabe and Ito's colour-blind safe set, then Paul Tol's. Markers tell the later ones apart.
CLASS_COLOURS = (
    *("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#5b4bb7", "#999933"),
    *("#882255", "#44aa99", "#aa4499", "#117733", "#cc6677", "#8c6d31", "#6699cc", "#ee3377"),
    *("#556677", "#c9b400", "#33bbee", "#a03a1e"),
)
