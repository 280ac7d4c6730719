"""The format of lessons: what a file can set up, and what is said of a damaged one."""

import re
from functools import partial

import pytest

from ensemble_gui.lessons.answers import read_number
from ensemble_gui.lessons.figures import FIGURES, TASKS
from ensemble_gui.lessons.placeholders import Reading
from ensemble_gui.lessons.prose import Prose
from ensemble_gui.lessons.scenes import scenes_of
from ensemble_gui.lessons.schema import Data, Edit, LessonStep, built_in, read_lesson, spoken
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import InputError
from ensemble_gui.presenters.registry import VIEWS
from ensemble_gui.presenters.view_options import ViewOptions
from ensemble_gui.text.languages import use_language
from tests import ROOT
from tests.lessons.support import answer_of, figures_of, scenes_from, text_of

MANUAL = "".join(page.read_text("utf-8") for page in sorted(ROOT.glob("docs/lesson*.md")))


@pytest.fixture
def scenes(tmp_path):
    return partial(scenes_from, tmp_path)


def test_the_manuals_sample_says_what_is_so(scenes):
    sample = re.search(r"```toml\n(.*?)```", MANUAL, re.S)[1]
    found = scenes(whole=sample)
    assert [text_of(scene) for scene in found] == [
        "The best single stump gets 5 of these 6 points right.",
        "It misses point 6. How many will three rounds get right?",
        "All 6. The third round has α = 0.733.",
    ]
    use_language("zh")
    found = scenes(whole=sample)
    assert text_of(found[1]).startswith("它分错了样本 6")
    assert text_of(found[0]).startswith("The best")


def test_the_manual_names_every_key_figure_and_lesson():
    kinds = LessonStep, Data, Edit
    names = {*FIGURES, *(name for kind in kinds for name in kind.__struct_fields__)}
    names |= {*VIEWS, *ViewOptions.__struct_fields__}
    assert [name for name in names if not re.search(rf"[`.]{name}[`. ]", MANUAL)] == []
    assert all(f"| {spoken(read_lesson(path).title)} |" in MANUAL for path in built_in())


@pytest.mark.parametrize("path", built_in(), ids=lambda path: path.stem)
def test_a_built_in_lesson_asks_twice_and_quotes_alike_in_both_languages(path):
    lesson = read_lesson(path)
    assert 5 <= len(lesson.steps) <= 10
    assert sum(bool(step.reveal) for step in lesson.steps) >= 2
    assert lesson.title.keys() == {"en", "zh"}
    for scene in scenes_of(lesson):
        text = scene.setup.text
        english, chinese = (Prose(text[code]) for code in ("en", "zh"))
        assert set(english.placeholders) == set(chinese.placeholders)
        assert re.search("[一-鿿]", text["zh"])


def test_the_experiment_carries_over_and_the_view_does_not(scenes):
    first, second, third = scenes(
        "edit = { relabel = [[1, 2]], move = [[2, [1, 2]]], erase = [12], keep = [[1, 3]] }\n"
        "threshold = 0.3\ncosts = [[2, 1, 5]]\npositive = 1\nseed = 4\nscore_on = 'folds'\n"
        "probe = [1, 2]\naxes = [2, 1]\nat = 2\nphase = 'alpha'\nmute = [1]\nselect = [3]",
        "method.rounds = 7\nsolo = [2]",
        "threshold = 'none'\ncosts = []\nprobe = []",
    )
    e = second.experiment
    assert e.data.ids.tolist() == [0, 1, 2, 3, 6, 7, 8, 9, 10]
    assert (e.data.y[0], e.data.X[1].tolist()) == (1, [1, 2])
    assert (e.threshold, e.costs, e.positive, e.seed) == (0.3, ((1, 0, 5),), 0, 4)
    assert e.method == first.experiment.method.but(rounds=7)
    assert (first.view_state.lens, first.view_state.phase) == (Lens(2, frozenset({0})), 3)
    assert (second.view_state.lens, second.view_state.phase) == (Lens(soloed=frozenset({1})), None)
    assert (second.view_state.axes, second.view_state.probe) == ((1, 0), (1, 2))
    assert (first.selected.tolist(), second.selected.tolist()) == ([2], [])
    assert (third.experiment.threshold, third.experiment.costs) == (None, ())
    assert third.view_state.probe is None


def test_a_table_beside_the_lesson_is_read(scenes, tmp_path):
    (tmp_path / "t.csv").write_text("kind,a,b\nx,1,2\nx,2,3\ny,5,1\ny,6,2\n")
    (scene,) = scenes("data = { table = 't.csv', label = 'kind', test_share = 0.5 }")
    data = scene.experiment.data
    assert (data.features, data.held_out.sum()) == (("a", "b"), 2)
    (scene,) = scenes("data = { table = 't.csv', label = 'b', task = 'regression' }")
    assert scene.experiment.data.y.tolist() == [2, 3, 1, 2]


