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
from generated_code.engine import Engine
from generated_code.layouts import Json, Layout
from generated_code.subjects import Subject, subjects

PARTS = ["property", "synthesize", "view-did-load", "view-will-appear", "view-will-layout-subviews"]
SCREENS: list[Json] = [
    {"width": width, "height": height, "direction": direction, "horizontalSizeClass": size_class}
    | {"scale": 2, "safeArea": dict(zip(["top", "left", "bottom", "right"], insets, strict=True))}
    for width, height, insets, direction, size_class in [
        (320, 568, [20, 0, 0, 0], "ltr", "compact"),
        (393, 852, [59, 0, 34, 0], "rtl", "compact"),
        (1180, 820, [24, 0, 20, 0], "ltr", "regular"),
    ]
]


def nodes(node: Json, address: str = "root", parent: str = "") -> Iterator[tuple[str, Json, str]]:
    """The views that a class makes: a table makes its own rows, and a controller its own bar."""
    yield address, node, parent
    children = [child for child in node.get("children", []) if "kind" not in child and child["class"] != "UITabBar"]
    for index, child in enumerate(children):
        yield from nodes(child, f"{address}.{index}", node["class"])


def rows(root: Json) -> list[Json]:
    return [child for _, node, _ in nodes(root) for child in node.get("children", []) if "kind" in child]


def differ(numbers: list[str], expected: list[float]) -> bool:
    return not all(abs(float(number) - wanted) < 0.002 for number, wanted in zip(numbers, expected, strict=True))


def differences(layout: Layout, root: Json, lines: list[list[str]], fits: bool) -> Iterator[str]:
    views = {line[1]: line[2:] for line in lines if line[0] == "view"}
    expected = list(nodes(root))
    if list(views) != [address for address, _, _ in expected]:
        yield f"the views are {list(views)}"
        return
    for address, node, parent in expected:
        name, hidden, *rest = views[address]
        frame, record, properties = rest[:4], rest[4:], node.get("properties", {})
        wanted = [f"action={properties[event]}" for event in ("touchUpInside", "valueChanged") if event in properties]
        wanted += [f"{key}={float(properties[key])}" for key in ("spacing", "weight") if key in properties]
        wanted += ["arranged"] if parent == "UIStackView" else []
        if (parent and name != node["class"]) or (hidden == "1") != ("hidden" in node) or {*wanted} - {*record}:
            yield f"{address} is {views[address]}, not a {node['class']} with {wanted}"
        if parent and layout.has_arithmetic and differ(frame, list(node["frame"].values())):
            yield f"{address} is at {frame}, not {node['frame']}"
        content = [entry[8:].split(",") for entry in record if entry.startswith("content=")]
        if name == "UIScrollView" and layout.has_arithmetic and differ(content[0], [*node["contentSize"].values()]):
            yield f"{address} has the content size {content[0]}, not {node['contentSize']}"
    if fits and differ(lines[-1][1:], [root["frame"]["width"], root["frame"]["height"]]):
        yield f"sizeThatFits gives {lines[-1][1:]}, not {root['frame']}"

    addresses = {node.get("id"): address for address, node, _ in expected} | {None: "root"}
    installed = [line[1].split() for line in lines if line[0] == "constraint"]
    for held in (item for _, node, _ in expected for item in node.get("properties", {}).get("constraints", [])):
        second = [addresses[held["secondItem"]], held["secondAttribute"]] if held["secondAttribute"] else ["-", "-"]
        words = [addresses[held["firstItem"]], held["firstAttribute"], held["relation"], *second]
        numbers = [held["multiplier"], held["constant"], held["priority"]]
        if not any(found[:5] == words and not differ(found[5:], numbers) for found in installed):
            yield f"no constraint is {words} {numbers}"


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
    host = Subject(Layout("Parts", {"source": layouts.example("Timer.htll")}), "Host", "UIView", ({}, {}), set())
    parts = {part: engine.post(f"/v1/code?part={part}", host.layout.request) for part in PARTS}
    with tempfile.TemporaryDirectory() as name, ThreadPoolExecutor() as pool:
        swift = pool.submit(programs.swift, Path(name), swift_files, classes)
        objective_c = programs.objective_c(Path(name), files("objc"), classes, parts)
        found = [*faults(engine, objective_c, [*classes, host]), *faults(engine, swift.result(), classes)]
    print(*found[:40], f"generated code: {len(classes)} classes in two languages, {len(found)} faults", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
