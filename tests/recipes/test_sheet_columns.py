"""A lock remembers how wide the sheets are whose cells the recipes give by number."""

import io

from PIL import Image

from tests.support import forge, write_project

RECIPE = """
tile_size: 8
sheets: {kit: {image: kit.png}, other: {image: kit.png}}
tiles:
  lawn: {kind: ground, art: kit/2}
  path: {kind: ground, art: {sheet: other, at: [0, 1]}}
maps: {town: {legend: {l: lawn, p: path}, grid: lp}}
"""
LINE = '# sheet "kit" columns 2\n'


def with_sheet(folder, columns, rows):
    file = io.BytesIO()
    Image.new("RGBA", (8 * columns, 8 * rows), "green").save(file, "PNG")
    return write_project(folder, {"town/town.yaml": RECIPE, "town/kit.png": file.getvalue()})


def build(folder, *options):
    result = forge("build", folder, *options)
    assert result.exit_code == 0, result.output
    return result.output


def test_a_wider_sheet_is_told_until_its_line_is_deleted(tmp_path):
    lock = tmp_path / "forge.lock"
    build(with_sheet(tmp_path, 2, 2), "--lock")
    assert LINE in lock.read_text()
    assert "sheet-columns" not in build(with_sheet(tmp_path, 2, 3))
    for _ in range(2):
        told = build(with_sheet(tmp_path, 3, 3))
        assert told.count("warning[sheet-columns]") == 1
        assert "'kit' had 2 columns and now has 3, so kit/2 and" in told
    lock.write_text(lock.read_text().replace(LINE, ""))
    assert "sheet-columns" not in build(tmp_path)
    assert LINE.replace("2", "3") in lock.read_text()


def test_a_lock_without_such_lines_is_not_stale(tmp_path):
    lock = tmp_path / "forge.lock"
    build(with_sheet(tmp_path, 2, 2), "--lock")
    lock.write_text(lock.read_text().replace(LINE, ""))
    assert forge("check", tmp_path).exit_code == 0
