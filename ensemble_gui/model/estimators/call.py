"""Another library's object, described so that it can be written down as well as made."""

import importlib
from typing import Any


class Call:
    def __init__(self, path: str, /, *values: Any, **named: Any) -> None:
        self.module, _, self.name = path.rpartition(".")
        self.values, self.named = values, named


def made(value: Any) -> Any:
    """The value, with every call within it carried out."""
    if isinstance(value, Call):
        maker = getattr(importlib.import_module(value.module), value.name)
        return maker(*made(value.values), **{k: made(v) for k, v in value.named.items()})
    return type(value)(map(made, value)) if isinstance(value, list | tuple) else value
