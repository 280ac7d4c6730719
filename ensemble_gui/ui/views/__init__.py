"""One module for each view. `presenters.registry` lists them."""

from pkgutil import resolve_name

from ensemble_gui.presenters.registry import VIEWS
from ensemble_gui.ui.widgets.view import View
from ensemble_gui.workspace.workspace import Workspace


def make_view(name: str, workspace: Workspace) -> View:
    return resolve_name(f"{__name__}.{VIEWS[name].widget}")(workspace)
