"""Builds one program for each language, which holds every generated class and lays one out for each line it reads."""

import json
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from .layouts import ROOT, Json, Layout

STAND_IN = ROOT / "Tests" / "UIKitStandIn"


def run(folder: Path, *command: str | Path) -> None:
    subprocess.run(command, cwd=folder, check=True)


def changes(layout: Layout, code: str) -> Iterator[tuple[str, Any]]:
    """The properties of the generated `State`, with their values in the layout's second state."""

    def flattened(values: Json, prefix: str) -> Iterator[tuple[str, Any]]:
        for key, value in values.items():
            name = prefix + key[0].upper() + key[1:] if prefix else key
            yield from flattened(value, name) if isinstance(value, dict) else [(name, value)]

    for name, value in flattened(layout.states[1], ""):
        if re.search(rf"state\.{name}\b", code) and not isinstance(value, list):
            yield name, value


def swift(folder: Path, classes: list[tuple[Layout, str]]) -> Path:
    cases = []
    for index, (layout, code) in enumerate(classes):
        assignments = "".join(f"view.state.{name} = {json.dumps(value)}\n" for name, value in changes(layout, code))
        cases.append(f"""case {index}:
            let view = {layout.name}View(frame: .zero)
            if numbers[1] == 1 {{ view.layOut(on: screen)\n{assignments} }}
            return view""")
    bodies = [re.sub(r"^import .*\n", "", code, flags=re.M) for _, code in classes]
    (folder / "Generated.swift").write_text("import Lima\nimport UIKit\n" + "".join(bodies))
    (folder / "main.swift").write_text(f"""import UIKit
        @MainActor func view(_ numbers: [CGFloat], _ screen: [CGFloat]) -> UIView {{
            switch Int(numbers[0]) {{ {chr(10).join(cases)}
            default: fatalError() }}
        }}
        while let line = readLine() {{
            let numbers = line.split(separator: " ").compactMap {{ Double($0).map {{ CGFloat($0) }} }}
            let screen = Array(numbers[4...])
            let root = view(numbers, screen)
            root.layOut(on: screen)
            root.describe()
            let size = root.sizeThatFits(CGSize(width: numbers[2], height: numbers[3]))
            say("fits\\t\\(size.width)\\t\\(size.height)")
        }}""")
    compiler = ["swiftc", "-swift-version", "6", "-warnings-as-errors", "-I."]
    library = ["-emit-module", "-emit-library", "-static", "-wmo", "-module-name"]
    run(folder, *compiler, *library, "UIKit", STAND_IN / "UIKit.swift", STAND_IN / "Constraints.swift")
    run(folder, *compiler, *library, "Lima", STAND_IN / "Lima.swift")
    run(folder, *compiler, "-L.", "-lLima", "-lUIKit", "Generated.swift", "main.swift", "-o", "swift-layouts")
    run(folder, "swift", "format", "lint", "--strict", "--configuration", ROOT / ".swift-format", "Generated.swift")
    return folder / "swift-layouts"


def for_gcc_runtime(code: str) -> str:
    """Adds the instance variables and `@synthesize` lines that Apple's compiler would supply."""
    properties: dict[str, list[tuple[str, str]]] = {}
    for name, body in re.findall(r"^@interface (\w+)(.*?)^@end", code, re.M | re.S):
        properties.setdefault(name, []).extend(re.findall(r"^@property \(.*?\) (.*?)(\w+);", body, re.M))

    def variables(match: re.Match[str]) -> str:
        return match[0] + " {" + "".join(f"{kind}_{name};" for kind, name in properties[match[1]]) + "}"

    def accessors(match: re.Match[str]) -> str:
        return match[0] + "".join(f" @synthesize {name} = _{name};" for _, name in properties[match[1]])

    code = re.sub(r"^@interface (\w+) : \w+", variables, code, flags=re.M)
    return re.sub(r"^@implementation (\w+)", accessors, code, flags=re.M)


def objective_c(folder: Path, classes: list[tuple[Layout, str]], parts: dict[str, str]) -> Path:
    cases = []
    for index, (layout, code) in enumerate(classes):
        assignments = "".join(
            f"view.state.{name} = {'@' * isinstance(value, str)}{json.dumps(value).replace('true', 'YES')};"
            for name, value in changes(layout, code)
        ).replace("false;", "NO;")
        cases.append(f"""case {index}: {{
            {layout.name}View *view = [[{layout.name}View alloc] initWithFrame:CGRectZero];
            if (n[1] == 1) {{ [view layOutOn:n + 4]; {assignments} {"view.state = view.state;" * bool(assignments)} }}
            root = view; break; }}""")
    sources = [(STAND_IN / "UIKit" / name).read_text("utf-8") for name in ("UIKit.h", "UIKit.m")]
    sources += [code.replace("#import <UIKit/UIKit.h>", "") for _, code in classes]
    variables = "".join(f"{kind}{name};" for kind, name in re.findall(r"\) (\w+ \*)(\w+);", parts["property"]))
    host = f"""@interface Host : UIView {{ {variables} }}
        {parts["property"]}@end
        @implementation Host
        {parts["synthesize"]}
        - (UIView *)view {{ return self; }}
        - (void)load {{ {parts["view-did-load"]} {parts["view-will-appear"]} }}
        - (void)layoutSubviews {{ {parts["view-will-layout-subviews"]} }}
        @end"""
    (folder / "main.m").write_text(f"""{for_gcc_runtime(chr(10).join(sources))}
        {host}
        int main(void) {{
            [NSAutoreleasePool new];
            for (CGFloat n[12];;) {{
                for (int i = 0; i < 12; i++) if (scanf("%lf", n + i) != 1) return 0;
                UIView *root;
                switch ((int)n[0]) {{ {chr(10).join(cases)}
                default: root = [Host new]; [(Host *)root load]; }}
                [root layOutOn:n + 4];
                [root describe];
                CGSize size = [root sizeThatFits:CGSizeMake(n[2], n[3])];
                say(FORMAT(@"fits\\t%f\\t%f", size.width, size.height));
            }}
        }}""")
    headers = subprocess.check_output(["gcc", "-print-file-name=include"], text=True).strip()
    runtime = ["-fobjc-runtime=gcc", "-fconstant-string-class=NSConstantString", "-isystem", "/usr/include/GNUstep"]
    libraries = ["-idirafter", headers, "-lgnustep-base", "-lobjc", "-lm"]
    run(folder, "clang", "-Wall", "-Werror", *runtime, "main.m", *libraries, "-o", "objc-layouts")
    return folder / "objc-layouts"