def test_every_figure_is_a_value_or_a_dash_under_every_method(scenes):
    every = [f"{name} {f.subject}=1" if f.subject else name for name, f in FIGURES.items()]
    boosted, forest, gradient = (
        {p.split()[0] for p, found in figures_of(scene, every).items() if found.text == "–"}
        for scene in scenes(
            "probe = [120, 80]\nthreshold = 0.5",
            "method = { kind = 'forest', trees = 3 }\nscore_on = 'folds'",
            "method = { kind = 'gradient', rounds = 3, depth = 1 }\nscore_on = 'train'",
        )
    )
    of_rounds = {name for name in FIGURES if name.startswith(("lo", "res", "raw", "prob", "leaf"))}
    of_rounds -= {"lone_bias", "lone_variance"}
    of_samples, of_weights = (
        {"sample", "out_of_bag", "left_out"},
        {"weight", "weight_before", "normaliser"},
    )
    of_votes = {"member_wrong", "epsilon", "member_accuracy", "independent", "vote", "posterior"}
    of_numbers = {"rmse", "mae", "r2", "prediction", "probe_prediction"}
    of_numbers |= {name for name in FIGURES if name.endswith(("squared_bias", "numeric_variance"))}
    assert boosted == of_numbers | of_rounds | of_samples | {"importance"}
    assert forest == of_numbers | of_rounds | of_weights
    assert gradient == of_numbers | of_samples | of_weights | of_votes
    sizes = {"bagging": "members", "forest": "trees", "adaboost": "rounds"}
    numeric = scenes(
        "data.generate.shape = 'wave'\ndata.test_share = 0\nprobe = [1]\nmethod.rounds = 3",
        "method.kind = 'voting'",
        *(f"method = {{ kind = '{kind}', {size} = 3 }}" for kind, size in sizes.items()),
    )
    read = [
        {p.split()[0] for p, found in figures_of(scene, every).items() if found.text != "–"}
        for scene in numeric
    ]
    assert set.intersection(*read) >= of_numbers
    assert set.union(*read) == {name for name in FIGURES if TASKS.get(name) != "classification"}


@pytest.mark.parametrize("unit", [1e-9, 1.0, 1e12])
def test_a_numeric_targets_figures_are_read_and_marked_in_any_unit(scenes, unit):
    points = [[x, y * unit] for x, y in enumerate([1, 2, 3, 10, 11, 12])]
    expected = {"rmse": (2 / 3) ** 0.5 * unit, "mae": 2 / 3 * unit, "r2": 1 - 4 / 125.5}
    expected |= {"prediction point=1": 2 * unit, "residual point=1": -5.5 * unit}
    expected |= {"leaf point=6": 4.5 * unit, "residual_after point=2": 0}
    start = f"data = {{ points = {points}, task = 'regression', target = 'Mass' }}\n"
    start += "method = { kind = 'gradient', rounds = 1, depth = 1, rate = 1 }\n"
    for name, value in expected.items():
        _, scene = scenes(f"{start}answer = '{{{name}}}'")
        answer, is_right = answer_of(scene), scene.question.is_right
        assert answer.value == pytest.approx(value, rel=1e-6, abs=0)
        assert is_right(Reading(answer.text, read_number(answer.text)), answer)
        assert not is_right(Reading("", 1.1 * value or unit), answer)
    assert scene.experiment.data.target_name == "Mass"


@pytest.mark.parametrize(
    ("step", "said"),
    [
        ("text = '{accuracy}'", "“text”: “{accuracy}” needs classes"),
        ("answer = '{margin point=1}'", "“answer”: “{margin point=1}” needs classes"),
        ("threshold = 0.5", "“threshold” needs classes"),
        ("edit.keep = [[1, 1]]", "“keep” needs classes"),
        ("data.example = 'iris-forest'\ntext = '{r2}'", "“{r2}” needs a numeric target"),
    ],
)
def test_what_the_target_lacks_is_refused_by_name(scenes, step, said):
    with pytest.raises(InputError, match=re.escape(said)):
        scenes("data.generate.shape = 'wave'", step)


def test_braces_can_be_written_and_a_missing_subject_is_a_dash(scenes):
    (scene,) = scenes("text = '{{total}} {total} {alpha at=9} {weight point=99} {decision} %s'")
    assert text_of(scene) == "{total} 12 – – – %s"


