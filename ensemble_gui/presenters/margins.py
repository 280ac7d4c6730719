"""The distribution of the training margins at chosen rounds, and its figures."""

import re

from ensemble_gui.model.analysis.margins import MarginDistribution, margin_distributions
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import MAX_MEMBERS, InputError
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.tables import Cell, LazyTable
from ensemble_gui.presenters.view_options import MOST_ROUNDS
from ensemble_gui.text.formatting import figure, percent
from ensemble_gui.text.translation import tr

Rounds = tuple[int, ...]  # None of them stands for the usual ones.
Overlay = tuple[list[MarginDistribution], MarginDistribution]


def usual_rounds(length: int) -> Rounds:
    """An early round, a middle one and the last."""
    early = (5, 100) if length >= 200 else (5, 20) if length >= 40 else (1, 5)
    return *(size for size in early if size < length), length


def parse_rounds(text: str) -> Rounds:
    words = re.findall(r"[^\s,;\N{FULLWIDTH COMMA}、]+", text)
    for word in words:
        if not (word.isdecimal() and len(word) < 9 and 1 <= int(word) <= MAX_MEMBERS):
            raise InputError(
                tr("“{word}” is not a round from 1 to {most}.", word=word[:20], most=MAX_MEMBERS)
            )
    if len(rounds := tuple(sorted({*map(int, words)}))) > MOST_ROUNDS:
        raise InputError(tr("Choose at most {most} rounds.", most=MOST_ROUNDS))
    return rounds


def overlaid_margins(trace: Trace, lens: Lens, rounds: Rounds) -> Overlay:
    """Those of the chosen rounds, and of the timeline's. A round beyond the last is the last."""
    trace.stage(lens)  # Says why, if there are no members.
    length = len(trace.steps)
    sizes = sorted({min(size, length) for size in rounds or usual_rounds(length)})
    *chosen, current = margin_distributions(trace, lens.muted, [*sizes, lens.reach(length)])
    return chosen, current


def margins_table(trace: Trace, lens: Lens, rounds: Rounds) -> LazyTable:
    chosen, current = overlaid_margins(trace, lens, rounds)
    shown = sorted({*chosen, current}, key=lambda each: each.size)
    lines = {
        tr("Training error"): [percent(each.training_error, 1) for each in shown],
        tr("Held-out error"): [percent(each.held_out_error, 1) for each in shown],
        tr("Least margin"): [figure(each.least) for each in shown],
        tr("Margins ≤ 0.5"): [percent(each.share_to_half, 1) for each in shown],
    }
    texts = list(lines.values())

    def cell(line: int, column: int) -> Cell:
        return Cell(texts[line][column], is_strong=shown[column] is current)

    sizes = [each.size for each in shown]
    return LazyTable(
        tr("Rounds") if trace.method.is_sequential else tr("Members"),
        sizes,
        list(lines),
        cell,
        widths=(52,),
    )
