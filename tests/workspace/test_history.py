from hypothesis import given, settings
from hypothesis import strategies as st

from ensemble_gui.workspace.history import History


@settings(derandomize=True, max_examples=50)
@given(st.lists(st.integers(1, 4), max_size=8))
def test_each_gesture_is_one_step_back_and_one_forward(gesture_lengths):
    history, ends = History(0), [0]
    for length in gesture_lengths:
        history.begin_gesture()
        for _ in range(length):
            history.record("step", history.value + 1)
        history.end_gesture()
        ends.append(history.value)
    for end in reversed(ends):
        assert history.value == end
        history.undo()
    for end in ends:
        assert history.value == end
        history.redo()


def test_a_new_change_ends_redo():
    history = History(0)
    history.record("one", 1)
    history.undo()
    assert history.redo_name == "one"
    history.record("two", 2)
    assert (history.undo_name, history.redo_name) == ("two", None)


def test_an_abandoned_gesture_leaves_no_trace():
    history = History(0)
    history.record("one", 1)
    history.undo()
    history.begin_gesture()
    history.record("drag", 5)
    history.end_gesture(keep=False)
    assert (history.value, history.undo_name, history.redo_name) == (0, None, "one")
