"""Opens whatever a command line names: an example, a generator or a table."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ensemble_gui.files.examples import EXAMPLES, blank_data, generated
from ensemble_gui.files.tables import find_columns, read_table
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.generators import SHAPES, Recipe
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.split import default_split

BUILT_IN = (*EXAMPLES, *SHAPES)


def open_source(source: str, label: str | None = None, features: Sequence[str] = ()) -> Experiment:
    if source in EXAMPLES:
        experiment = EXAMPLES[source].experiment()
    elif source in SHAPES:
        experiment = generated(Experiment(blank_data()), Recipe(source))
    elif os.path.exists(source):  # Path.exists raises on a name too long to be a file's.
        path = Path(source)
        return Experiment(default_split(read_table(path, label, features)), title=path.name)
    else:
        raise InputError(f"There is no file or built-in example called “{source}”.")

    if label is not None:
        raise InputError(f"“{source}” is built in, so it has no label column to choose.")
    if not features:
        return experiment
    data = experiment.data
    columns = find_columns(data.features, features)
    names = tuple(data.features[column] for column in columns)
    return replace(experiment, data=replace(data, X=data.X[:, columns], features=names))
