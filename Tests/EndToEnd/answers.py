"""Shows that a change to the inside changes no answer.

  answers.py record BINARY FOLDER    asks a build for the frames, findings and code of many layouts
  answers.py compare BEFORE AFTER    prints how two such folders differ, and fails if they do

The layouts are the conformance cases, the examples and, if SHARED is there, its cases and XIBs. Record both folders
with one checkout of this script, so that both builds are asked the same.
"""

import argparse
import difflib
import http.client
import json
import os
import re
import subprocess
import sys
import xml.etree.ElementTree as ET
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parents[2]
SHARED = Path(os.environ.get("SHARED", ROOT.parent / "shared"))
PATHS = {
    "frames": ["/v1/frames?include=text&explain=true"],
    "check": ["/v1/check?failOn=never&locales=en,ar-XB"],
    "code": ["/v1/code?target=swift", "/v1/code?target=objc"],
}
# What a question is called, its kind, its path and its fields.
Question = tuple[str, str, str, dict[str, Any]]


def about(name: str, fields: dict[str, Any], kinds: list[str]) -> Iterator[Question]:
    return ((name, kind, path, fields) for kind in kinds for path in PATHS[kind])


def cases() -> Iterator[Question]:
    quoting = [SHARED / "conformance" / f"{name}.jsonl" for name in ("layout-samples", "manual-examples")]
    for file in [*sorted((ROOT / "Tests/ConformanceTests/Cases").glob("*.jsonl")), *filter(Path.exists, quoting)]:
        for case in map(json.loads, filter(None, file.read_text("utf-8").split("\n"))):
            name, path = f"{file.stem}: {case['name']}", case.get("path", "/v1/frames")
            route = re.split("[/?]", path)[2]
            yield name, route if route in PATHS else "frames", path, case["request"]
            if path == "/v1/frames":
                yield from about(name, case["request"], list(PATHS))


def examples() -> Iterator[Question]:
    for file in sorted((ROOT / "Examples").iterdir()):
        if file.suffix in (".xml", ".xib", ".swift", ".htll"):
            for kind, paths in PATHS.items():
                for path in paths:
                    yield file.name, kind, path.replace("?", f"/examples/{file.name}?"), {}


def interface_files(folders: list[Path]) -> Iterator[Question]:
    for folder in folders:
        for file in sorted([*folder.rglob("*.xib"), *folder.rglob("*.storyboard")]):
            name, source = str(file.relative_to(folder.parent)), file.read_text("utf-8")
            yield from about(name, {"source": source}, ["check"])
            document = ET.fromstring(source)
            for scene in (
                each for tag in ("objects", "prototypes", "cells") for each in document.iterfind(f".//{tag}/*")
            ):
                if scene.find("rect") is not None or scene.find("*[@key='view']") is not None:
                    fields = {"source": source, "scene": scene.get("id")}
                    yield from about(f"{name} {scene.get('id')}", fields, ["frames", "code"])


def record(binary: str, folder: Path, kinds: list[str], xibs: list[Path], every: int) -> int:
    command = [binary, "serve", "--port", "0", "--mount", f"examples={ROOT / 'Examples'}", "--max-layout-time", "600"]
    folder.mkdir(parents=True, exist_ok=True)
    questions = [each for each in (*cases(), *examples(), *interface_files(xibs)) if each[1] in kinds]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            port = int(server.stdout.readline().rpartition(":")[2])
            connection = http.client.HTTPConnection("127.0.0.1", port, timeout=600)
            with (folder / "answers.jsonl").open("w") as output:
                for name, _, path, fields in questions[::every]:
                    connection.request("POST", path, json.dumps(fields), {"Content-Type": "application/json"})
                    response = connection.getresponse()
                    answer = f"{response.status}\n{response.read().decode()}"
                    print(json.dumps([f"{name} {path}", answer]), file=output)
        finally:
            server.kill()
    print(f"recorded {len(questions[::every])} answers")
    return 0


def compare(before: Path, after: Path, shown: int) -> int:
    old, new = (dict(map(json.loads, (each / "answers.jsonl").read_text().splitlines())) for each in (before, after))
    both = [name for name in old if name in new]
    changed = [name for name in both if old[name] != new[name]]
    for name in changed[:shown]:
        # JSON is on one line, so it is broken where an object starts.
        was, now = (re.split(r'\n|(?=\{")', side[name]) for side in (old, new))
        print(
            name, *(line[:240] for line in list(difflib.unified_diff(was, now, n=1, lineterm=""))[2:14]), sep="\n    "
        )
    print(
        f"{len(changed)} of {len(both)} answers differ; {len(old.keys() ^ new.keys())} were recorded on one side only"
    )
    return 1 if changed or not both else 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("action", choices=["record", "compare"])
    parser.add_argument("first")
    parser.add_argument("second", type=Path)
    parser.add_argument("--only", default=",".join(PATHS), help="which of frames, check and code to record")
    parser.add_argument("--xibs", type=Path, nargs="*", help="the folders of XIBs to record, in place of SHARED's")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="record every Nth answer, for a quick look")
    parser.add_argument("--show", type=int, default=10, metavar="N", help="how many differences to print")
    options = parser.parse_args()
    if options.action == "compare":
        return compare(Path(options.first), options.second, options.show)
    xibs = [SHARED / "corpus/xib"] if options.xibs is None else options.xibs
    return record(options.first, options.second, options.only.split(","), xibs, options.every)


if __name__ == "__main__":
    sys.exit(main())
