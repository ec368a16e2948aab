"""Holds the code of `style=extension` against the XIBs and storyboards that it replaces.

check_replacements.py URL [PATH...] [--only CHECK] [--every N] [--min PERCENT]

Each PATH is an app's folder, or one file. `kept` looks for every outlet, action and custom class in the code. `types`
type-checks the Swift, and `objc` the categories. `frames` reads the Swift back as `dialect=uikit`, and compares its
frames with the file's.
"""

import argparse
import io
import json
import re
import subprocess
import sys
import tarfile
import tempfile
import urllib.error
import urllib.request
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element

from generated_code import declarations, headers
from generated_code.documents import KNOWN, AppClass, Document, app_classes, declaration, system_class
from generated_code.engine import Engine
from generated_code.layouts import ROOT, Json

OWN_FILES = [ROOT / "Tests/EndToEnd/generated_code/Shop.storyboard", ROOT / "Examples/Card.xib"]
FLOORS = {"kept": 99, "types": 100, "objc": 100, "frames": 95}
NARROWEST_SCREEN = 320
# The name of what was tried, and what is wrong with it, if anything.
Result = tuple[str, str]


def code(engine: Engine, document: Document, scene: str | None = None) -> str:
    return engine.post("/v1/code?style=extension", document.request | ({"scene": scene} if scene else {}))


def kept(engine: Engine, document: Document) -> Iterator[Result]:
    for objects in document.scenes():
        if objects.find(".//*[@customClass]") is None or objects.find("viewControllerPlaceholder") is not None:
            continue
        scene = objects[0].get("id") if document.path.suffix == ".storyboard" else None
        text = re.sub(r"^ *//.*", "", code(engine, document, scene), flags=re.M)
        wanted = [f'"{action.get("selector")}"' for action in objects.iter("action")]
        for link in objects.findall(".//connections/*[@property]"):
            name = link.get("property")
            wanted.append(".addGestureRecognizer(" if name == "gestureRecognizers" else f".{name} =")
        made = [element for element in objects.iter() if element.tag != "placeholder"]
        wanted += [element.attrib["customClass"] for element in made if "customClass" in element.attrib]
        yield f"{document.path} {scene or ''}", ", ".join(word for word in wanted if word not in text)


def converted(engine: Engine, documents: list[Document], target: str = "swift") -> dict[str, str]:
    """The files that an archive of the documents gives."""
    upload = io.BytesIO()
    with tarfile.open(fileobj=upload, mode="w:gz") as archive:
        for index, document in enumerate(documents):
            archive.add(document.path, f"{index}/{document.path.name}")
    request = urllib.request.Request(
        f"{engine.url}/v1/code?target={target}", upload.getvalue(), {"Content-Type": "application/gzip"}
    )
    with (
        urllib.request.urlopen(request, timeout=300) as answer,
        tarfile.open(fileobj=io.BytesIO(answer.read())) as files,
    ):
        return {entry.name: stream.read().decode() for entry in files if (stream := files.extractfile(entry))}


def types(engine: Engine, documents: list[Document], stand_in: Path) -> Iterator[Result]:
    files = {name: text for name, text in converted(engine, documents).items() if name.endswith(".swift")}
    source = "import UIKit\n" + "".join(declaration(name, own) for name, own in app_classes(documents).items())
    origins = ["the app's classes"] * source.count("\n")
    for name, text in files.items():
        # Linux has no Objective-C runtime, which an override in an extension needs too. And the stand-in is one module.
        source += re.sub(r"^import .*|@objc |override (?=func tableView)", "", text, flags=re.M)
        origins += [name] * text.count("\n")
    (stand_in / "App.swift").write_text(source)
    command = ["swiftc", "-typecheck", "-suppress-warnings", "-diagnostic-style=llvm", "-I.", "App.swift"]
    outcome = subprocess.run(command, cwd=stand_in, capture_output=True, text=True, check=False)
    found = re.findall(r"^App.swift:(\d+):\d+: error: (.*)", outcome.stderr, re.M)
    errors = {origins[int(line) - 1]: message for line, message in found}
    if outcome.returncode and not errors:
        raise RuntimeError(outcome.stderr)
    yield from ((name, errors.get(name, "")) for name in files.keys() | errors.keys())


