import re

from forge import sky
from tests.sky.vectors import FILE, vectors_text
from tests.sky.yard import write_yard
from tests.support import ROOT, forge

PAGE = (ROOT / "docs/python.md").read_text("utf-8")


def test_the_vectors_are_current():
    assert FILE.read_text("utf-8").splitlines() == vectors_text().splitlines()


def test_every_public_name_is_documented():
    assert [name for name in sky.__all__ if not re.search(f"`{name}[`(]", PAGE)] == []


def test_the_python_example_runs(tmp_path, monkeypatch, capsys):
    assert forge("build", write_yard(tmp_path)).exit_code == 0
    monkeypatch.chdir(tmp_path)
    exec(re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1], {})
    assert capsys.readouterr().out.startswith("night ")


def test_the_forecast_in_the_docs_is_the_real_one(tmp_path):
    page = (ROOT / "docs/light.md").read_text("utf-8")
    words, shown = re.search(r"forge forecast (.*)\n```\n\n```text\n([^`]*)```", page).groups()
    assert forge("forecast", write_yard(tmp_path), *words.split()).stdout == shown
