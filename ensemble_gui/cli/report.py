"""ensemble-gui report: fit an ensemble and print its figures."""

import argparse
import sys
from collections.abc import Sequence
from dataclasses import fields, replace
from pathlib import Path
from typing import get_args

from ensemble_gui.cli.parser import (
    SOURCE_HELP,
    Parser,
    add_model_options,
    comma_list,
    ending_in,
    language_asked,
)
from ensemble_gui.cli.predict import predict_unlabelled, require_paths, write_predictions
from ensemble_gui.io.disk import write_file
from ensemble_gui.io.experiment_file import SUFFIX, save_experiment
from ensemble_gui.io.sources import Opened, ReadOptions, needs_classes, open_source
from ensemble_gui.model.analysis.forecast import long_fit_warning
from ensemble_gui.model.data.corruption import flip_labels
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.ensembles.methods import METHODS, GradientBoosting, Method, Voting
from ensemble_gui.model.ensembles.number_losses import NUMBER_LOSSES
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.learners import LEARNERS
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.settings import settings_of
from ensemble_gui.model.targets.base import TaskName
from ensemble_gui.model.trace import fit
from ensemble_gui.presenters.explanations import explain
from ensemble_gui.presenters.report import Report, as_json
from ensemble_gui.presenters.report_page import page
from ensemble_gui.presenters.report_text import as_text
from ensemble_gui.presenters.values import parse_point
from ensemble_gui.text.formatting import listing
from ensemble_gui.text.languages import LANGUAGES, use_language
from ensemble_gui.text.reasons import reason
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.launch import write_figure

SETTINGS = ("depth", "rate", "rule", "variant", "engine", "loss", "quantile", "class_weights")
EITHER_RULES = ("average", "mean", "median", "weighted-median")  # Each target has its own name.


def _learners(text: str) -> list[str]:
    kinds = comma_list(text.lower())
    if unknown := [kind for kind in kinds if kind not in LEARNERS]:
        raise InputError(
            tr(
                "There is no learner “{name}”; the learners are {names}.",
                name=unknown[0],
                names=listing(list(LEARNERS)),
            )
        )
    return kinds


