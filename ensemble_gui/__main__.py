import sys

from ensemble_gui.paths import import_path

if __name__ == "__main__":
    sys.path[:] = import_path()  # `python -m` puts the working folder first.
    from ensemble_gui.cli import main

    sys.exit(main())
