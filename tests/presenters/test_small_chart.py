from xml.etree import ElementTree

import numpy as np
import pytest

from ensemble_gui.presenters.small_chart import Look, Series, SmallChart, svg


def parts(chart, tag, look=None):
    return ElementTree.fromstring(svg(chart, look)).findall(f"{{*}}{tag}")


def words(chart):
    return [text.text for text in parts(chart, "text") if text.text]


def paths(chart, colour):
    return [path.get("d") for path in parts(chart, "path") if path.get("stroke") == colour]


def test_bars_are_in_proportion_and_end_in_their_values():
    chart = SmallChart(["a", "b"], (Series("Wrong", [0.5, 0.125], "trouble"),), is_share=True)
    long, brief = (float(path.split("h")[1]) for path in paths(chart, Look().alarm))
    assert long / brief == pytest.approx(4, abs=0.01)
    assert words(chart) == ["Wrong", "a", "50%", "b", "12.5%"]


def test_lines_have_round_ticks_and_a_key_and_break_at_an_unknown_value():
    series = Series("One", [0.31, 0.2, np.nan, 0.02], "train"), Series("Two", [0.3] * 4, "test")
    chart = SmallChart([1, 2, 3, 4], series, "Round", "Loss", mark=2)
    assert " ".join(words(chart)) == "Loss One Two 0 0.1 0.2 0.3 0.4 1 2 3 4 Round"
    assert len(paths(chart, Look().accent)) == 3  # Its key, and two stretches.
    assert len(parts(chart, "circle")) == 1


def test_names_stay_text_and_long_ones_keep_their_ends():
    chart = SmallChart(["<b>&\x00", "x" * 500 + "end"], (Series("</svg>", [1, 2]),))
    title, first, _, second, _ = words(chart)
    assert (title, first) == ("</svg>", "<b>& ")
    assert second.endswith("end")
    assert len(second) < 30


@pytest.mark.parametrize("has_names", [False, True])
@pytest.mark.parametrize(
    "values",
    [[], [0], [7], [-3, -3], [np.nan], [1, np.inf], [1e-9, 3e-9], [-1e12, 2e12], [1e6, 1e6 + 1]],
)
def test_any_values_are_drawn_within_the_picture(values, has_names):
    x = [str(each) for each in values] if has_names else values
    chart = SmallChart(x, (Series("y", values),))
    assert not any(
        "nan" in path.get("d") or "inf" in path.get("d") for path in parts(chart, "path")
    )
    assert all(0 <= float(text.get("x")) <= Look().width for text in parts(chart, "text"))
    ticks = [text.text for text in parts(chart, "text") if text.get("text-anchor") == "end"]
    assert has_names or len(set(ticks)) == len(ticks) > 1