def _report_parser() -> Parser:
    parser = Parser(
        "ensemble-gui report",
        tr("Fit an ensemble and print its figures. Options override the source's settings."),
    )
    add = parser.add_argument
    add("source", metavar="SOURCE", help=tr(SOURCE_HELP))
    add("--method", choices=METHODS, type=str.lower, help=tr("the ensemble"))
    base_help = tr(
        "the learner: {names}; for voting, several with commas", names=", ".join(LEARNERS)
    )
    add("--base", metavar="NAME", help=base_help)
    add("--members", metavar="N", type=int, help=tr("members, trees or rounds"))
    add("--round", metavar="N", type=int, help=tr("score only the first N members"))
    add("--depth", metavar="N", type=int, help=tr("of each tree; 0 is no limit"))
    add("--rate", metavar="F", type=float, help=tr("the learning rate, in boosting"))
    for name, group, about in (
        ("rule", Voting, tr("how the members are combined")),
        ("variant", GradientBoosting, tr("the form of gradient boosting")),
        ("engine", GradientBoosting, tr("who grows gradient boosting's trees")),
        ("class_weights", Method, tr("how much each class counts in training")),
    ):
        choices = settings_of(group)[name].choices
        add(f"--{name.replace('_', '-')}", choices=choices, type=str.lower, help=about)
    loss_help = tr("gradient boosting's loss, for a numeric target")
    add("--loss", choices=NUMBER_LOSSES, type=str.lower, help=loss_help)
    add("--quantile", metavar="F", type=float, help=tr("the one that quantile loss predicts"))
    add("--seed", metavar="N", type=int, help=tr("seeds the members, the split and --flip"))
    add("--test-share", metavar="F", type=float, help=tr("share held out; 0 trains on all"))
    flip_help = tr("give this share of the training points another class, or make them outliers")
    add("--flip", metavar="F", type=float, help=flip_help)
    add("--label", metavar="COLUMN", help=tr("the label column, by name or by number from 1"))
    task_help = tr("whether the label is a class or a number, where its values leave that open")
    add("--task", choices=get_args(TaskName), type=str.lower, help=task_help)
    features_help = tr("the feature columns, likewise")
    add("--features", metavar="A,B", type=comma_list, default=(), help=features_help)
    add("--test-file", metavar="FILE", type=Path, help=tr("a second table, as the test set"))
    categorical_help = tr("columns of numbers that are really categories, likewise")
    add("--categorical", metavar="A,B", type=comma_list, default=(), help=categorical_help)
    add_model_options(parser)
    missing_help = tr("the number that stands for a missing value in that model's table")
    add("--missing", metavar="VALUE", type=float, help=missing_help)
    add("--impute", action="store_true", help=tr("fill in gaps from the training points"))
    add("--complete-rows", action="store_true", help=tr("leave out every row that has a gap"))
    exact_help = tr("keep every label as written, even what looks like a slip")
    add("--exact-labels", action="store_true", help=exact_help)
    add("--sheet", metavar="NAME", help=tr("the sheet of a workbook"))
    add("--encoding", metavar="NAME", help=tr("a text file's encoding, such as gbk, if misjudged"))
    add("--positive", metavar="CLASS", help=tr("the positive class (default: the last)"))
    add("--predict", metavar="X,Y", help=tr("predict one point"))
    add("--predict-file", metavar="TABLE", type=Path, help=tr("predict a table of new rows"))
    out_help = tr("where to write those predictions")
    add("--out", metavar="FILE.csv", type=ending_in(".csv"), help=out_help)
    add("--suspects", metavar="N", type=int, help=tr("list the N likeliest wrong labels"))
    save_help = tr("write the experiment as an .ensemble file")
    add("--save", metavar="FILE", type=ending_in(SUFFIX), help=save_help)
    figure_help = tr("draw the canvas as .png, .svg or .pdf, or its rounds as .gif")
    add(
        "--figure", metavar="FILE", type=ending_in(".png", ".svg", ".pdf", ".gif"), help=figure_help
    )
    html_help = tr("write the findings, scores and figures as one page")
    add("--html", metavar="FILE", type=ending_in(".html", ".htm"), help=html_help)
    whole_help = tr("count every member, whichever round a saved experiment was showing")
    add("--all-members", action="store_true", help=whole_help)
    add("--language", choices=LANGUAGES, default="en", help=tr("of the report and its figure"))
    add("--timed", action="store_true", help=tr("add the CPU time of fitting and predicting"))
    add("--json", action="store_true", help=tr("print strict JSON instead of text"))
    return parser


def _opened(options: argparse.Namespace) -> Opened:
    reading = ReadOptions(
        **{field.name: getattr(options, field.name) for field in fields(ReadOptions)}
    )
    opened = open_source(options.source, reading)
    experiment, view_state = _configured(opened.experiment, options), opened.view_state
    if options.all_members or experiment.method != opened.experiment.method:
        view_state = replace(view_state, lens=Lens(), phase=None)  # It picked among other members.
    if options.all_members and experiment.method.default_size:
        view_state = replace(view_state, lens=Lens(experiment.method.size))
    if options.round is not None:
        size = experiment.method.size
        if not 1 <= options.round <= size:
            raise InputError(
                tr(
                    "The round must be from 1 to {most:,}, not {round}.",
                    most=size,
                    round=options.round,
                )
            )
        view_state = replace(view_state, lens=Lens(options.round), phase=None)
    return replace(opened, experiment=experiment, view_state=view_state)


def _with_settings(method: Method, options: argparse.Namespace) -> Method:
    given = {name: value for name in SETTINGS if (value := getattr(options, name)) is not None}
    is_variant = given.get("variant", "friedman") != "friedman"
    if is_variant and given.setdefault("engine", "exact") != "exact":
        raise InputError(tr("Only the exact engine has variants: leave out --variant or --engine."))
    for name, value in given.items():
        is_other = name == "loss" and not isinstance(method, GradientBoosting)  # AdaBoost's own.
        if is_other or (changed := method.with_setting(name, value)) is None:
            about = explain(method).describe()
            raise InputError(
                tr("There is no --{name} to set in: {method}.", name=name, method=about)
            )
        method = changed
    if "quantile" in given and "quantile" in method.unused():
        raise InputError(tr("--quantile needs --loss quantile."))
    return method


