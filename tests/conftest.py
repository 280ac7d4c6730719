import os
from contextlib import ExitStack

import pytest

from ensemble_gui.text.languages import use_language

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en"
# As in the worker. On a busy machine, the libraries' threads spend most of their time waiting.
os.environ["OMP_NUM_THREADS"] = "1"
os.environ["LOKY_MAX_CPU_COUNT"] = "1"  # LGBMClassifier takes its number of threads from joblib.


@pytest.fixture(autouse=True)
def _undo_what_the_command_sets():
    yield
    use_language("en")
    os.environ.pop("PYTHONSAFEPATH", None)


@pytest.fixture
def launch(qapp):
    """Opens windows on an example or an experiment, and fails if any part outlives them."""
    from ensemble_gui.io.examples import OPENING
    from ensemble_gui.io.sources import open_source
    from tests.driver import driving, spin

    with ExitStack() as windows:

        def open_window(source=OPENING, **options):
            if isinstance(source, str):
                opened = open_source(source)
                source, options = opened.experiment, {"view_state": opened.view_state, **options}
            return windows.enter_context(driving(source, **options))

        yield open_window
    spin()
    assert not [widget for widget in qapp.topLevelWidgets() if widget.isVisible()]


@pytest.fixture
def app(launch):
    return launch()
