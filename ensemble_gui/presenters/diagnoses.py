"""Each diagnosis as a plain sentence."""

from ensemble_gui.model.analysis.diagnoses import Diagnosis
from ensemble_gui.text.formatting import listing, percent
from ensemble_gui.text.translation import tr


def sentence_of(diagnosis: Diagnosis) -> str:
    of = diagnosis.figures
    match diagnosis.kind:
        case "suspects":
            return tr(
                "Point {points} holds {share} of the weight, on average, and lies among another "
                "class: its label may be wrong.|Points {points} hold {share} of the weight, on "
                "average, and lie among another class: their labels may be wrong.",
                n=len(of["numbers"]),
                points=listing(of["numbers"]),
                share=percent(of["share"], 0),
            )
        case "risen":
            return tr(
                "Test error has risen since round {round:,}, from {least} to {now}: later rounds "
                "overfit.",
                round=of["round"],
                least=percent(of["least"], 1),
                now=percent(of["now"], 1),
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
