"""Names for the kinds of array the model passes around.

Points are rows of ``X`` (n, d). Class scores have the class first, (K, ...), because comparing
whole planes is far quicker than reducing along a short last axis.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]
Link = Callable[[Floats], Floats]  # From the raw sum F to scores.
Categories = tuple[str, ...]  # A feature's names for its codes. None at all if it holds numbers.
