"""Reads a XIB or a storyboard apart from the product, to say what its code must hold and what classes an app has."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from . import declarations

KNOWN = declarations.classes()
IRREGULAR = {
    "constraint": "NSLayoutConstraint",
    "viewLayoutGuide": "UILayoutGuide",
    "customObject": "NSObject",
    "wkWebView": "WKWebView",
    "pongPressGestureRecognizer": "UILongPressGestureRecognizer",
}


def system_class(element: Element) -> str:
    name = IRREGULAR.get(element.tag, "UI" + element.tag[0].upper() + element.tag[1:])
    if name in KNOWN or element.tag in IRREGULAR or name.endswith(("Recognizer", "Layout")):
        return name
    return "UIViewController" if element.tag.endswith("Controller") else "UIView"


@dataclass
class Document:
    path: Path
    root: Element

    @staticmethod
    def all_in(path: Path) -> Iterator["Document"]:
        for file in [path] if path.is_file() else sorted([*path.rglob("*.xib"), *path.rglob("*.storyboard")]):
            root = ElementTree.parse(file).getroot()
            if root.get("targetRuntime", "").startswith("iOS") and root.get("launchScreen") != "YES":
                yield Document(file, root)

    @property
    def request(self) -> dict[str, object]:
        return {"entry": self.path.name, "files": {self.path.name: self.path.read_text("utf-8")}}

    @property
    def device_width(self) -> float | None:
        """The width of the screen that the file was drawn for."""
        device, tables = self.root.find("device"), declarations.table("devices")
        model = None if device is None else tables["interfaceBuilderDevices"]["models"].get(device.get("id"))
        return float(tables["devices"]["models"][model]["width"]) if model else None

    @property
    def system(self) -> str:
        """The version of iOS whose sizes the file was drawn with."""
        plug_in = self.root.find("dependencies/plugIn[@identifier='com.apple.InterfaceBuilder.IBCocoaTouchPlugin']")
        return "26" if plug_in is not None and int(plug_in.get("version", "0").split(".")[0]) >= 24000 else "18"

    def scenes(self) -> list[Element]:
        """The element that holds each scene's objects."""
        return self.root.findall("scenes/scene/objects") or self.root.findall("objects")


@dataclass
class AppClass:
    superclass: str = ""
    outlets: dict[str, set[str]] = field(default_factory=dict)
    protocols: set[str] = field(default_factory=set)


def app_classes(documents: list[Document]) -> dict[str, AppClass]:
    classes: dict[str, AppClass] = {}
    for document in documents:
        by_id = {element.get("id"): element for element in document.root.iter()}
        for element in document.root.iter():
            name = element.get("customClass")
            if name and name not in KNOWN:
                own = classes.setdefault(name, AppClass())
                # The editor lets a plain view stand for a subclass of any other, so the most specific use wins.
                vague = ["", "UIView", "UIControl"]
                sends = element.tag == "view" and element.find("connections/action") is not None
                shown = "" if element.tag == "placeholder" else "UIControl" if sends else system_class(element)
                own.superclass = max(own.superclass, shown, key=lambda kind: vague.index(kind) if kind in vague else 3)
            for link in element.findall("connections/*[@property]"):
                key, target = link.attrib["property"], by_id.get(link.get("destination"))
                inherited = (
                    declarations.all_members(system_class(element), KNOWN) if element.tag != "placeholder" else {}
                )
                if target is None or key == "gestureRecognizers":
                    continue
                if key.endswith(("elegate", "ataSource")) and (key in inherited or element.tag.endswith("Recognizer")):
                    conforming = classes.setdefault(target.get("customClass", ""), AppClass())
                    conforming.protocols.add(inherited.get(key, "UIGestureRecognizerDelegate"))
                elif name and key not in inherited:
                    kind = "AnyObject" if target.tag == "placeholder" else system_class(target)
                    kind = "[AnyObject]" if link.tag == "outletCollection" else kind
                    classes.setdefault(name, AppClass()).outlets.setdefault(key, set()).add(kind)
    return {name: own for name, own in classes.items() if name and name not in KNOWN}


def declaration(name: str, own: AppClass, body: str = "") -> str:
    superclass = own.superclass or "UIViewController"
    inherited = declarations.all_members(superclass, KNOWN)
    outlets = "".join(
        f"var `{key}`: {min(kinds) if len(kinds) == 1 else 'Any'}!\n"
        for key, kinds in own.outlets.items()
        if key not in inherited
    )
    protocols = sorted(own.protocols - {superclass.replace("Controller", role) for role in ("Delegate", "DataSource")})
    return f"class {name}: {', '.join([superclass, *protocols])} {{\n{outlets}{body}\n}}\n"
