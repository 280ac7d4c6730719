"""Makes the manual's pictures from the real window: python -m tests.screenshots"""

import contextlib
import re
import tempfile
from pathlib import Path
from unittest import mock

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

import ensemble_gui as eg
from ensemble_gui.io.examples import EXAMPLES, OPENING
from ensemble_gui.io.export.animation import frame_of
from ensemble_gui.io.sources import open_source
from ensemble_gui.model.ensembles.methods import Bagging
from ensemble_gui.presenters.view_state import ViewState
from ensemble_gui.ui.shell.arrangement import Arrangement
from tests.driver import driving

IMAGES = Path(__file__).parent.parent / "docs" / "images"


def frame(app):
    image = app.window.grab().toImage().convertToFormat(QImage.Format.Format_RGBA8888)
    return frame_of(bytes(image.constBits()), image.width(), image.height())


def boosting_run(app):
    """The three rounds, and then a drag that everything follows."""
    frames = [(frame(app.keys(key)), 1400) for key in ("Home", "Right", "Right")]
    start, end = app.point(9), app.place(132, 76)
    app.press(start)
    for step in [*range(1, 9), *range(7, -1, -1)]:
        app.move(start + (end - start) * (step / 8))
        frames.append((frame(app.settle()), 900 if step == 8 else 130))
    app.release(start)
    (first, *rest), durations = zip(*frames, strict=True)
    first.save(
        IMAGES / "boosting.gif", save_all=True, append_images=rest, duration=durations, loop=0
    )


def save(app, name):
    app.window.grab().save(str(IMAGES / f"{name}.png"))


def manual_model():
    """What the manual's page about your own model shows."""
    code = re.findall(
        r"```python\n(.*?)```", (IMAGES.parent / "your-model.md").read_text("utf-8"), re.S
    )
    with (
        mock.patch.object(eg, "show") as show,
        contextlib.redirect_stdout(None),
        tempfile.TemporaryDirectory() as folder,
        contextlib.chdir(folder),
    ):
        exec("".join(code), {})
    return show.call_args.args


def residuals():
    with driving(open_source("wave").experiment.using(eg.GradientBoosting(60, 2, 0.3))) as app:
        app.keys("Home", "Right").view("working")
        save(app.click(app.central.bar.phases[1]), "residuals")


def main():
    _application = QApplication(["screenshots", "-platform", "offscreen"])
    with driving(EXAMPLES[OPENING].experiment()) as app:
        app.keys("Left").view("working")
        save(app, "working")
        app.view("scores")
        boosting_run(app)
    with driving(open_source("moons").experiment.using(Bagging())) as app:
        app.keys("X", "W")
        save(app, "why")
        app.keys("Esc").view("compare")
        save(app, "compare")
        app.click(app.central.method.buttons["gradient"]).view("working")
        save(app.keys("Home", "Right").click(app.central.bar.phases[3]), "gradient")
    with driving(open_source("moons").experiment.using(eg.Forest())) as app:
        app.central.arrange(Arrangement("scores", chart="roc", size="beside"))
        app.central.present(True)  # The offscreen platform's full screen is a small one.
        app.window.menuBar().hide()
        save(app.settle(), "presenting")
    residuals()
    with driving(open_source("correlated").experiment) as app:
        app.central.arrange(Arrangement("sweep", size="alone"))
        save(app.settle(), "sweep")
    with driving(
        eg.from_model(*manual_model()).experiment, view_state=ViewState(plane=None)
    ) as app:
        app.view("findings")
        save(app, "your-model")


if __name__ == "__main__":
    main()
