"""Drags a point in the real window with the X server's own pointer. Needs a display and xdotool.

xvfb-run python -m tests.real_window
"""

import subprocess

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from ensemble_gui.io.examples import EXAMPLES, OPENING
from tests.driver import driving, wait_until
from tests.ui.checks import assert_equals_a_fresh_fit


def main():
    application = QApplication([])
    assert application.platformName() == "xcb"
    with driving(EXAMPLES[OPENING].experiment()) as app:

        def point_at(at: QPoint, *then):
            on_screen = app.window.mapToGlobal(at)
            command = ["xdotool", "mousemove", str(on_screen.x()), str(on_screen.y()), *then]
            subprocess.run(command, check=True)

        point_at(app.point(9), "mousedown", "1")
        point_at(app.place(108, 72), "mouseup", "1")
        wait_until(lambda: app.data.X[8, 1] < 73 and not app.workspace.history.in_gesture, 20)
        assert_equals_a_fresh_fit(app.settle())
        print(f"Dragged point 9 to {app.data.X[8]}: {app.view('scores').headline.text()}.")


if __name__ == "__main__":
    main()
