#!/usr/bin/env python3
"""Makes simulated students, each with a known behaviour, by playing the real program.

--students N makes a class of twelve behaviours in both games, and names each student after theirs.
--table N plays every way of tools/simulation/ways.py on N puzzles of each level and game, prints
the table of docs/teaching.md, and exits 1 if the grade misses one of its targets.

A script types faster than any person, so the times in the logs are then rewritten to look human
and the checksums are made again. Nothing else in a log is changed.
"""

import argparse
import sys
import tempfile
from pathlib import Path

sys.dont_write_bytecode = True

from simulation.classroom import make_class  # noqa: E402
from simulation.table import play_all, print_table  # noqa: E402


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--programs", type=Path, required=True, help="the folder that holds jogo")
    task = parser.add_mutually_exclusive_group(required=True)
    task.add_argument("--students", type=int, metavar="N")
    task.add_argument("--table", type=int, metavar="N")
    parser.add_argument("--output", type=Path, help="a new or empty folder for the logs")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.table is None and options.output is None:
        parser.error("--students needs --output")
    if options.table is not None and options.table < 1:
        parser.error("--table needs at least 1 puzzle")
    programs = options.programs.resolve()
    if not (programs / "jogo").is_file():
        sys.exit(f"{programs / 'jogo'} is missing: build it with make.")

    with tempfile.TemporaryDirectory() as scratch:
        output = options.output or Path(scratch)
        output.mkdir(parents=True, exist_ok=True)
        if any(output.iterdir()):
            sys.exit(f"{output} is not empty.")
        if options.table is None:
            make_class(programs / "jogo", output, options.students, options.seed)
        elif not print_table(play_all(programs, output, options.table, options.seed)):
            sys.exit(1)


if __name__ == "__main__":
    main()
