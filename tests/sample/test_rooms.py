import pytest

ROOMS = ["house-mine-room", "inn-room", "hall-room"]


@pytest.mark.parametrize("name", ROOMS)
def test_a_door_leads_to_the_room_and_back(town, name):
    room = town.maps[name]
    (way_in,) = [door for door in town.maps["town"].doors if door.to == name]
    (way_out,) = room.doors
    assert way_in.arrive == room.arrival == (way_out.at[0], way_out.at[1] - 1)
    assert (way_out.to, way_out.arrive) == ("town", (way_in.at[0], way_in.at[1] + 1))
    assert not room.outdoors and room.panes and room.pools


def test_the_cottage_has_its_arrival_and_windows_where_they_are_planned(town):
    room = town.maps["house-mine-room"]
    assert room.arrival == (7, 10)
    windows = {pane.at: town.tiles[pane.day].recipe_name for pane in room.panes}
    assert windows == {(3, 1): "curtained-window", (12, 1): "room-window"}
