"""What the app accepts, and the error that says why not."""

MAX_POINTS = 200_000
MAX_COLUMNS = 1_000
MAX_CLASSES = 20
MAX_MEMBERS = 2_000
MAX_POINTS_TIMES_MEMBERS = 50_000_000
MAX_MAGNITUDE = 1e100  # Squares and their sums stay finite.


class InputError(ValueError):
    """The data or a setting cannot be used. The message is one sentence for the user."""


def require_at_most(count: int, limit: int, things: str) -> None:
    if count > limit:
        raise InputError(f"That makes {count:,} {things}, and the limit is {limit:,}.")
