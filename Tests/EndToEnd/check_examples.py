"""Runs the commands of Examples/README.md against a server. Each must give frames and no diagnostic."""

import json
import shlex
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

EXAMPLES = Path(__file__).parents[2] / "Examples"
NOT_SENT = {"README.md", "framewright.json", "Shop"}


def faults(commands: list[str], url: str) -> Iterator[str]:
    for path in sorted(EXAMPLES.iterdir()):
        if path.name not in NOT_SENT and not any(f"@{path.name}" in command for command in commands):
            yield f"no command sends {path.name}"
    for command in commands:
        arguments = [*shlex.split(command.replace("localhost:8080", url)), "--silent", "--max-time", "60"]
        answer = json.loads(subprocess.run(arguments, cwd=EXAMPLES, check=True, stdout=subprocess.PIPE).stdout)
        if "root" not in answer or answer["diagnostics"]:
            yield f"{command}\n    {answer.get('diagnostics') or answer}"


def main(url: str) -> int:
    lines = (EXAMPLES / "README.md").read_text("utf-8").splitlines()
    commands = [line for line in lines if line.startswith("curl ")]
    found = list(faults(commands, url))
    print(*found, f"examples: {len(commands)} commands, {len(found)} faults", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
