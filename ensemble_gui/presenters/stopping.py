"""Where to stop, in words."""

from ensemble_gui.model.analysis.stopping import Stopping
from ensemble_gui.text.formatting import figure, percent
from ensemble_gui.text.translation import tr


def advice(found: Stopping) -> str:
    (mean, spread), (first, last) = found.score, found.as_good
    if found.measure == "loss":
        value = tr("log loss {mean} ± {spread}", mean=figure(mean), spread=figure(spread))
    else:
        value = tr("error {mean} ± {spread}", mean=percent(mean, 1), spread=percent(spread, 1))
    if found.best == found.sizes[-1] > 1:
        lines = [tr("The last round is the best, with {value}, so more may help.", value=value)]
    else:
        lines = [tr("Stop at round {round:,}, with {value}.", round=found.best, value=value)]
    if first < last:
        about = tr(
            "Rounds {first:,} to {last:,} are within one standard error of it.",
            first=first,
            last=last,
        )
        lines.append(about)
    return "\n".join(lines)
