"""Each diagnosis as a plain sentence."""

from ensemble_gui.model.analysis.diagnoses import Diagnosis
from ensemble_gui.text.formatting import figure, listing, percent
from ensemble_gui.text.translation import tr

MOST_NAMED = 4


def _some(tags: list[object]) -> str:
    """With no count of the rest, as only a sample of a large table is looked at."""
    if len(tags) <= MOST_NAMED:
        return listing(tags)
    return tr("{items} and others", items=tr(", ").join(map(str, tags[: MOST_NAMED - 1])))


def sentence_of(diagnosis: Diagnosis) -> str:
    of = diagnosis.figures
    match diagnosis.kind:
        case "suspects":
            return tr(
                "Point {points} lies deep among another class: its label may be wrong.|"
                "Points {points} lie deep among another class: their labels may be wrong.",
                n=len(of["tags"]),
                points=_some(of["tags"]),
            )
        case "risen" if of["measure"] == "loss":
            return tr(
                "Held-out loss has risen from about {least} to about {now}: later rounds overfit.",
                **of | {key: figure(of[key], 2) for key in ("least", "now")},
            )
        case "risen":
            return tr(
                "Held-out error has risen from about {least} to about {now}: later rounds overfit.",
                **of | {key: percent(of[key], 1) for key in ("least", "now")},
            )
        case "weak":
            return tr(
                "A stump can name only two of the {classes} classes, and training error is still "
                "{error}. Try a decision tree as the learner.",
                classes=of["classes"],
                error=percent(of["error"], 0),
            )
        case "recurring":
            return tr(
                "The same members keep recurring: the last {rounds} rounds hold only {distinct} "
                "that vote differently, so more rounds add little.",
                **of,
            )
        case "alike":
            return tr(
                "The members hardly differ: two of them disagree on {share} of the points, on "
                "average, so combining them gains little.",
                share=percent(of["share"], 1),
            )
    return of["reason"]
