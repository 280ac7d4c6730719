"""Scores on unseen points of several methods as one setting varies, over several seeds."""

import hashlib
from collections.abc import Hashable, Iterator, MutableMapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Literal, get_args

import numpy as np

from ensemble_gui.model.analysis.staged import staged_scores
from ensemble_gui.model.analysis.variables import Variable, variables
from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.data.corruption import flip_labels, without_flips
from ensemble_gui.model.data.split import DEFAULT_TEST_SHARE, hold_out
from ensemble_gui.model.ensembles.method import Method
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.member_kind import VALUES, VOTES
from ensemble_gui.model.metrics.diversity import running_correlation
from ensemble_gui.model.metrics.fresh import is_generated, on_fresh
from ensemble_gui.model.progress import final, part, report
from ensemble_gui.model.seeds import MAX_SEED
from ensemble_gui.model.trace import try_fit
from ensemble_gui.text.reasons import reason

# What a new seed draws again, besides the members and any label noise.
Variation = Literal["points", "split"]

Measure = Literal["error", "loss", "correlation", "member_error", "training_error"]


def repeated(
    experiment: Experiment, variation: Variation, number: int, is_fresh: bool
) -> Experiment:
    """The experiment again, with as much drawn afresh as its data allows.

    Unless fresh points judge it, it holds out some of its training points, and drops those that
    were held out. A setting that is chosen by it must not flatter their score.
    """
    data, recipe = experiment.data, experiment.recipe
    is_split_kept = is_fresh and data.held_out.any()
    if is_split_kept and not number:
        return experiment
    seed = (experiment.seed + number) % (MAX_SEED + 1)
    share = data.test_share if is_split_kept else DEFAULT_TEST_SHARE
    if recipe and variation == "points" and number:
        recipe = recipe.but(seed=(recipe.seed + number) % (MAX_SEED + 1))
        data = hold_out(recipe.generate(), data.test_share, seed)
    data = data if is_fresh else data.taking(np.flatnonzero(~data.held_out))
    data = flip_labels(hold_out(data, share, seed), experiment.data.flip_share, seed)
    return replace(experiment, data=data, seed=seed, recipe=recipe if is_fresh else None)


MEASURES: tuple[Measure, ...] = get_args(Measure)
MOST_SEEDS, MOST_VALUES = 100, 200
# Not those of Scores, which must stay unseen when a setting is chosen from a sweep.
FRESH_POINTS = 2_000


@dataclass(frozen=True, eq=False)
class Sweep:
    """What `sweep` found. A score is NaN where it is undefined.

    Attributes
    ----------
    setting, values, methods : what was tried
    scores : an array of shape (methods, values, seeds) for each measure
        "error" is the share of points not decided rightly, "loss" the log loss, "correlation" the
        mean ρ of pairs of members, and "member_error" the mean error of a member alone. For a
        numeric target an error is an RMSE, and ρ is of the members' residuals. All are of unseen
        points, except for "training_error".
    variation : {"points", "split"}
        The most that a seed draws afresh.
    done, fits : how many fits are made so far, and how many there are
    is_fresh : whether the unseen points are fresh ones from the generator, or else 30% of the
        training points. They are never the experiment's held-out ones.
    """

    setting: str
    values: tuple[float, ...]
    methods: tuple[Method, ...]
    scores: dict[Measure, Floats]
    variation: Variation
    done: int
    fits: int
    is_fresh: bool = False

    def mean(self, measure: Measure = "error") -> Floats:
        """(methods, values): the mean over the seeds."""
        return _mean_of_known(self.scores[measure])

    def spread(self, measure: Measure = "error") -> Floats:
        """(methods, values): the standard deviation over the seeds."""
        return np.sqrt(_mean_of_known((self.scores[measure] - self.mean(measure)[..., None]) ** 2))


def _mean_of_known(scores: Floats) -> Floats:
    return np.ma.masked_array(scores, np.isnan(scores)).mean(axis=-1).filled(np.nan)


@dataclass(frozen=True)
class _Run:
    """One fit, and the sizes at which it is scored."""

    source: Hashable
    repeat: int
    data_value: float | None
    method: Method
    sizes: tuple[float, ...]


def sweep(
    experiment: Experiment,
    setting: str = "size",
    values: Sequence[float] | None = None,
    methods: Sequence[Method] | None = None,
    seeds: int = 5,
) -> Sweep:
    """Score methods on unseen points at each value of a setting, with several seeds.

    Parameters
    ----------
    experiment : the data, and the first seed
    setting : "size" for the number of members, "flip" for label noise, "feature_noise" in standard
        deviations, "missing" for the share of values lost, the name of a method's numeric setting,
        such as "depth" or "rate", or of the recipe's, such as "noise_features".
        A method without that setting has the same score at every value.
    values : by default, round ones over the setting's usual span
    methods : by default, the experiment's own
    seeds : each draws new members, label noise and a split, and new points if a recipe made them
    """
    return final(sweeping(experiment, setting, values, methods, seeds, {}))


