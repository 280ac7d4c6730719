"""The ensemble-gui command: open the window, print a report or a worksheet, or mark answers."""

import gc
import io
import os
import pkgutil
import sys
from collections.abc import Sequence

from ensemble_gui.model.limits import InputError
from ensemble_gui.paths import SAFE_PATH

COMMANDS = {"report": "print_report", "worksheet": "print_worksheet", "mark": "mark"}


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    os.environ.update(SAFE_PATH)  # Workers take no environment but this process's own.
    for stream in (sys.stdout, sys.stderr):  # Windows' pipes cannot otherwise carry ε or Chinese.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors=stream.errors)
    gc.disable()  # Loading makes much that lasts and no garbage. The window ends this once built.
    try:
        if not arguments or arguments[0] not in COMMANDS:
            return pkgutil.resolve_name(f"{__name__}.window:launch")(arguments)
        command = pkgutil.resolve_name(f"{__name__}.{arguments[0]}:{COMMANDS[arguments[0]]}")
        gc.enable()
        return command(arguments[1:])
    except InputError as error:
        print(" ".join(str(error).splitlines()), file=sys.stderr)
        return 2
    except BrokenPipeError:  # As after `| head`.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    finally:
        gc.enable()
