"""A boosting round worked out by hand, and a committee's votes and samples."""

import math
from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.ensembles.method import Step
from ensemble_gui.model.ensembles.methods import AdaBoost
from ensemble_gui.model.learners.linear import LinearMember
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import Stage, Trace
from ensemble_gui.model.trees.tree import Tree
from ensemble_gui.presenters.formulas import Formula, Over, Script, added, equals, exact, plain
from ensemble_gui.presenters.tables import Cell, LazyTable, class_cell
from ensemble_gui.presenters.tree_graph import rule_text
from ensemble_gui.text.formatting import figure, listing, percent
from ensemble_gui.text.translation import tr

HALF = Over(("1",), ("2",))
MOST_MEANS = 4


@dataclass(frozen=True)
class Section:
    """One phase of a round."""

    sentence: str
    formulas: tuple[Formula, ...] = ()


@dataclass(frozen=True)
class Working:
    title: str
    sections: tuple[Section, ...]  # One for each phase in boosting, or else only the fit.


def working(trace: Trace, lens: Lens) -> Working:
    stage = trace.stage(lens)
    step, name = stage.step, trace.method.member_name(stage.current)
    if not step.boost:
        return Working(name, (Section(member_text(trace.data, step)),))
    return Working(
        name,
        (
            _weights_in(stage),
            Section(member_text(trace.data, step)),
            _mistakes(stage),
            _say(stage),
            _weights_out(stage),
        ),
    )


def member_text(data: Dataset, step: Step) -> str:
    member = step.member
    if isinstance(member, Tree) and len(member.left) <= 3:
        names = [data.classes[c].name for c in member.labels]
        if len(names) == 1:
            return tr("The member always says “{name}”.", name=names[0])
        rule = rule_text(data.features, member, 0)
        return tr(
            "If {rule} it says “{yes}”, or else “{no}”.", rule=rule, yes=names[1], no=names[2]
        )
    if isinstance(member, LinearMember) and member.means is not None and member.means.size <= 8:
        means = [
            f"{label.name} ({', '.join(f'{value:.7g}' for value in mean[~np.isnan(mean)])})"
            for label, mean in zip(data.classes, member.means, strict=True)
            if not np.isnan(mean).all()
        ]
        return tr("The nearest weighted mean wins: {means}.", means=listing(means, MOST_MEANS))
    return tr("The member is fitted by: {learner}.", learner=tr(step.learner.title))


def _weights_in(stage: Stage) -> Section:
    assert stage.step.boost
    weights = stage.step.boost.before
    if stage.current == 0:
        return Section(tr("Every point starts with weight {weight}.", weight=f"1/{len(weights)}"))
    heaviest = int(weights.round(14).argmax())
    return Section(
        tr(
            "The weights come from round {round:,}. Point {point} is the heaviest, at {weight}.",
            round=stage.current,
            point=stage.trace.training.rows[heaviest] + 1,
            weight=plain((exact(weights[heaviest]),)),
        )
    )


def _mistakes(stage: Stage) -> Section:
    step, training = stage.step, stage.trace.training
    assert step.boost
    places = np.flatnonzero(step.votes != training.y)
    epsilon = Script("ε", str(stage.current + 1))
    if not len(places):
        return Section(tr("It makes no mistake."), ((epsilon, " = 0"),))
    numbers = (training.rows[places] + 1).tolist()
    ends = [*range(len(places))[:4], *range(len(places))[4:][-1:]]  # All that `added` shows.
    formula: Formula = (epsilon, " = ", *added([(Script("w", str(numbers[i])),) for i in ends]))
    if len(places) > 1:
        formula += (" = ", *added([(exact(step.boost.before[places[i]]),) for i in ends]))
    sentence = tr(
        "It gets point {points} wrong.|It gets points {points} wrong.",
        n=len(places),
        points=listing(numbers, 6),
    )
    return Section(sentence, ((*formula, *equals(step.error)),))


