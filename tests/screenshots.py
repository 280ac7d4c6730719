"""Makes the manual's pictures from the real window: python -m tests.screenshots"""

from pathlib import Path

from PySide6.QtWidgets import QApplication

from ensemble_gui.files.examples import EXAMPLES, OPENING
from tests.driver import driving

IMAGES = Path(__file__).parent.parent / "docs" / "images"


def main():
    _application = QApplication(["screenshots", "-platform", "offscreen"])
    with driving(EXAMPLES[OPENING].experiment()) as app:
        app.window.grab().save(str(IMAGES / "window.png"))


if __name__ == "__main__":
    main()
