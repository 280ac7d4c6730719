"""What each set of points is called."""

from ensemble_gui.model.experiment import PointSet
from ensemble_gui.text.translation import phrase

SET_NAMES: dict[PointSet, str] = {
    "train": phrase("training"),
    "test": phrase("held-out"),
    "folds": phrase("cross-validated"),
    "oob": phrase("out-of-bag"),
}
SET_SIZES: dict[PointSet, str] = {
    "train": phrase("{n:,} training point|{n:,} training points"),
    "test": phrase("{n:,} held-out point|{n:,} held-out points"),
    "folds": phrase("{n:,} cross-validated point|{n:,} cross-validated points"),
    "oob": phrase("{n:,} out-of-bag point|{n:,} out-of-bag points"),
}
FRESH_SIZE = phrase("{n:,} fresh point|{n:,} fresh points")

ON_SET = {
    "train": phrase("on training points"),
    "test": phrase("on held-out points"),
    "folds": phrase("on training points, cross-validated"),
    "oob": phrase("on out-of-bag points"),
}
