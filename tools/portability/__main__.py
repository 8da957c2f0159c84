"""Builds the same projects in other environments, and fails unless every byte is the same."""

import argparse
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.portability.environments import ALL, QUICK, Environment
from tools.portability.workshop import Broken, Fingerprint, Workshop


def main() -> int:
    by_name = {environment.__name__: environment for environment in ALL}
    parser = argparse.ArgumentParser(prog="python -m tools.portability", description=__doc__)
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--quick", action="store_true", help="only the quick environments")
    choice.add_argument("--only", action="append", choices=by_name, help="only this environment")
    options = parser.parse_args()
    chosen = QUICK if options.quick else [by_name[name] for name in options.only or by_name]

    with TemporaryDirectory(prefix="forge-portability-") as folder:
        shop = Workshop(Path(folder))
        try:
            reference = shop.reference
        except Broken as broken:
            print(f"The reference failed: {broken}")
            return 1
        print(f"{len(reference.hashes)} files from {_described(reference)}", flush=True)
        passed = sum(matches(environment, shop) for environment in chosen)
    print(f"portability: {passed} passed, {len(chosen) - passed} failed")
    return int(passed < len(chosen))


def matches(environment: Environment, shop: Workshop) -> bool:
    try:
        found = environment(shop)
    except Broken as broken:
        print(f"FAILED   {environment.__name__}: {broken}", flush=True)
        return False
    differing = sorted({name for name, _ in found.hashes.items() ^ shop.reference.hashes.items()})
    verdict = "DIFFERS" if differing else "same"
    line = f"{verdict:8} {environment.__name__:32} {_described(found)}"
    print(line, *differing, sep="\n  ", flush=True)
    return not differing


def _described(found: Fingerprint) -> str:
    facts, packages = found.facts, found.facts["packages"]
    versions = f"numpy {packages['numpy']}, Pillow {packages['pillow']}"
    return f"Python {facts['python']} on {facts['machine']}, {versions}"


if __name__ == "__main__":
    sys.exit(main())
