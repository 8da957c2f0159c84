import contextlib
import random
import tracemalloc

import numpy as np
import pytest

from forge.compiler.decode.aseprite import read_aseprite
from forge.diagnostics import Refusal
from tests.decode import aseprite_writer as ase
from tests.support import SHARED, needs_shared

DOT = [[[9, 9, 9, 255]]]


def with_every_chunk(depth):
    block = np.arange(4 * depth // 8).reshape(2, 2, -1) % 3 * 127
    first = [
        ase.old_palette([(1, 2, 3)]),
        ase.palette([(1, 2, 3, 4), (5, 6, 7, 255)]),
        ase.tileset(0, [block * 0, block]),
        ase.layer("paper", flags=8),
        ase.group("group", opacity=200),
        ase.layer("ink", 1, mode=1),
        ase.layer("map", 1, tileset=0),
        ase.tags(("loop", 0, 1, 2)),
        ase.named_slice("part", {0: (0, 0, 2, 2)}),
        ase.cel(0, block, raw=True),
        ase.cel(2, block, at=(1, -1), z=1),
        ase.tilemap_cel(3, [[1, 1 | ase.FLIP_DIAGONAL]]),
    ]
    return ase.sprite((4, 3), first, [ase.linked_cel(2, 0)], depth=depth, flags=3)


def use_everything(data):
    document = read_aseprite(data)
    for frame in range(document.frame_count):
        assert document.flatten(frame).dtype == np.uint8
    for name in document.slice_names:
        assert min(document.slice_rect(name)) >= 0
    for frames in document.tags.values():
        assert max(frames) < document.frame_count


def refusal(data):
    with pytest.raises(Refusal) as caught:
        use_everything(data)
    return caught.value


def share_refused(original, rounds):
    """Any exception but a `Refusal` fails the test."""
    use_everything(original)
    chance, survived = random.Random(len(original)), 0
    for _ in range(rounds):
        data = bytearray(original)
        for _ in range(chance.choice((1, 1, 2, 5))):
            at, run = chance.randrange(len(data)), chance.choice((1, 1, 2, 4))
            byte = chance.choice((0, 1, 2, 3, 127, 128, 255, chance.randrange(256)))
            data[at : at + run] = bytes([byte]) * run
        with contextlib.suppress(Refusal):
            use_everything(bytes(data))
            survived += 1
    return 1 - survived / rounds


@pytest.mark.parametrize("depth", [8, 16, 32])
def test_fuzzed_files_are_read_or_refused(depth):
    assert 0.2 < share_refused(with_every_chunk(depth), rounds=1000) < 0.8


@needs_shared
def test_fuzzed_real_files_are_read_or_refused():
    paths = sorted((SHARED / "samples" / "aseprite-official").glob("*.aseprite"))
    assert max(share_refused(path.read_bytes(), rounds=60) for path in paths) > 0.2


def test_a_file_cut_anywhere_is_truncated():
    data = with_every_chunk(32)
    assert {refusal(data[:size]).rule for size in range(len(data))} == {"image-truncated"}


def nested(levels):
    return [ase.group("g", level) for level in range(levels)]


def many_large_layers():
    cels = [ase.cel(index, DOT, size=(8192, 8192)) for index in range(5)]
    return [ase.layer("a")] * 5 + cels


@pytest.mark.parametrize(
    ("size", "chunks", "message"),
    [
        ((8193, 8), [], "the image is 8,193 x 8 pixels"),
        ((8, 8), [ase.layer("a"), ase.cel(0, DOT, size=(65535, 65535))], "layer 'a' is 65,535 x"),
        ((8192, 8192), many_large_layers(), "the frame's layers hold 335,544,320 pixels"),
        ((8, 8), nested(40), "lies in 33 groups"),
        (
            (8, 8),
            [
                ase.tileset(0, np.zeros((1, 1, 4096, 4))),
                ase.layer("a", tileset=0),
                ase.tilemap_cel(0, np.zeros((1, 4096))),
            ],
            "layer 'a' is 16,777,216 x 1 pixels",
        ),
        (
            (8, 8),
            [ase.layer("a"), ase.cel(0, np.zeros((2048, 1024, 4), np.uint8), size=(1, 1))],
            "the pixels of layer 'a' cannot be unpacked",
        ),
        ((8, 8), [ase.layer("a"), ase.cel(0, DOT, size=(2, 2))], "cannot be unpacked"),
        ((8, 8), [ase.layer("a"), ase.layer("b", 1)], "lies in a group that is missing"),
        ((8, 8), [ase.cel(0, DOT)], "draws on a layer that is missing"),
        ((8, 8), [ase.layer("a"), ase.linked_cel(0, 0)], "links to a frame that is not earlier"),
        ((8, 8), [ase.layer("a", kind=7)], "layer 'a' is of a kind that forge does not know"),
    ],
)
def test_faults_are_named_without_unpacking_much(size, chunks, message):
    data = ase.sprite(size, chunks)
    tracemalloc.start()
    try:
        assert message in refusal(data).message
        assert tracemalloc.get_traced_memory()[1] < 1_000_000
    finally:
        tracemalloc.stop()


def test_another_kind_of_file_is_named():
    assert "Git LFS pointer" in refusal(b"version https://git-lfs.github.com/spec/v1\n").message
