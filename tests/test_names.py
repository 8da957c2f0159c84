import ast
from collections import Counter

from tests.support import ROOT


def test_no_class_name_has_two_meanings():
    trees = (ast.parse(path.read_bytes()) for path in (ROOT / "forge").rglob("*.py"))
    names = Counter(n.name for tree in trees for n in tree.body if isinstance(n, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []
