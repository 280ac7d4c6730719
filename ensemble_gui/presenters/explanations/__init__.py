"""How each method explains itself. Views show what an explanation gives, whichever it is."""

from typing import Any

from ensemble_gui.model.ensembles.methods import Alone, Bagging, Forest, Method, Voting
from ensemble_gui.model.ensembles.opened import OpenedModel
from ensemble_gui.model.trace import Stage
from ensemble_gui.presenters.explanations.adaboost import AdaBoostExplanation
from ensemble_gui.presenters.explanations.adaboost_r2 import R2Explanation
from ensemble_gui.presenters.explanations.base import Explanation, learner_summary
from ensemble_gui.presenters.explanations.gradient import GradientExplanation, NumberGradient
from ensemble_gui.presenters.explanations.numbers import NumberMembers
from ensemble_gui.presenters.explanations.opened import opened_explanation
from ensemble_gui.text.formatting import listing
from ensemble_gui.text.titles import title_of
from ensemble_gui.text.translation import phrase, tr

MOST_NAMED = 8  # An axis has no room for more names.


def _learners(method: Method) -> str:
    return listing([title_of(learner.kind()) for learner in method.learners])


class AloneExplanation(Explanation[Alone]):
    def describe(self) -> str:
        return tr("{learner} alone", learner=learner_summary(self.method.learner))

    def outcome(self, stage: Stage) -> str:
        return self.describe() if self.selected is None else super().outcome(stage)

    def place(self, member: int, length: int) -> str:
        return self.describe()

    def details(self, stage: Stage) -> dict[int, str]:
        return {}


class VotingExplanation(Explanation[Voting]):
    def describe(self) -> str:
        return tr("Voting of {learners}", learners=_learners(self.method))

    def member_name(self, member: int, is_brief: bool = False) -> str:
        """By its learner, and by its number too if another voter has that."""
        kinds = [learner.kind() for learner in self.method.learners]
        if member >= len(kinds) or (is_brief and len(kinds) > MOST_NAMED):
            return super().member_name(member, is_brief)
        name = title_of(kinds[member])
        return name if kinds.count(kinds[member]) == 1 else f"{member + 1}: {name}"

    def place(self, member: int, length: int) -> str:
        name = title_of(self.method.learners[member].kind())
        return tr("{name}, {n:,} of {all:,}", name=name, n=member + 1, all=length)


class BaggingExplanation(Explanation[Bagging]):
    def describe(self) -> str:
        return tr(
            "Bagging, {n:,} member of {learners}|Bagging, {n:,} members of {learners}",
            n=self.method.members,
            learners=_learners(self.method),
        )


class ForestExplanation(Explanation[Forest]):
    unit = phrase("Tree")
    numbered = phrase("Tree {number}")

    def describe(self) -> str:
        if self.method.extra:
            return tr("Extra trees, {n:,} tree|Extra trees, {n:,} trees", n=self.method.trees)
        return tr("Random forest, {n:,} tree|Random forest, {n:,} trees", n=self.method.trees)

    def cut_limits(self) -> str:
        if self.method.extra:
            return tr("An extra tree tries one random cut on each of a few random features.")
        return tr("A forest's tree chooses each cut among a few random features.")


class NumberAlone(AloneExplanation, NumberMembers[Alone]):
    pass


class NumberVoting(VotingExplanation, NumberMembers[Voting]):
    def describe(self) -> str:
        return tr("Averaging of {learners}", learners=_learners(self.method))


class NumberBagging(BaggingExplanation, NumberMembers[Bagging]):
    pass


class NumberForest(ForestExplanation, NumberMembers[Forest]):
    pass


# For classes, and for a number.
EXPLANATIONS: dict[str, tuple[type[Explanation[Any]], ...]] = {
    "alone": (AloneExplanation, NumberAlone),
    "voting": (VotingExplanation, NumberVoting),
    "bagging": (BaggingExplanation, NumberBagging),
    "forest": (ForestExplanation, NumberForest),
    "adaboost": (AdaBoostExplanation, R2Explanation),
    "gradient": (GradientExplanation, NumberGradient),
}
MOST_PHASES = max(len(kind.phases) for kinds in EXPLANATIONS.values() for kind in kinds)


def explain(method: Method, selected: int | None = None) -> Explanation[Any]:
    """An experiment's method suits its target, so its combiner tells what is predicted."""
    if isinstance(method, OpenedModel):
        return opened_explanation(method)(method, selected)
    return EXPLANATIONS[method.kind()][method.combiner.has_units](method, selected)
