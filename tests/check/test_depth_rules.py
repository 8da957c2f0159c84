"""The rules on foot lines."""

from tests.check.village import Damage, findings, only


def test_a_tile_that_sorts_behind_what_it_is_drawn_over(project):
    project.edit("B: bush", "B: [bush, flowers]").add("depth: true")
    assert "foot-order" not in str(findings("--bundle", project.build().out))
    damage = Damage(project.out)
    del damage.town["maps"]["town"]["feet"]["objects-2"]
    assert only(damage.check(), "foot-order")["cell"] == [11, 4]
