"""The two ways in from Python: a report, and the window.

The window has a process of its own. That leaves the caller's event loop, its Qt and its
``__main__`` alone, so it needs no guard.
"""

import subprocess
import sys
import threading
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from ensemble_gui.io.sources import Opened
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.trace import Trace, fit
from ensemble_gui.paths import python_environment
from ensemble_gui.presenters.view_state import ViewState
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.launch import NO_DISPLAY, has_display

if TYPE_CHECKING:
    from ensemble_gui.io.export.checkup import Checkup

_WINDOW = "from ensemble_gui.ui.launch import open_piped; open_piped()"


def check(model: Any, *data: Any, **named: Any) -> "Checkup":
    """Say what is wrong with a model. It takes what `show` does, and needs no display.

    ``check(model, X, y, X_test, y_test)`` and ``check(trace)`` are the usual forms.
    """
    from ensemble_gui.io.export.checkup import Checkup

    experiment = _experiment(model, *data, **named)
    return Checkup(model if isinstance(model, Trace) else fit(experiment))


def show(subject: Any, *data: Any, block: bool | None = None, **named: Any) -> None:
    """Open the window.

    - ``show(model, X, y)`` or ``show(model, X, y, X_test, y_test)`` takes what `from_model` does,
      and its named arguments too. A list of models, or a dict by name, is compared.
    - ``show(X, y)`` or ``show(X, y, X_test, y_test)`` takes a table and its labels.
      ``task="classification"`` or ``"regression"`` says what they are, if their values do not.
    - ``show(experiment)`` also takes a trace or a data set.

    Parameters
    ----------
    block : whether to wait until the window is closed
        By default a script waits, and IPython, Jupyter and Python's own prompt do not.
    """
    import cloudpickle

    experiment = _experiment(subject, *data, **named)
    if not has_display():
        raise InputError(tr(NO_DISPLAY))
    content = cloudpickle.dumps(Opened(experiment, ViewState.opening(experiment.data)))
    waits = not _is_interactive() if block is None else block
    window = subprocess.Popen(
        [sys.executable, "-c", _WINDOW],
        stdin=subprocess.PIPE,
        env=python_environment(),  # A pipeline may use the caller's own modules.
        start_new_session=not waits,  # A notebook's Ctrl+C is not meant for the window.
    )
    assert window.stdin
    with suppress(BrokenPipeError), window.stdin as pipe:
        pipe.write(content)
    if not waits:
        threading.Thread(target=window.wait, daemon=True).start()
    elif window.wait() > 0:
        raise RuntimeError(tr("The window failed, and has said why on standard error."))


def _is_interactive() -> bool:
    shell = sys.modules.get("IPython")
    return bool(shell and shell.get_ipython()) or hasattr(sys, "ps1") or bool(sys.flags.interactive)


def _experiment(subject: Any, *data: Any, **named: Any) -> Experiment:
    from ensemble_gui.model.data.dataset import Dataset
    from ensemble_gui.model.data.split import default_split
    from ensemble_gui.model.opening.objects import are_models, experiment_of
    from ensemble_gui.model.opening.tables import table_of

    if isinstance(subject, Experiment | Trace | Dataset) and (data or named):
        raise InputError(tr("A trace, an experiment or a data set has its points: give it alone."))
    if isinstance(subject, Experiment | Trace):
        return subject.experiment if isinstance(subject, Trace) else subject
    if isinstance(subject, Dataset):
        return Experiment(subject)
    is_model = are_models(subject)
    if len(data) + len(named.keys() & {"X", "y"}) < 1 + is_model:
        raise InputError(tr("Give the points and their labels too, as in show(model, X, y)."))
    if is_model:
        return experiment_of(subject, *data, **named)
    points = table_of(subject, *data, **named)
    return Experiment(points if points.held_out.any() else default_split(points))