def sweeping(
    experiment: Experiment,
    setting: str,
    values: Sequence[float] | None,
    methods: Sequence[Method] | None,
    seeds: int,
    known: MutableMapping[Hashable, Floats],
) -> Iterator[Sweep]:
    """What is `known` from earlier sweeps at once, and then more after each fit, which joins it."""
    methods = (experiment.method,) if methods is None else tuple(methods)
    variable, values = _checked(experiment, setting, values, methods, seeds)
    experiment = experiment.using_similar()  # A fixed model would undo each seed's split.
    is_drawn = variable.of == "recipe" or is_generated(experiment)
    variation: Variation = "points" if is_drawn else "split"
    # Damage is done to the data's own points, so fresh ones would escape it.
    is_fresh = is_drawn and variable.of != "damage"
    source = variation, variable.of != "method" and setting, _source(experiment, variable)
    # Typed samples name points that another seed may hold out.
    unlisted = [replace(experiment, method=each).without_lists().method for each in methods]
    places: dict[_Run, list[tuple[int, slice, int]]] = {}
    for repeat, (line, method) in product(range(seeds), enumerate(unlisted)):
        if setting == "size" and variable.value_in(experiment, method):
            run = _Run(source, repeat, None, method.resized(int(max(values))), values)
            places.setdefault(run, []).append((line, slice(None), repeat))
            continue
        for at, value in enumerate(values):
            own = variable.set_in(method, value) if variable.of == "method" else method
            run = _Run(source, repeat, None if variable.of == "method" else value, own, (own.size,))
            places.setdefault(run, []).append((line, slice(at, at + 1), repeat))
    scores = np.full((len(MEASURES), len(methods), len(values), seeds), np.nan)
    waiting = [run for run in places if run not in known]

    def so_far(runs: Sequence[_Run], left: int) -> Sweep:
        for run in runs:
            for place in places[run]:
                scores[:, *place] = known[run]
        by_name = dict(zip(MEASURES, scores.copy(), strict=True))
        counts = len(places) - left, len(places)
        return Sweep(setting, values, methods, by_name, variation, *counts, is_fresh)

    yield so_far([run for run in places if run in known], len(waiting))
    for done, run in enumerate(waiting, len(places) - len(waiting)):
        with part(done, len(places), "sweeping", number=done + 1, size=len(places)):
            changed = variable.set_in_data(experiment, run.data_value or 0)
            drawn = repeated(changed, variation, run.repeat, is_fresh)
            drawn = replace(drawn, data=variable.damaged(drawn, run.data_value or 0))
            # A threshold suits the scores of one ensemble, and would handicap the others.
            drawn = replace(drawn, method=run.method, threshold=None)
            known[run] = _scored(drawn, run.sizes)
        yield so_far([run], len(places) - done - 1)


def _checked(
    experiment: Experiment,
    setting: str,
    values: Sequence[float] | None,
    methods: Sequence[Method],
    seeds: int,
) -> tuple[Variable, tuple[float, ...]]:
    if any(method.is_fixed for method in methods):
        raise InputError(reason("fixed-model"))
    if setting not in (offered := variables(experiment, methods)):
        raise InputError(reason("no-such-variable", name=setting, names=", ".join(offered)))
    variable = offered[setting]
    values = variable.usual_values(experiment, methods) if values is None else values
    if not (1 <= seeds <= MOST_SEEDS and 1 <= len(values) <= MOST_VALUES):
        raise InputError(reason("sweep-size", seeds=MOST_SEEDS, values=MOST_VALUES))
    return variable, tuple(map(variable.checked, values))


def _source(experiment: Experiment, variable: Variable) -> Hashable:
    """Equal for experiments whose runs have the same data, whichever value they now have."""
    data, recipe = experiment.data, experiment.recipe
    if recipe and variable.of == "recipe":
        recipe = variable.set_in(recipe, variable.allowed.low)
        shares = data.test_share, data.flip_share
        return recipe, shares, experiment.seed
    data, digest = without_flips(data) if variable.of == "labels" else data, hashlib.sha256()
    labels = data.y, data.own_y, data.accepted
    for array in (data.X, *labels, data.held_out, data.ids, data.imputed, data.weights):
        digest.update(b"-" if array is None else np.ascontiguousarray(array).data)
    shape = data.X.shape, data.categories, len(data.classes), data.test_share, data.flip_share
    return digest.digest(), shape, recipe, experiment.trained_on, experiment.seed


def _scored(experiment: Experiment, sizes: Sequence[float]) -> Floats:
    """(measures, sizes). Boosting that stops early keeps its last scores."""
    found = np.full((len(MEASURES), len(sizes)), np.nan)
    held_out = experiment.data.held_out
    if held_out.all() or not held_out.any() or not (fitted := try_fit(experiment)):
        return found
    trace = on_fresh(fitted, FRESH_POINTS) or fitted
    data, rows = trace.data, np.flatnonzero(trace.data.held_out)
    reached: Ints = np.minimum(sizes, len(trace.steps)).astype(np.intp)
    distinct, truth = np.unique(reached), data.given_y[rows]
    error, loss, correlation, member_error, training_error = found
    error_of = trace.target.error
    batches, seen = list(distinct[:, None]), fitted.training
    for size, scores, on_seen in zip(
        distinct,
        staged_scores(trace, frozenset(), rows, batches),
        staged_scores(fitted, frozenset(), seen.rows, batches),
        strict=True,
    ):
        training_error[reached == size] = error_of(trace.decider(on_seen[:, 0]), seen.y)
        error[reached == size] = error_of(trace.decider(scores[:, 0]), truth)
        if trace.method.combiner.gives_probabilities:
            loss[reached == size] = trace.target.losses(scores[:, 0], truth).mean()
        report(1, "following")
    correlation[:] = running_correlation(trace, rows)[reached - 1]
    if trace.member_kind in (VOTES, VALUES):
        said = (
            trace.votes[:, rows]
            if trace.member_kind is VOTES
            else (trace.predictions.outputs(m, rows)[0, 0] for m in np.c_[: len(trace.steps)])
        )
        own = np.array([error_of(each, truth) for each in said])
        member_error[:] = own.cumsum()[reached - 1] / reached
    return found
