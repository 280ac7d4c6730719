"""What the app accepts, and the error that says why not."""

from typing import Literal

from ensemble_gui.text.reasons import reason

MAX_POINTS = 200_000
MAX_COLUMNS = 1_000
MAX_CLASSES = 20
MAX_MEMBERS = 2_000
MAX_FOLDS = 20
MAX_WEIGHT = 1_000
MAX_POINTS_TIMES_MEMBERS = 200_000_000
MAX_POSTERIORS = 50_000_000
MAX_MAGNITUDE = 1e100  # Squares and their sums stay finite.
FEW_CATEGORIES = 20

Things = Literal["points", "columns", "bytes", "classes", "members", "votes", "posteriors"]


class InputError(ValueError):
    """The data or a setting cannot be used. The message is one sentence for the user."""


def require_at_most(count: int, limit: int, things: Things) -> None:
    if count > limit:
        raise InputError(reason(f"too-many-{things}", count=count, limit=limit))
