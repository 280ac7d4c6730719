"""The File menu predicts a table of new rows."""

import pandas as pd

from tests.ui.dialogs import choose_file, said


def test_new_rows_are_predicted_by_the_members_on_show(app, tmp_path):
    table, points, out = (tmp_path / f"{name}.csv" for name in ("new", "points", "out"))
    choose_file(app.keys("Home").run("export-points"), points)
    expected = pd.read_csv(points)
    expected.iloc[:, 1::-1].to_csv(table, index=False)
    choose_file(choose_file(app.run("export-predictions"), table), out)
    assert pd.read_csv(out).Predicted.equals(expected.Predicted)
    assert said(app) == f"Predicted {len(expected)} rows, in out.csv."
