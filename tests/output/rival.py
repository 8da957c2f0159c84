"""Writes the output of built projects to one folder in turn, after a line to say that it starts.

python -m tests.output.rival OUT ROUNDS PROJECT...
"""

import sys
from pathlib import Path

from forge.disk.output import write_output
from tests.output.versions import output_files

out, rounds, *projects = sys.argv[1:]
versions = [output_files(Path(project, "out")) for project in projects]
print("starting", flush=True)
for files in versions * int(rounds):
    write_output(Path(out), files)
