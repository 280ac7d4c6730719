import pytest

from ensemble_gui.io.readers import delimited


@pytest.fixture(params=["short", "long"])
def either_parser(request, monkeypatch):
    if request.param == "long":
        monkeypatch.setattr(delimited, "WORTH_PANDAS", 0)


@pytest.fixture
def saved(tmp_path):
    def save(content):
        (path := tmp_path / "data.any").write_bytes(content)
        return path

    return save
