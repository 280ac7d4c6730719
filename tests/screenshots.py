"""Makes the manual's pictures from the real window: python -m tests.screenshots [NAME...]

They are made at about the width at which the manual shows them, so that their type stays legible.
"""

import contextlib
import re
import sys
from dataclasses import replace

from PIL import Image
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from sklearn.datasets import load_breast_cancer, load_diabetes

import ensemble_gui as eg
from ensemble_gui.io.examples import OPENING
from ensemble_gui.io.sources import open_source
from ensemble_gui.paths import MANUAL, RESOURCES
from ensemble_gui.presenters.view_options import ViewOptions
from ensemble_gui.presenters.view_state import ViewState
from ensemble_gui.ui.shell.arrangement import Arrangement, Layout
from tests.driver import driving
from tests.ui.dialogs import previewed, rest

IMAGES = MANUAL / "images"
NARROW, WIDE, VIEW_WIDTH = 800, 960, 680
PICTURES = {}


def picture(make):
    """Lists a generator that sets up the window, and yields the image."""
    PICTURES[make.__name__.replace("_", "-")] = contextlib.contextmanager(make)


def grab(widget):
    image = widget.grab().toImage().convertToFormat(QImage.Format.Format_RGBA8888)
    size = image.width(), image.height()
    return Image.frombytes("RGBA", size, bytes(image.constBits())).convert("RGB")


def in_palette(image):
    """A third of the bytes, and no difference that the eye can see."""
    return image.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE)


def view_of(app):
    assert not app.settle().workspace.scheduler.failure
    return grab(app.central.drawer)


def canvas_of(app):
    return grab(app.settle().central.canvas.parentWidget())


@contextlib.contextmanager
def showing(source, method=None, view=None, size="side", height=560, width=NARROW, **options):
    """The window without its settings, on an example's name or on an experiment."""
    if isinstance(source, str):
        opened = open_source(source)
        experiment, state = opened.experiment, opened.view_state
    else:
        experiment, state = source, ViewState.opening(source.data)
    experiment = experiment.using(method) if method else experiment
    state = replace(state, options=ViewOptions(**options))
    layout = Layout(Arrangement(view, size=size), shows_settings=False)
    if view and width == NARROW:  # At the side its type has the usual size, however tall it is.
        width, layout = 1280, replace(layout, side_width=VIEW_WIDTH)
    with driving(experiment, state, size=(width, height)) as app:
        app.central.restore(layout)
        yield app.settle()


def tumours():
    X, y = load_breast_cancer(return_X_y=True, as_frame=True)
    labels = y.map({0: "Malignant", 1: "Benign"}).rename("Tumour")
    return eg.Experiment(eg.hold_out(eg.Dataset.of(X.iloc[:, :10], labels), 0.3))


def diabetes():
    X, y = load_diabetes(return_X_y=True, as_frame=True, scaled=False)
    data = eg.Dataset.of(X, y.rename("progression"), task="regression")
    return eg.Experiment(eg.hold_out(data, 0.3))


def manual_model(samples):
    """The model in the manual's page about your own, after so many of its samples."""
    page = (MANUAL / "your-model.md").read_text("utf-8")
    names = {}
    with contextlib.redirect_stdout(None):
        exec("".join(re.findall(r"```python\n(.*?)```", page, re.S)[:samples]), names)
    return eg.from_model(*(names[name] for name in ("model", "X", "y", "X_test", "y_test")))


@picture
def window():
    with driving(open_source("moons").experiment.using(eg.Forest()), size=(1280, 720)) as app:
        yield grab(app.window)


@picture
def presenting():
    with showing("moons", eg.Forest(), width=WIDE, height=540) as app:
        app.central.arrange(Arrangement("scores", chart="roc", size="beside"))
        app.central.present(True)
        app.window.menuBar().hide()
        yield grab(app.settle().window)


@picture
def canvas():
    with showing("moons", eg.Bagging(), height=660) as app:
        yield canvas_of(app)


@picture
def weights():
    with showing(OPENING, height=680) as app:
        yield canvas_of(app.keys("Left"))


@picture
def leaves():
    with showing("moons", eg.GradientBoosting(depth=2), height=620) as app:
        yield canvas_of(app.keys("Home", "Right").click(app.central.bar.phases[3]))


@picture
def residuals():
    with showing("wave", eg.GradientBoosting(60, 2, 0.3)) as app:
        yield canvas_of(app.keys("Home", "Right").click(app.central.bar.phases[1]))


@picture
def categories():
    with showing("late-for-class-forest", height=660) as app:
        yield canvas_of(app)


@picture
def scores():
    with showing(tumours(), eg.Forest(), "scores", height=640) as app:
        yield view_of(app)


@picture
def scores_numbers():
    with showing(diabetes(), eg.Forest(), "scores") as app:
        yield view_of(app)


