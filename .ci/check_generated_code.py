"""Runs generated Swift and Objective-C against the stand-in for UIKit. Each must agree with `/v1/frames`.

check_generated_code.py URL [RANDOM_LAYOUTS]
"""

import base64
import json
import subprocess
import sys
import tempfile
import urllib.error
import urllib.request
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

from generated_code import layouts, programs
from generated_code.layouts import Json, Layout

URL = sys.argv[1]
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


def post(path: str, request: Json) -> str:
    message = urllib.request.Request(URL + path, json.dumps(request).encode(), {"Content-Type": "application/json"})
    try:
        with urllib.request.urlopen(message, timeout=60) as response:
            return str(response.read().decode())
    except urllib.error.HTTPError as error:
        error.add_note(f"{request}\n{error.read().decode()}")
        raise


@cache
def measure(name: str, *words: str) -> str:
    """Answers the stand-in's question about a font's size or a view's."""
    if name == "font":
        label = json.loads(post("/v1/frames", {"source": f'<UILabel font="{words[0]}"/>'}))["root"]
        return f"{label['properties']['font']['size']} 0"
    limit, text, style, lines = words
    attributes = {
        "UILabel": f'text="{{words}}" font="{style}" numberOfLines="{lines}"',
        "UIButton": f'title="{{words}}" type="{style}"',
    }.get(name, "")
    width = limit if name == "UILabel" and float(limit) < 1e6 else "max(intrinsicContentSize.width, 0)"
    source = f'<UIView><{name} {attributes} width="{width}" height="auto"/></UIView>'
    request = {"source": source, "state": {"words": base64.b64decode(text).decode()}, "width": 5000, "height": 5000}
    frame = json.loads(post("/v1/frames", request))["root"]["children"][0]["frame"]
    return f"{frame['width']} {frame['height']}"


def nodes(node: Json, address: str = "root", parent: str = "") -> Iterator[tuple[str, Json, str]]:
    yield address, node, parent
    for index, child in enumerate(node.get("children", [])):
        yield from nodes(child, f"{address}.{index}", node["class"])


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


def faults(program: Path, cases: list[Layout]) -> Iterator[str]:
    with subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdin and process.stdout
        for index, layout in enumerate(cases):
            for screen, state in ((screen, state) for screen in SCREENS for state in (0, 1)):
                root = json.loads(post("/v1/frames", layout.request | screen | {"state": layout.states[state]}))["root"]
                numbers = [index, state, screen["width"], screen["height"], *list(root["frame"].values())[2:]]
                numbers += screen["safeArea"].values()
                numbers += [int(screen["direction"] == "rtl"), int(screen["horizontalSizeClass"] == "regular")]
                print(*numbers, file=process.stdin, flush=True)
                lines: list[list[str]] = []
                while not lines or lines[-1][0] != "fits":
                    line = process.stdout.readline()
                    if not line:
                        raise RuntimeError(f"{program.name} stopped in {layout.name}")
                    words = line.rstrip("\n").split("\t")
                    if words[0] == "?":
                        print(measure(*words[1:]), file=process.stdin, flush=True)
                    else:
                        lines.append(words)
                fits = layout.request.get("source", "").startswith('<UIView height="auto"')
                for difference in differences(layout, root, lines, fits):
                    yield f"{program.name}: {layout.name}, {screen['width']} wide, state {state}: {difference}"


def lays_out(layout: Layout) -> bool:
    """False for a random layout whose values happen to depend on each other."""
    try:
        for state in layout.states:
            post("/v1/frames", layout.request | {"state": state})
    except urllib.error.HTTPError as error:
        if '"cycle"' not in error.__notes__[0]:
            raise
        return False
    return True


def main() -> int:
    seeds = range(int(sys.argv[2]) if sys.argv[2:] else 100)
    cases = [*layouts.written(), *filter(lays_out, map(layouts.seeded, seeds))]

    def classes(target: str, cases: list[Layout]) -> list[tuple[Layout, str]]:
        path = f"/v1/code?target={target}&name="
        return [(case, post(f"{path}{case.name}View", case.request | {"state": case.states[0]})) for case in cases]

    host = Layout("Parts", {"source": layouts.example("Timer.htll")})
    parts = {part: post(f"/v1/code?part={part}", host.request) for part in PARTS}
    with tempfile.TemporaryDirectory() as name, ThreadPoolExecutor() as pool:
        swift = pool.submit(programs.swift, Path(name), classes("swift", cases))
        shared = [case for case in cases if not case.is_swift_only]
        found = list(faults(programs.objective_c(Path(name), classes("objc", shared), parts), [*shared, host]))
        found += faults(swift.result(), cases)
    print(*found[:40], f"generated code: {len(cases)} layouts in two languages, {len(found)} faults", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
