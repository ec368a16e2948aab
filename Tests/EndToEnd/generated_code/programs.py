"""Builds one program for each language, which holds every generated class and lays one out for each line it reads."""

import json
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

from .layouts import ROOT
from .subjects import Subject

STAND_IN = ROOT / "Tests" / "UIKitStandIn"


def run(folder: Path, *command: str | Path) -> None:
    subprocess.run(command, cwd=folder, check=True)


def app_classes(subjects: list[Subject]) -> dict[str, str]:
    """The classes that an app would have, with their superclasses."""
    return {name: view["extends"] for one in subjects for name, view in one.layout.request.get("views", {}).items()}


def swift_case(subject: Subject) -> str:
    def assignments(state: int) -> Iterator[str]:
        for name, value in subject.changes[state].items():
            code = json.dumps(value)
            yield f"made.state.{name} = {f'UIImage(named: {code})' if name in subject.images else code}"

    is_controller = subject.superclass.endswith("Controller")
    arguments = {
        "UITableViewCell": "style: .default, reuseIdentifier: nil",
        "UITableViewHeaderFooterView": "reuseIdentifier: nil",
    }.get(subject.superclass, "" if is_controller else "frame: .zero")
    view = "made.view" if is_controller else "made"
    return f"""let made = {subject.name}({arguments}); {"; ".join([*assignments(0), ""])}
        if numbers[1] == 1 {{ {"; ".join([f"{view}.layOut(on: screen)", *assignments(1)])} }}
        return {view}"""


def swift(folder: Path, files: list[str], subjects: list[Subject]) -> Path:
    cases = [f"case {index}: {swift_case(subject)}" for index, subject in enumerate(subjects)]
    # The files become one, so each loses its imports and the gap above them.
    bodies = [re.sub(r"^\n?import .*\n", "", code, flags=re.M) for code in files]
    (folder / "Generated.swift").write_text("import Lima\nimport UIKit\n" + "".join(bodies))
    (folder / "main.swift").write_text(f"""import UIKit
        {"".join(f"class {name}: {superclass} {{}};" for name, superclass in app_classes(subjects).items())}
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
    run(folder, *compiler, *library, "UIKit", *(file for file in STAND_IN.glob("*.swift") if file.stem != "Lima"))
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
    return re.sub(r"^@implementation (\w+)$", accessors, code, flags=re.M)


def objective_c_case(subject: Subject) -> str:
    def assignments(state: int) -> Iterator[str]:
        for name, value in subject.changes[state].items():
            code = "@" + json.dumps(value) if isinstance(value, str) else str(float(value))
            yield f"made.state.{name} = {f'[UIImage imageNamed:{code}]' if name in subject.images else code};"
        if subject.changes[state]:
            yield "made.state = made.state;"

    is_controller = subject.superclass.endswith("Controller")
    initializer = {
        "UITableViewCell": "initWithStyle:UITableViewCellStyleDefault reuseIdentifier:nil",
        "UITableViewHeaderFooterView": "initWithReuseIdentifier:nil",
    }.get(subject.superclass, "init" if is_controller else "initWithFrame:CGRectZero")
    return f"""{subject.name} *made = [[{subject.name} alloc] {initializer}]; {"".join(assignments(0))}
        root = {"made.view" if is_controller else "made"};
        if (n[1] == 1) {{ [root layOutOn:n + 4]; {"".join(assignments(1))} }}"""


def objective_c(folder: Path, files: list[str], subjects: list[Subject], parts: dict[str, str]) -> Path:
    """After the last subject come two hosts for HTLL's parts: a view, and a cell that is made and then reused."""
    cases = [f"case {index}: {{ {objective_c_case(subject)} break; }}" for index, subject in enumerate(subjects)]
    sources = [(STAND_IN / "UIKit" / name).read_text("utf-8") for name in ("UIKit.h", "UIKit.m", "Lima.m")]
    for name, superclass in app_classes(subjects).items():
        sources.append(f"@interface {name} : {superclass}\n@end\n@implementation {name}\n@end")
    sources += [re.sub(r"^#import .*", "", code, flags=re.M) for code in files]
    variables = "".join(f"{kind}{name};" for kind, name in re.findall(r"\) (\w+ \*)(\w+);", parts["property"]))
    host = f"""@interface Host : UIView {{ {variables} }}
        {parts["property"]}@end
        @implementation Host
        {parts["synthesize"]}
        - (UIView *)view {{ return self; }}
        - (void)load {{ {parts["view-did-load"]} {parts["view-will-appear"]} }}
        - (void)layoutSubviews {{ {parts["view-will-layout-subviews"]} }}
        @end
        @interface CellHost : UIView {{ UITableView *tableView; }}
        @end
        @implementation CellHost
        - (void)layoutSubviews {{
            tableView = tableView ?: [UITableView new];
            {parts["cell-init"]}
            tableView.spareCell = cell;
            cell.contentView.frame = self.bounds;
            {parts["cell-layout"]}
        }}
        - (NSArray *)children {{ return tableView.spareCell.contentView.subviews; }}
        @end"""
    (folder / "main.m").write_text(f"""{for_gcc_runtime(chr(10).join(sources))}
        {host}
        int main(void) {{
            [NSAutoreleasePool new];
            for (CGFloat n[12];;) {{
                for (int i = 0; i < 12; i++) if (scanf("%lf", n + i) != 1) return 0;
                UIView *root;
                switch ((int)n[0]) {{ {chr(10).join(cases)}
                case {len(subjects)}: root = [Host new]; [(Host *)root load]; break;
                default: root = [CellHost new]; if (n[1] == 1) [root layoutSubviews]; }}
                [root layOutOn:n + 4];
                [root describeAt:@"root"];
                CGSize size = [root sizeThatFits:CGSizeMake(n[2], n[3])];
                say(FORMAT(@"fits\\t%f\\t%f", size.width, size.height));
            }}
        }}""")
    headers = subprocess.check_output(["gcc", "-print-file-name=include"], text=True).strip()
    runtime = ["-fobjc-runtime=gcc", "-fconstant-string-class=NSConstantString", "-isystem", "/usr/include/GNUstep"]
    libraries = ["-idirafter", headers, "-lgnustep-base", "-lobjc", "-lm"]
    run(folder, "clang", "-Wall", "-Werror", *runtime, "main.m", *libraries, "-o", "objc-layouts")
    return folder / "objc-layouts"