def objc(engine: Engine, documents: list[Document], folder: Path) -> Iterator[Result]:
    """Each file is checked on its own, so it must import and declare all that it uses."""
    files = {name: text for name, text in converted(engine, documents, "objc").items() if name.endswith(".m")}
    for name, own in app_classes(documents).items():
        (folder / f"{name}.h").write_text(headers.interface(name, own))
    modules: dict[str, set[str]] = {}
    for document in documents:
        for element in document.root.findall(".//*[@customModule][@customClass]"):
            if element.get("customClass") not in KNOWN:
                modules.setdefault(element.attrib["customModule"], set()).add(element.attrib["customClass"])
    for module, names in modules.items():
        (folder / f"{module}-Swift.h").write_text("".join(f'#import "{name}.h"\n' for name in sorted(names)))
    for framework in {name for text in files.values() for name in re.findall(r"^#import <(\w+)/", text, re.M)}:
        (folder / framework).mkdir()
        (folder / framework / f"{framework}.h").write_text('#import "../Catalog.h"\n')
    (folder / "Catalog.h").write_text("\n".join(headers.header()))
    command = ["clang", "-fsyntax-only", "--target=arm64-apple-ios17", "-nostdinc", "-fobjc-arc", "-Wall", "-Werror"]
    for name, text in files.items():
        outcome = subprocess.run(
            [*command, "-I.", "-xobjective-c", "-"], cwd=folder, input=text, capture_output=True, text=True, check=False
        )
        yield name, re.findall(r".*error: .*|\Z", outcome.stderr)[0] or outcome.stderr if outcome.returncode else ""


def listed(node: Json) -> Iterator[list[float]]:
    """The frames of the views that show, parents first."""
    for child in node.get("children", []):
        if not child.get("hidden"):
            yield [*child["frame"].values()]
            yield from listed(child)


def host(text: str, classes: dict[str, AppClass], scene: Element, size: Json) -> tuple[str, str]:
    """A class that calls the code's loader as the guide says, and all the source that it needs."""
    owner, loader, result = re.findall(r"^extension (\w+) \{.*?func (load\w+)\(\)( -> \[?)?", text, re.M | re.S)[0]
    has_view = "self.view = " in text
    superclass = classes[owner].superclass if owner in classes else owner
    if result and not has_view:
        body = f"let owner = {owner}()\noverride func loadView() {{ view = owner.{loader}(){'[0]' * ('[' in result)} }}"
        owner = "UIViewController"
    elif superclass == "" or superclass.endswith("Controller"):
        body = f"override func loadView() {{ {loader}() }}"
    elif scene.tag == "tableViewCell":
        # On its own, a cell would take the height of its content, and not the one that it was drawn at.
        style = scene.get("style", "Default").removeprefix("IBUITableViewCellStyle").lower()
        body = f"""override func viewDidLoad() {{ let table = UITableView(frame: view.bounds, style: .plain)
            table.frame.size.width = {size["width"]}\ntable.rowHeight = {size["height"]}
            table.dataSource = self\nview.addSubview(table) }}
            func tableView(_ table: UITableView, numberOfRowsInSection section: Int) -> Int {{ 1 }}
            func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {{
            let cell = {owner}(style: .{style}, reuseIdentifier: nil)\ncell.{loader}()\nreturn cell }}"""
        owner = "UIViewController"
    elif scene.tag.endswith("Cell"):
        body = f"""override func viewDidLoad() {{ let cell = {owner}(frame: .zero)
            cell.{loader}()\nview.addSubview(cell)\ncell.frame = view.bounds }}"""
        owner = "UIViewController"
    elif scene.tag == "view":
        # The editor draws a view with the margins that it has as a controller's.
        body = f"override func loadView() {{ let root = {owner}(frame: .zero)\nroot.{loader}()\nview = root }}"
        owner = "UIViewController"
    else:
        body = f"override init(frame: CGRect) {{ super.init(frame: frame)\n{loader}() }}"
    loaders = dict(re.findall(r"^extension (\w+) \{\n[^\n]*\n +static func .*?func (load\w+)\(\)", text, re.M | re.S))
    overrides = {name: f"override func loadView() {{ {method}() }}" for name, method in loaders.items()}
    stubs = "".join(declaration(name, own, overrides.get(name, "")) for name, own in classes.items())
    return "ReadBack", f"{text}\n{stubs}class ReadBack: {owner} {{\n{body}\n}}\n"


def embedded(objects: Element, document: Document) -> list[str]:
    """The ids of the controllers in a scene's container views, and of those in theirs."""
    ids = {segue.get("destination") for segue in objects.findall(".//segue[@kind='embed']")}
    inner = [other for other in document.scenes() if other[0].get("id") in ids and other[0].tag.endswith("Controller")]
    return [name for other in inner for name in [other[0].attrib["id"], *embedded(other, document)]]


def blank_texts(document: Document) -> dict[str, str]:
    """The file is laid out with no app to fill its empty labels. So the code's get no sample either."""
    empty = {
        label.get("id")
        for label in document.root.iter("label")
        if not label.get("text") and label.find("*[@key='text']") is None and label.find(".//fragment") is None
    }
    is_empty: dict[str, bool] = {}
    for holder in document.root.iter():
        outlets = {link.get("property"): link.get("destination") for link in holder.findall("connections/outlet")}
        for name, destination in (holder.attrib | outlets).items():
            key = f"{holder.get('customClass', system_class(holder))}.{name}"
            is_empty[key] = is_empty.get(key, True) and destination in empty and name != "id"
    return {key: "" for key, holds_nothing in is_empty.items() if holds_nothing}