def _say(stage: Stage) -> Section:
    trace, step, t = stage.trace, stage.step, stage.current + 1
    assert isinstance(trace.method, AdaBoost)
    classes, error = len(trace.training.classes_present), exact(step.error)
    rate = () if trace.method.rate == 1 else (f"{trace.method.rate:g} · ",)

    def alpha(epsilon: Formula, others: str) -> Formula:
        odds: Formula = ("ln ", Over(("1 − ", *epsilon), epsilon))
        return (*rate, HALF, " ", *(odds if classes == 2 else ("[", *odds, f" + ln {others}]")))

    calculation = (
        *(Script("α", str(t)), " = ", *alpha(("ε",), "(K − 1)")),
        *(" = ", *alpha((plain((error,)),), str(classes - 1)), f" = {figure(step.weight)}"),
    )
    so_far = Lens(t, stage.lens.muted).counted(t).tolist()
    ends = [*so_far[:4], *so_far[4:][-1:]]
    if math.isinf(step.weight) and so_far[-1] == stage.current:
        combined: Formula = (Script("h", str(t)), "(x)")
    elif classes == 2:
        terms: list[Formula] = [
            (f"{figure(trace.weights[m])} ", Script("h", str(m + 1))) for m in ends
        ]
        combined = ("sign(", *added(terms), ")")
    else:
        terms = [(f"{figure(trace.weights[m])} [", Script("h", str(m + 1)), " = c]") for m in ends]
        combined = (Script("argmax", "c"), " (", *added(terms), ")")

    accuracies = [_accuracy(trace, Lens(size, stage.lens.muted)) for size in (t - 1, t) if size]
    if len(set(accuracies)) == 1:
        sentence = tr("It earns its say, α. Training accuracy is {after}.", after=accuracies[0])
    else:
        sentence = tr(
            "It earns its say, α. Training accuracy goes from {before} to {after}.",
            before=accuracies[0],
            after=accuracies[1],
        )
    if classes == 2:
        last = trace.data.classes[trace.training.classes_present[-1]].name
        sentence += " " + tr("A vote h is +1 for “{name}”, or else −1.", name=last)
    return Section(sentence, (calculation, ("H = ", *combined)))


def _accuracy(trace: Trace, lens: Lens) -> str:
    rows, stage = trace.training.rows, trace.stage(lens)
    return percent(float(np.mean(stage.decisions[rows] == trace.training.y)))


def _weights_out(stage: Stage) -> Section:
    step = stage.step
    assert step.boost
    if math.isinf(step.weight):
        return Section(tr("With no mistake there is nothing to reweight, and boosting stops."))
    grow, shrink, z = Script("e", above="α"), Script("e", above="−α"), step.boost.z
    up, down = (math.exp(sign * step.weight) / z for sign in (1, -1))
    parts = f"{step.error * up * z:.4g} + {(1 - step.error) * down * z:.4g}"
    return Section(
        tr("Mistakes grow heavier and the rest lighter. Dividing by Z keeps the sum at 1."),
        (
            (
                Script("Z", str(stage.current + 1)),
                " = ε ",
                grow,
                " + (1 − ε) ",
                shrink,
                f" = {parts}",
                f" = {z:.4g}",
            ),
            (
                *("✗ w ", Over((grow,), ("Z",)), " = ", exact(up), " w        "),
                *("✓ w ", Over((shrink,), ("Z",)), " = ", exact(down), " w"),
            ),
        ),
    )


def weights_table(trace: Trace, lens: Lens) -> LazyTable:
    """Each training point's update in the current round."""
    step, training, data = trace.stage(lens).step, trace.training, trace.data
    boost = step.boost
    if boost is None:
        return votes_table(trace, lens)

    def cell(place: int, column: int) -> Cell:
        if column < 2:
            truth = training.y[place]
            return class_cell(data, step.votes[place] if column else truth, truth)
        weight = (boost.before if column == 2 else boost.after)[place]
        return Cell(plain((exact(weight),)), is_strong=column == 3 and weight > boost.before[place])

    headers = [tr("Class"), tr("Vote"), tr("w in"), tr("w out")]
    return LazyTable(tr("Point"), headers, training.rows + 1, cell, data.ids[training.rows])


def votes_table(trace: Trace, lens: Lens) -> LazyTable:
    """Members down and points across, between the true classes and the result."""
    stage, data = trace.stage(lens), trace.data
    counted = stage.counted.tolist()

    def cell(line: int, row: int) -> Cell:
        if line == 0:
            return class_cell(data, data.y[row])
        votes = stage.decisions if line > len(counted) else trace.votes[counted[line - 1]]
        return class_cell(data, votes[row], data.y[row])._replace(is_strong=line > len(counted))

    names = [tr("True class"), *map(trace.method.member_name, counted), tr("Result")]
    return LazyTable(
        tr("Point"),
        range(1, len(data) + 1),
        names,
        cell,
        column_ids=data.ids,
        current_row=len(counted) + 1,
    )


def samples_table(trace: Trace, lens: Lens) -> LazyTable:
    counted, numbers = trace.stage(lens).counted.tolist(), trace.training.rows + 1

    def cell(line: int, column: int) -> Cell:
        step = trace.steps[counted[line]]
        if column == 0:
            return Cell(tr(step.learner.title))
        if step.times_drawn is None:
            return Cell(tr("every training point"))
        return Cell(" ".join(map(str, np.repeat(numbers, step.times_drawn).tolist())))

    names = [trace.method.member_name(m) for m in counted]
    return LazyTable("", [tr("Learner"), tr("Sample")], names, cell)
