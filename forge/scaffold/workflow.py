"""The GitHub workflow of a new project, filled in so that it runs as it stands."""

import json
import os
import re
from importlib.metadata import distributions
from pathlib import Path
from string import Template
from urllib.parse import urlsplit
from urllib.request import url2pathname

from forge.disk.git import ask_git, repository_root

_TEMPLATE = Path(__file__).parent / "templates" / "workflow.yml"


class _Blanks(Template):
    delimiter = "%"  # the shell has the dollar


def workflow_file(folder: Path, source: str | None) -> tuple[Path, bytes]:
    """GitHub reads workflows only at the root of a repository, which may lie above the project."""
    real = Path(os.path.realpath(folder))
    root = repository_root(real) or real
    inside = real.relative_to(root)
    name = re.sub(r"[^\w.]+", "-", "-".join(["forge", *inside.parts]))
    text = _Blanks(_TEMPLATE.read_text(encoding="utf-8")).substitute(
        project=json.dumps(inside.as_posix(), ensure_ascii=False), source=json.dumps(source or "")
    )
    path = (root if inside.parts else folder) / ".github" / "workflows" / f"{name}.yml"
    return path, text.encode(errors="replace")


def install_source() -> str | None:
    """The repository and commit that this forge came from, as pip recorded it (PEP 610)."""
    texts = (found.read_text("direct_url.json") for found in distributions(name="duskforge"))
    record = json.loads(next(texts, None) or "{}")
    remote = commit = None
    if "vcs_info" in record:
        remote, commit = record["url"], record["vcs_info"]["commit_id"]
    elif "dir_info" in record:
        clone = Path(url2pathname(urlsplit(record["url"]).path))
        if os.path.lexists(clone / ".git"):
            remote = ask_git(clone, "remote", "get-url", "origin")
            commit = ask_git(clone, "merge-base", "HEAD", "@{upstream}")  # the last one pushed
            commit = commit or ask_git(clone, "rev-parse", "HEAD")
    address = remote and https_address(remote)
    return f"{address}@{commit}" if address and commit else None


def https_address(remote: str) -> str | None:
    """Without a user or password, since it is committed. A runner has no key for SSH."""
    if short := re.fullmatch(r"(?:[^@/]+@)?([\w.-]{2,}):(?!//)/?(.+)", remote):
        return f"https://{short[1]}/{short[2]}"
    parts = urlsplit(remote)
    if parts.scheme in ("http", "https"):
        return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"
    return f"https://{parts.hostname}{parts.path}" if parts.scheme in ("ssh", "git") else None