def frames(engine: Engine, document: Document) -> Iterator[Result]:
    images = {
        image.attrib["name"]: {side: float(image.get(side, 0)) for side in ("width", "height")}
        for image in document.root.findall("resources/image")
        if image.get("catalog") != "system"
    }
    # Xcode removes placeholders when it builds an app, and so the code has none.
    placeholders = r' placeholderIntrinsic\w+="[^"]*"|<constraint [^>]*placeholder="YES"[^>]*/>'
    as_built = {"source": re.sub(placeholders, "", document.path.read_text("utf-8"))}
    blanks = blank_texts(document)
    for objects in document.scenes():
        owned = [link.get("destination") for link in objects.findall("placeholder/connections/*[@property='view']")]
        made = [element for element in objects if element.tag != "placeholder"]
        for scene in sorted(made, key=lambda element: element.get("id") not in owned)[:1]:
            view = scene.find("*[@key='view']") if scene.tag.endswith("Controller") else scene
            saved = None if view is None else view.find("rect[@key='frame']")
            if saved is None:
                continue
            screen = {side: float(saved.get(side, 0)) for side in ("width", "height")}
            screen |= {"images": images, "safeArea": {"top": 0}, "ios": document.system}  # type: ignore[dict-item]
            drawn = json.loads(engine.post("/v1/frames", as_built | screen | {"scene": scene.get("id")}))
            if {fault["code"] for fault in drawn.get("diagnostics", [])} & {"ambiguous-layout", "unsatisfiable-layout"}:
                continue
            shown = [scene.get("id"), *embedded(objects, document)]
            name, source = host(
                "".join(code(engine, document, one) for one in shown), app_classes([document]), scene, screen
            )
            label = f"{document.path} {scene.get('id')}"
            # A cell's margins follow the screen, and the editor may draw a cell at another width than its device's.
            if scene.tag == "tableViewCell" and screen["width"] > NARROWEST_SCREEN:
                screen["width"] = document.device_width or screen["width"]
            try:
                built = engine.root(screen | {"source": source, "dialect": "uikit", "scene": name, "samples": blanks})
            except urllib.error.HTTPError as error:
                yield label, error.__notes__[0].splitlines()[-1][:300]
                continue
            while scene.tag.endswith("Cell") and built["class"] != drawn["root"]["class"] and built.get("children"):
                built = built["children"][0]
            wanted, found = [*listed(drawn["root"])], [*listed(built)]
            pairs = zip(wanted, found, strict=False)
            wrong = [
                (one, other) for one, other in pairs if any(abs(a - b) > 0.5 for a, b in zip(one, other, strict=True))
            ]
            if len(wanted) != len(found):
                yield label, f"{len(found)} views in place of {len(wanted)}"
            else:
                yield label, f"{wrong[0][1]} in place of {wrong[0][0]}" if wrong else ""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url")
    parser.add_argument("paths", type=Path, nargs="*", default=OWN_FILES)
    parser.add_argument("--only", choices=FLOORS, action="append")
    parser.add_argument("--every", type=int, default=1, help="take only every Nth file")
    parser.add_argument("--min", type=float, help="the percentage that must pass, in place of each check's own")
    options = parser.parse_args()
    engine, checks = Engine(options.url), options.only or [*FLOORS]
    apps = [documents for path in options.paths if (documents := [*Document.all_in(path)][:: options.every])]
    has_failed = False
    for check in checks:
        if check == "types":
            with tempfile.TemporaryDirectory() as folder:
                Path(folder, "Catalog.swift").write_text("\n".join(declarations.declarations()))
                module = ["-emit-module", "-wmo", "-suppress-warnings", "-module-name", "UIKit"]
                subprocess.run(["swiftc", *module, "Catalog.swift", declarations.CALLS], cwd=folder, check=True)
                results = [result for documents in apps for result in types(engine, documents, Path(folder))]
        elif check == "objc":
            results = []
            for documents in apps:
                with tempfile.TemporaryDirectory() as folder:
                    results += objc(engine, documents, Path(folder))
        else:
            attempt = kept if check == "kept" else frames
            results = [result for documents in apps for document in documents for result in attempt(engine, document)]
        faults = [f"{name}: {fault}" for name, fault in results if fault]
        print(*faults, f"{check}: {len(results) - len(faults)} of {len(results)}", sep="\n", flush=True)
        has_failed |= not results or 100 * (len(results) - len(faults)) < (options.min or FLOORS[check]) * len(results)
    return int(has_failed)


if __name__ == "__main__":
    sys.exit(main())
