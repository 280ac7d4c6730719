"""What the app accepts, and the error that says why not."""

from typing import Literal

from ensemble_gui.text.translation import phrase, tr

MAX_POINTS = 200_000
MAX_COLUMNS = 1_000
MAX_CLASSES = 20
MAX_MEMBERS = 2_000
MAX_FOLDS = 20
MAX_WEIGHT = 1_000
MAX_POINTS_TIMES_MEMBERS = 50_000_000
MAX_MAGNITUDE = 1e100  # Squares and their sums stay finite.

Things = Literal["points", "columns", "bytes", "classes", "members", "votes", "posteriors"]
_TOO_MANY: dict[Things, str] = {
    "points": phrase("That makes {count:,} points, and the limit is {limit:,}."),
    "columns": phrase("That makes {count:,} columns, and the limit is {limit:,}."),
    "bytes": phrase("That makes {count:,} bytes, and the limit is {limit:,}."),
    "classes": phrase("That makes {count:,} classes, and the limit is {limit:,}."),
    "members": phrase("That makes {count:,} members, and the limit is {limit:,}."),
    "votes": phrase("That makes {count:,} points × members, and the limit is {limit:,}."),
    "posteriors": phrase(
        "Validating the members takes {count:,} points × members × classes, and the limit is "
        "{limit:,}."
    ),
}


class InputError(ValueError):
    """The data or a setting cannot be used. The message is one sentence for the user."""


def require_at_most(count: int, limit: int, things: Things) -> None:
    if count > limit:
        raise InputError(tr(_TOO_MANY[things], count=count, limit=limit))