def _require_suited(experiment: Experiment, options: argparse.Namespace) -> None:
    """An experiment would put a choice's counterpart in its place, and say nothing."""
    target, learners = experiment.target, _learners(options.base) if options.base else []
    chosen = [("--base", "learner", kind) for kind in learners]
    chosen += [(f"--{name}", name, getattr(options, name)) for name in ("rule", "variant", "loss")]
    unsuited = [
        f"{option} {value}"
        for option, name, value in chosen
        if value in target.counterparts("gradient", name) and value not in EITHER_RULES
    ]
    if not experiment.data.classes:
        unsuited += [f"--{n}" for n in ("positive", "suspects") if getattr(options, n) is not None]
        unsuited += ["--class-weights"] * (options.class_weights is not None)
    if unsuited and experiment.data.classes:
        raise InputError(
            tr(
                "{option} needs a numeric target, and the label holds classes. If they are "
                "numbers in a table, add --task regression.",
                option=unsuited[0],
            )
        )
    if unsuited:
        raise InputError(needs_classes(unsuited[0]))


def _key_of(data: Dataset, name: str) -> int:
    keys = {label.name: label.key for label in data.classes}
    known = {own.casefold(): key for own, key in keys.items()} | keys
    if (key := known.get(name, known.get(name.casefold()))) is None:
        names = listing(list(keys), 20)
        raise InputError(
            tr("There is no class “{name}”; the classes are {names}.", name=name, names=names)
        )
    return key


def _configured(experiment: Experiment, options: argparse.Namespace) -> Experiment:
    if options.method and options.model:
        raise InputError(tr("Give either a method to fit or a model file, not both."))
    method = experiment.settings(options.method or experiment.method.kind())
    changes = (getattr(options, name) for name in ("base", "members", *SETTINGS))
    if method.is_fixed and (options.flip or any(each is not None for each in changes)):
        raise InputError(reason("fixed-model"))
    _require_suited(experiment, options)
    if options.base is not None:
        method = method.with_learners(_learners(options.base))
    if options.members is not None:
        method = method.resized(options.members)
        if method.size != options.members:
            raise InputError(tr("One learner has one member, so leave out --members."))
    experiment = experiment.using(_with_settings(method, options))
    if options.flip is not None:
        experiment = experiment.edited(flip_labels(experiment.data, options.flip, experiment.seed))
    if options.positive is not None:
        experiment = replace(experiment, positive_key=_key_of(experiment.data, options.positive))
    return experiment


def print_report(arguments: Sequence[str]) -> int:
    use_language(language_asked(arguments))
    options = _report_parser().parse(arguments)
    if options.suspects is not None and options.suspects < 1:
        raise InputError(tr("List 1 or more suspects, not {count}.", count=options.suspects))
    require_paths(options)
    try:
        opened = _opened(options)
    except InputError as refusal:
        return predict_unlabelled(options, refusal)
    schema = opened.experiment.data.schema
    point = None if options.predict is None else parse_point(options.predict, schema)
    if warning := long_fit_warning(opened.experiment):
        print(warning, file=sys.stderr, flush=True)
    trace = fit(opened.experiment)
    report = Report.of(trace, opened.view_state.lens)
    figures = report.figures(point, options.timed, options.suspects)
    if options.html:
        write_file(options.html, page(report))
    if options.predict_file:
        write_predictions(options, trace, opened.view_state.lens)
    if options.figure:
        write_figure(options.figure, trace, opened.view_state)
    if options.save:
        save_experiment(options.save, opened.experiment, opened.view_state)
    if options.json:
        reading = {"label": opened.label, "left_out": list(opened.notes)}
        sys.stdout.writelines(as_json(figures | reading))
    else:
        if opened.label is not None:
            label = tr("The label is column “{name}”.", name=opened.label)
            print(label, *opened.notes, "", sep="\n")
        print(as_text(report, figures))
    sys.stdout.flush()
    return 0
