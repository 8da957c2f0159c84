"""Randomness from a 32-bit hash, so that every platform and every player sees the same."""

_MASK = 0xFFFFFFFF


def hash32(*words: int) -> int:
    state = 0x9E3779B9
    for word in words:
        state = (state + word) & _MASK
        state = ((state ^ state >> 16) * 0x7FEB352D) & _MASK
        state = ((state ^ state >> 15) * 0x846CA68B) & _MASK
        state ^= state >> 16
    return state


def chance(*words: int) -> float:
    """From 0 up to, but not including, 1."""
    return hash32(*words) / 2**32
