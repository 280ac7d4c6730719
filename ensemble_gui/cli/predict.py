"""ensemble-gui report --predict-file: predictions for a table of new rows."""

import argparse
import sys
from pathlib import Path

from ensemble_gui.io.disk import write_file
from ensemble_gui.io.model_file import read_model
from ensemble_gui.io.predicting import model_alone, predict_file, require_apart
from ensemble_gui.io.readers.any_format import open_table
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.trace import Trace
from ensemble_gui.text.translation import tr

NEED_LABELS = ("label", "test_file", "method", "round", "all_members", "save", "figure", "html")


def require_paths(options: argparse.Namespace) -> None:
    """Before the fit, which may be long."""
    if (options.predict_file is None) != (options.out is None):
        raise InputError(tr("Give --predict-file and --out together."))
    if options.out:
        inputs = options.predict_file, options.source, options.test_file, options.model
        require_apart(options.out, inputs)


def write_predictions(options: argparse.Namespace, trace: Trace, lens: Lens) -> None:
    predicted = predict_file(trace, lens, options.predict_file, options.encoding)
    write_file(options.out, predicted.content)
    print(predicted.told(options.out), file=sys.stderr)


def predict_unlabelled(options: argparse.Namespace, refusal: InputError) -> int:
    """A model needs no table but the new rows themselves, if it is only to predict them."""
    is_alone = options.model and options.predict_file == Path(options.source)
    if not is_alone or any(vars(options).get(name) for name in NEED_LABELS):
        raise refusal
    table = open_table(options.predict_file, None, options.encoding)
    trace = model_alone(read_model(options.model), table, options.missing, options.model_classes)
    write_predictions(options, trace, trace.default_lens)
    print(tr("Nothing was scored. {why}", why=refusal), file=sys.stderr)
    return 0
