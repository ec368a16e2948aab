"""Runs generated Swift and Objective-C against the stand-in for UIKit. Each must agree with `/v1/frames`.

check_generated_code.py URL [--random COUNT | --samples FOLDER]
"""

import argparse
import subprocess
import sys
import tempfile
import urllib.error
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from generated_code import layouts, programs
from generated_code.comparison import differences, rows
from generated_code.engine import Engine
from generated_code.layouts import Json, Layout
from generated_code.subjects import Subject, subjects

PARTS = ["property", "synthesize", "view-did-load", "view-will-appear", "view-will-layout-subviews"]
CELL_PARTS = ["cell-init", "cell-layout"]
SCREENS: list[Json] = [
    {"width": width, "height": height, "direction": direction, "horizontalSizeClass": size_class}
    | {"scale": 2, "safeArea": dict(zip(["top", "left", "bottom", "right"], insets, strict=True))}
    for width, height, insets, direction, size_class in [
        (320, 568, [20, 0, 0, 0], "ltr", "compact"),
        (393, 852, [59, 0, 34, 0], "rtl", "compact"),
        (1180, 820, [24, 0, 20, 0], "ltr", "regular"),
    ]
]


def faults(engine: Engine, program: Path, subjects: list[Subject]) -> Iterator[str]:
    with subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdin and process.stdout
        for index, subject in enumerate(subjects):
            layout = subject.layout
            for screen, state in ((screen, state) for screen in SCREENS for state in (0, 1)):
                root = engine.root(layout.request | screen | {"state": layout.states[state]})
                root = rows(root)[subject.rows[state]] if subject.rows else root
                numbers = [index, state, screen["width"], screen["height"], *list(root["frame"].values())[2:]]
                numbers += screen["safeArea"].values()
                numbers += [int(screen["direction"] == "rtl"), int(screen["horizontalSizeClass"] == "regular")]
                print(*numbers, file=process.stdin, flush=True)
                lines: list[list[str]] = []
                while not lines or lines[-1][0] != "fits":
                    line = process.stdout.readline()
                    if not line:
                        raise RuntimeError(f"{program.name} stopped in {subject.name}")
                    words = line.rstrip("\n").split("\t")
                    if words[0] == "?":
                        print(engine.measure(layout.request, *words[1:]), file=process.stdin, flush=True)
                    else:
                        lines.append(words)
                fits = subject.superclass.startswith("UITableView") if subject.rows else layout.sizes_itself
                for difference in differences(layout, root, lines, fits):
                    yield f"{program.name}: {subject.name}, {screen['width']} wide, state {state}: {difference}"


def lays_out(engine: Engine, layout: Layout) -> bool:
    """False for a random layout whose values happen to depend on each other."""
    try:
        for state in layout.states:
            engine.root(layout.request | {"state": state})
    except urllib.error.HTTPError as error:
        if '"cycle"' not in error.__notes__[0]:
            raise
        return False
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url")
    parser.add_argument("--random", type=int, default=100, help="how many seeded layouts to try")
    parser.add_argument("--samples", type=Path, help="the shared folder, to run Layout's samples instead")
    options = parser.parse_args()
    engine = Engine(options.url)
    if options.samples:
        cases = layouts.samples(options.samples)
    else:
        seeded = map(layouts.seeded, range(options.random))
        cases = [*layouts.written(), *(layout for layout in seeded if lays_out(engine, layout))]

    def files(target: str) -> list[str]:
        path = f"/v1/code?target={target}&name="
        return [engine.post(f"{path}{case.name}View", case.request | {"state": case.states[0]}) for case in cases]

    swift_files = files("swift")
    classes = [subject for case, code in zip(cases, swift_files, strict=True) for subject in subjects(case, code)]
    timer = Layout("Parts", {"source": layouts.example("Timer.htll")})
    hosts = [Subject(timer, name, "UIView", ({}, {}), set()) for name in ("Host", "CellHost")]
    parts = {part: engine.post(f"/v1/code?part={part}", timer.request) for part in PARTS + CELL_PARTS}
    with tempfile.TemporaryDirectory() as name, ThreadPoolExecutor() as pool:
        swift = pool.submit(programs.swift, Path(name), swift_files, classes)
        objective_c = programs.objective_c(Path(name), files("objc"), classes, parts)
        found = [*faults(engine, objective_c, classes + hosts), *faults(engine, swift.result(), classes)]
    print(*found[:40], f"generated code: {len(classes)} classes in two languages, {len(found)} faults", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
