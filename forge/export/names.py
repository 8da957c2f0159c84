"""File names that are safe and distinct on every system, whatever a map or phase is called."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from hashlib import sha256

_LONGEST_STEM_BYTES = 100
_UNSAFE = re.compile(
    r'[\x00-\x1f\x7f-\x9f<>:"/\\|?*'  # Windows refuses these
    r"#%"  # these would break a URL
    r"~"  # kept for altered names, so that they never meet a plain one
    r"\u200c-\u200f\u202a-\u202e\u206a-\u206f\ufeff\ufffe\uffff]"  # macOS ignores or refuses these
    r"|^[. ]|[. ]\Z"
)
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|\Z)", re.I)


def file_stems(names: Iterable[str], endings: Iterable[str] = ()) -> dict[str, str]:
    """Each name's file name, less its extension: the name itself wherever that is safe.

    `endings` are what further files add to a stem, and so what no other stem may look like.
    """
    folded = {name: _folded(name) for name in names}
    sharing = Counter(folded.values())
    taken = {fold + ending for ending in endings for fold in sharing}
    free = {
        name
        for name, fold in folded.items()
        if fold not in taken and (sharing[fold] == 1 or name == fold)
    }
    return {name: name if name in free and _is_safe(name) else _altered(name) for name in folded}


def _folded(name: str) -> str:
    """What a file system that ignores case and composition sees. Windows compares upper case."""
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", name).upper().casefold())


def _is_safe(name: str) -> bool:
    return (
        0 < len(name.encode()) <= _LONGEST_STEM_BYTES
        and unicodedata.is_normalized("NFC", name)  # git on macOS composes file names
        and not _UNSAFE.search(name)
        and not _WINDOWS_DEVICE.match(name)
    )


def _altered(name: str) -> str:
    readable = _UNSAFE.sub("_", unicodedata.normalize("NFC", name)).replace(".", "_")
    shortened = readable.encode()[:_LONGEST_STEM_BYTES].decode(errors="ignore")
    return f"{shortened}~{sha256(name.encode()).hexdigest()[:8]}"
