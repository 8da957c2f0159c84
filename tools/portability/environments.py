"""The environments that must build the same bytes. Each proves that it is what its name says."""

import platform
import re
from collections.abc import Callable

from tools.portability.workshop import Broken, Fingerprint, Workshop, pip_install

NEWEST_PYTHON = "3.15"
ARM_PYTHON = "3.14"

Environment = Callable[[Workshop], Fingerprint]


def vector_instructions_off(shop: Workshop) -> Fingerprint:
    usual = " ".join(shop.reference.facts["vector_instructions"])
    found = shop.fingerprint([shop.python], NPY_DISABLE_CPU_FEATURES=usual)
    return _having(found, vector_instructions=[])


def other_hash_seed_locale_and_zone(shop: Workshop) -> Fingerprint:
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    found = shop.fingerprint([shop.python], None, PYTHONHASHSEED="1", TZ="XXX-13:45", **ascii_only)
    if found.facts["hash"] == shop.reference.facts["hash"] or "UTF" in found.facts["encoding"]:
        raise Broken("the hash seed or the encoding is the usual one")
    return _having(found, utc_offset="+1345")


def crlf_checkout(shop: Workshop) -> Fingerprint:
    return _having(shop.fingerprint([shop.python], shop.checkout(crlf=True)), crlf=True)


def lowest_dependencies(shop: Workshop) -> Fingerprint:
    pins = [requirement.replace(">=", "==", 1) for requirement in shop.requirements]
    if unbounded := [pin for pin in pins if not re.match(r"[\w.-]+==", pin)]:
        raise Broken(f"pyproject.toml gives no lowest version of {', '.join(unbounded)}")
    if _minor(platform.python_version()) == shop.oldest_python:
        return shop.fingerprint([shop.venv(pins)])
    # Old releases have no wheels for a new Python.
    return shop.fingerprint([shop.conda_python([f"python={shop.oldest_python}"], pins)])


def oldest_python(shop: Workshop) -> Fingerprint:
    return _on_python(shop, shop.oldest_python)


def newest_python(shop: Workshop) -> Fingerprint:
    return _on_python(shop, NEWEST_PYTHON)


def pillow_with_zlib_ng(shop: Workshop) -> Fingerprint:
    python = shop.conda_python(["pillow"], shop.requirements)
    return _having(shop.fingerprint([python]), zlib_ng=True)


def arm64_under_qemu(shop: Workshop) -> Fingerprint:
    qemu = shop.conda("qemu-execve-aarch64")
    arm = shop.conda("--platform", "linux-aarch64", f"python={ARM_PYTHON}")
    wheels = ["--only-binary=:all:", f"--python-version={ARM_PYTHON}"]
    wheels += [f"--platform=manylinux{glibc}_aarch64" for glibc in ("2014", "_2_28")]
    packages = arm / "lib" / f"python{ARM_PYTHON}" / "site-packages"
    pip_install(shop.python, [f"--target={packages}", *wheels, *shop.requirements])
    libraries = qemu / "aarch64-conda-linux-gnu" / "sysroot"
    found = shop.fingerprint(
        [qemu / "bin" / "qemu-execve-aarch64", "-L", libraries, arm / "bin" / "python"]
    )
    return _having(found, machine="aarch64")


# These need only pip and git, if they are run with the oldest Python.
QUICK: list[Environment] = [
    vector_instructions_off,
    other_hash_seed_locale_and_zone,
    crlf_checkout,
    lowest_dependencies,
]
ALL = [*QUICK, oldest_python, newest_python, pillow_with_zlib_ng, arm64_under_qemu]


def _on_python(shop: Workshop, version: str) -> Fingerprint:
    found = shop.fingerprint([shop.conda_python([f"python={version}"], shop.requirements)])
    if _minor(found.facts["python"]) != version:
        raise Broken(f"it has Python {found.facts['python']}, not {version}")
    return found


def _minor(version: str) -> str:
    return version.rpartition(".")[0]


def _having(found: Fingerprint, **wanted: object) -> Fingerprint:
    for name, value in wanted.items():
        if found.facts[name] != value:
            raise Broken(f"its {name} is {found.facts[name]}, not {value}")
    return found
