"""Where the user is looking. None of this changes what is fitted."""

from dataclasses import dataclass, field
from typing import Literal, Self

from ensemble_gui.model.analysis.axes import telling_axes
from ensemble_gui.model.analysis.planes import PlaneKind
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.schema import Point
from ensemble_gui.model.lens import Lens
from ensemble_gui.presenters.view_options import ViewOptions

Extent = tuple[float, float]


Size = Literal["side", "beside", "alone"]  # Of a view, against the canvas.
Showing = Literal["ensemble", "member", "change"]
# What the canvas draws, apart from each class's points. The last line is a member's marks.
Layer = Literal[
    "regions", "ties", "rejections", "held-out", "numbers", "flipped", "mistakes",
    "curve", "members", "spread", "best",
    "wrong", "weight", "sample", "residual", "probability", "leaves", "means",
]  # fmt: skip


@dataclass(frozen=True)
class ViewState:
    """Where the user was looking, as saved with an experiment."""

    lens: Lens = field(default_factory=Lens)
    axes: tuple[int, int] = (0, 1)  # The features across and up. The same twice has the target up.
    probe: Point | None = None  # One value for each feature.
    ranges: tuple[Extent, Extent] | None = None  # Of the two axes; None fits the data.
    showing: Showing = "ensemble"
    phase: int | None = None  # Which of a round's phases. None shows the round as a whole.
    plane: PlaneKind | None = "slice"  # None leaves it to be chosen once there is a model.
    equal_scales: bool | None = None  # None leaves it to the features' units.
    hidden: frozenset[Layer] = frozenset({"flipped"})  # Switched off in the key,
    hidden_classes: frozenset[int] = frozenset()  # as are the points of these classes, by key.
    options: ViewOptions = field(default_factory=ViewOptions)

    @classmethod
    def opening(cls, data: Dataset) -> Self:
        """For a table that is new."""
        return cls(axes=telling_axes(data), plane=None)
