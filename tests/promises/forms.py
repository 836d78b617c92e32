"""Checks the machine-readable forms against what 1.0.0 printed, in forms-1.0.0.txt.

There, "$ COMMAND" is followed by its output and "status N". A later version may add fields after the
old ones, and reword sentences. Run it in a folder that holds examples/ and samples/.
"""

import csv
import json
import pathlib
import subprocess
import sys

FROZEN = pathlib.Path(__file__).with_name("forms-1.0.0.txt")
MAY_CHANGE = {"text", "output", "message", "Feedback", "notes", "version", "judged_by"}

# Flags that 1.0.0 did not have or got wrong: two students follow `explain`, and one makes trials.
CORRECTED_FLAGS = {
    "simulated-01-ladder": ["program-order"],
    "simulated-13-ladder": ["program-order"],
    "simulated-06-guesser": [],
}


def difference(old, new, where):
    """Where `new` fails to hold all of `old`, or None."""
    if isinstance(old, dict) and isinstance(new, dict):
        if old.get("student") in CORRECTED_FLAGS:
            flags = CORRECTED_FLAGS[old["student"]]
            old["flags"] = flags if isinstance(old["flags"], list) else "".join(flags)
        if old.get("kind") == "hint":  # 1.0.0 left its technique null
            old["technique"] = new.get("technique")
        if [key for key in new if key in old] != list(old):
            return f"{where}: fields {list(new)} for {list(old)}"
        found = (difference(old[key], new[key], f"{where}.{key}") for key in old if key not in MAY_CHANGE)
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        found = (difference(a, b, f"{where}[{at}]") for at, (a, b) in enumerate(zip(old, new)))
    else:
        return None if old == new else f"{where}: {new!r} for {old!r}"
    return next(filter(None, found), None)


def parsed(command, lines):
    if "--format csv" in command or "--format moodle" in command:
        return list(csv.DictReader(line.lstrip("\ufeff") for line in lines))
    if "--format json" in command or "--format gradescope" in command:
        text = "\n".join(lines)
        return json.loads(text) if text.startswith("[") else [json.loads(line) for line in lines]
    return lines


def main():
    cases = FROZEN.read_text(encoding="utf-8").split("$ ")[1:]
    for case in cases:
        command, *old, status = case.splitlines()
        now = subprocess.run(command, shell=True, capture_output=True, encoding="utf-8", check=False)
        fault = difference(status, f"status {now.returncode}", "exit") or difference(
            parsed(command, old), parsed(command, now.stdout.splitlines()), "output"
        )
        if fault:
            print(f"{command}\n  {fault}", file=sys.stderr)
    print(f"{len(cases)} commands")


main()