@picture
def threshold():
    with showing(tumours(), eg.Forest(100), "threshold") as app:
        yield view_of(app)


@picture
def working():
    with showing(OPENING, view="working", size="beside", width=WIDE, height=620) as app:
        yield grab(app.keys("Left").central.columns)


@picture
def cuts():
    with showing("ten-points-adaboost", view="cuts") as app:
        yield view_of(app.keys("Left"))


@picture
def tree():
    with showing("iris-forest", eg.Alone(eg.DecisionTree(depth=3)), "tree") as app:
        yield view_of(app)


@picture
def features():
    with showing(diabetes(), eg.Forest(), "features", height=620) as app:
        yield view_of(app)


@picture
def curves():
    with showing(diabetes(), eg.GradientBoosting(100, rate=0.2), "curves", height=680) as app:
        yield view_of(app)


@picture
def margins():
    method = eg.AdaBoost(eg.DecisionTree(depth=3), 300)
    with showing("correlated", method, "margins", height=600, rounds=(5, 100, 300)) as app:
        yield view_of(app)


@picture
def findings():
    with showing(manual_model(1).experiment, view="findings") as app:
        drawer = app.central.drawer
        card = drawer.views["findings"].entries["leak"]
        bottom = card.mapTo(drawer, card.rect().bottomLeft()).y()
        yield view_of(app).crop((0, 0, drawer.width(), bottom + 8))


@picture
def your_model():
    with showing(manual_model(2).experiment, None, "findings", "beside", width=WIDE) as app:
        yield grab(app.central.columns)


@picture
def points():
    with showing(tumours(), eg.GradientBoosting(), "points", height=460) as app:
        yield view_of(app)


@picture
def probe():
    with showing("wine-voting", view="probe", height=600) as app:
        yield view_of(app.keys("X"))


@picture
def why():
    with showing("moons", eg.AdaBoost(), "probe", "beside", width=WIDE) as app:
        yield grab(app.keys("X", "W").central.columns)


@picture
def heat_map():
    with showing("moons", eg.AdaBoost(), "heat-map") as app:
        yield view_of(app)


@picture
def compare():
    with showing("moons", eg.Bagging(), "compare", height=740) as app:
        yield view_of(app)


@picture
def sweep():
    with showing("correlated", view="sweep") as app:
        yield view_of(app)


@picture
def bias_variance():
    with showing("wave", eg.Bagging(), "bias-variance") as app:
        yield view_of(app)


@picture
def majority():
    with showing(tumours(), eg.Forest(), "majority") as app:
        yield view_of(app)


@picture
def diversity():
    with showing(tumours(), eg.Forest(), "diversity") as app:
        yield view_of(app)


@picture
def losses():
    with showing("moons", eg.AdaBoost(), "losses", height=720) as app:
        yield view_of(app)


@picture
def table():
    with showing("moons", width=WIDE) as app:
        app.window.document.open(RESOURCES / "examples" / "late-for-class.csv")
        dialog = previewed(app)
        yield grab(dialog)
        dialog.reject()


@picture
def lesson():
    with showing(OPENING, height=660) as app:
        app.window.lessons.open(next((RESOURCES / "lessons").glob("*-adaboost-by-hand.toml")))
        while not rest(app).window.lessons.tutor.is_asking:
            app.keys("PgDown")
        yield grab(app.central)


@picture
def exercise():
    with showing(OPENING, width=WIDE, height=620) as app:
        editor = app.keys("Left", "Ctrl+K").window.lessons.authoring.editor
        QTest.keyClicks(editor.title, "Homework 3")
        editor.form.text.box.setPlainText("What is the weighted error ε of round 2?")
        draft = editor.exercise.steps[0]
        editor.form.edited.emit(replace(draft, asking="figure", figure="epsilon"))
        app.settle()
        yield grab(editor)


def boosting():
    """The three rounds, and then a drag that everything follows."""
    with showing(OPENING, view="scores", width=WIDE, height=560) as app:
        frames = [(grab(app.keys(key).window), 1400) for key in ("Home", "Right", "Right")]
        start, end = app.point(9), app.place(132, 76)
        app.press(start)
        for step in (*range(1, 7), 4, 2):
            app.move(start + (end - start) * (step / 6))
            frames.append((grab(app.settle().window), 900 if step == 6 else 170))
        app.release(start)
    images, durations = zip(*frames, strict=True)
    first, *others = map(in_palette, images)
    first.save(
        IMAGES / "boosting.gif", save_all=True, append_images=others, duration=durations, loop=0
    )


def main(names):
    _application = QApplication(["screenshots"])
    for name in names or [*PICTURES, "boosting"]:
        if name == "boosting":
            boosting()
        else:
            with PICTURES[name]() as image:
                in_palette(image).save(IMAGES / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main(sys.argv[1:])
