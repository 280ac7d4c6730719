import logging
import sys

from PySide6.QtWidgets import QPlainTextEdit

from ensemble_gui.ui.log import start_log
from ensemble_gui.workspace.protocol import ask
from tests.workspace.test_results import faulty


def test_help_shows_the_tracebacks_of_the_worker_and_the_window(app, tmp_path, monkeypatch):
    monkeypatch.setattr(logging.getLogger("ensemble_gui"), "handlers", [])
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    start_log(tmp_path / "new" / "log.txt")
    app.workspace.scheduler.once(ask(faulty), print)
    assert "Help ▸ Show the log" in app.settle().notice.sentence.text()
    sys.excepthook(KeyError, KeyError("in a slot"), None)
    app.run("log")
    box = next(b for b in app.window.findChildren(QPlainTextEdit) if b.isVisible())
    assert "no_such_thing" in box.toPlainText()
    assert "KeyError: 'in a slot'" in box.toPlainText()
    box.window().close()
    logging.getLogger("ensemble_gui").handlers[0].close()