@pytest.mark.parametrize(
    ("step", "key"),
    [
        ("colour = 1", "colour"),
        ("text = 3", "text"),
        ("text.fr = 'x'", "text"),
        ("text = '{accuracy.__class__}'", "text"),
        ("text = '{weight}'", "text"),
        ("text = '{accuracy on=moon}'", "text"),
        ("text = '{accuracy at=0}'", "text"),
        ("method.rounds = 'many'", "method.rounds"),
        ("method.round = 3", "method.round"),
        ("method.rounds = 0", "method"),
        ("method.kind = 'magic'", "method.kind"),
        ("data = {}", "data"),
        ("data.example = 'nothing'", "data.example"),
        ("data.generate.shape = 'cubes'", "data.generate"),
        ("data.points = []", "data.points"),
        ("data.points = [[1, 2, 1], [1, 2]]", "data.points"),
        ("data.points = [[1, 1.5]]", "data.points"),
        ("data.points = [[nan, 1]]", "data.points"),
        ("data.table = 'missing.csv'", "data.table"),
        ("data.table = '../t.csv'", "data.table"),
        ("data = { example = 'iris-forest', classes = ['a'] }", "data.classes"),
        ("data = { example = 'iris-forest', test_share = 2 }", "data.test_share"),
        ("edit.relabel = [[13, 1]]", "edit.relabel"),
        ("edit.move = [[1, [2]]]", "edit.move"),
        ("threshold = inf", "threshold"),
        ("costs = [[1, 3, 1]]", "costs"),
        ("probe = [1]", "probe"),
        ("at = 4", "at"),
        ("select = [40]", "select"),
        ("method.kind = 'forest'\nphase = 'fit'", "phase"),
        ("page = 'attic'", "page"),
        ("page = 'scores'\ntab = 'costs'", "tab"),
        ("watch = 'roc'", "watch"),
        ("size = 'alone'", "size"),
        ("flip = 2", "flip"),
        ("trained_on = [3]", "trained_on"),
        ("trained_on = []", "trained_on"),
        ("pinned = [{ kind = 'forest', tree = 3 }]", "pinned.tree"),
        ("options.sweep.entries = ['magic']", "options.sweep"),
        ("options.magic = 1", "options.magic"),
        ("recorded = '{'", "recorded"),
        ("data.saved = 'a'", "data.saved"),
        ("answer = 'many'", "answer"),
        ("answer = '{decision}'", "answer"),
        ("answer = [13]", "answer"),
        ("answer = 1\nchoices = ['a', 'b']", "answer"),
        ("tolerance = 1", "tolerance"),
        ("choices = ['a', 'b']\nreveal.text = 'x'", "right"),
        ("choices = ['a', 'b']\nright = 3\nreveal.text = 'x'", "right"),
        ("choices = ['a', 'b']\nright = 1\nreveal = { text = 'x', solo = [9] }", "reveal.solo"),
    ],
)
def test_damage_is_named_by_its_step_and_key(scenes, step, key):
    with pytest.raises(InputError, match=f"^Step 2 of the lesson is damaged at “{key}”: "):
        scenes("", step)


@pytest.mark.parametrize(
    ("content", "said"),
    [("title = ", "not TOML"), ("title = 'T'", "at “step”"), ("[[step]]", "at “title”")],
)
def test_a_file_that_is_no_lesson_is_refused(scenes, content, said):
    with pytest.raises(InputError, match=said):
        scenes(whole=content)


@pytest.mark.parametrize(
    ("before", "repeated", "after"),
    [
        ("", "a.", "a = 1"),
        ("[", "a . ", "a]"),
        ("[[", "'#'.", "a]]"),
        ("x = {y = '''#'''', ", '"\\"".', "a = 1}"),
        ("", "[a{}.b.c]\n", ""),
        ("", "a{}.b.c = 1\n", ""),
    ],
)
def test_keys_that_would_fill_the_memory_are_refused(tmp_path, before, repeated, after):
    keys = "".join(map(repeated.format, range(31_000 if "{}" in repeated else 2_000)))
    (path := tmp_path / "a.toml").write_text(before + keys + after)
    with pytest.raises(InputError, match="30,000 keys, each of at most 10 dotted parts"):
        read_lesson(path)


def test_dots_in_text_are_no_keys_and_an_endless_number_is_a_sentence(tmp_path):
    dots = "a." * 20
    lesson = f'title = \'{dots}\' # {dots}\n[[step]]\ntext = """\n"{dots}"\n{dots}"""\n'
    (path := tmp_path / "a.toml").write_text(lesson)
    assert read_lesson(path).title == dots
    path.write_text(lesson + "seed = " + "1" * 5_000)
    with pytest.raises(InputError, match="not TOML"):
        read_lesson(path)
