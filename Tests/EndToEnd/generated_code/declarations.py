"""Declares the catalogue's classes, properties and cases in Swift, to type-check code against."""

import json
import re
from collections.abc import Iterator

from .layouts import ROOT, Json

TABLES = ROOT / "Sources" / "Data" / "Catalog" / "Tables"
CALLS = ROOT / "Tests" / "UIKitStandIn" / "Declared" / "Calls.swift"
FIXED_COLORS = "black darkGray lightGray white gray red green blue cyan yellow magenta orange purple brown clear"
# A subclass can override only what the class itself declares.
INITIALIZERS = {
    "UIView": """public init(frame: CGRect) {}
        public override convenience init() { self.init(frame: .zero) }
        public required init?(coder: NSCoder) { nil }""",
    "UITableViewCell": """public init(style: CellStyle, reuseIdentifier: String?) { super.init(frame: .zero) }
        public required init?(coder: NSCoder) { nil }""",
}


def table(name: str) -> Json:
    return dict(json.loads((TABLES / f"{name}.json").read_text("utf-8")))


def classes() -> Json:
    names = ["objects", "views", "controls", "scrolling", "controllers"]
    return {name: body for file in names for name, body in table(file).items()}


def nested(name: str, kind: str, rest: str) -> str:
    outer, _, inner = name.rpartition(".")
    return f"extension {outer} {{ {kind} {inner}{rest} }}" if outer else f"{kind} {inner}{rest}"


def members(name: str, known: Json) -> Json:
    """A class's own properties and parts, with those that it adopts."""
    body = known[name]
    adopted = {key: kind for other in body.get("adopts", []) for key, kind in all_members(other, known).items()}
    own = {key: kind if isinstance(kind, str) else kind[0] for key, kind in body.get("properties", {}).items()}
    return {key: kind for key, kind in (adopted | own | body.get("parts", {})).items() if "." not in key}


def all_members(name: str, known: Json) -> Json:
    if name not in known:
        return {}
    return all_members(superclass(name, known), known) | members(name, known)


def superclass(name: str, known: Json) -> str:
    if name == "UICollectionViewFlowLayout":
        return "UICollectionViewLayout"
    return "" if name == "NSObject" else str(known[name].get("extends", "NSObject"))


def declarations() -> Iterator[str]:
    types, known = table("types"), classes()
    written = set(re.findall(r"(?:class|struct|protocol) (\w+)", CALLS.read_text("utf-8")))
    structures = {name: types["structures"][name] for name in ("UIEdgeInsets", "NSDirectionalEdgeInsets", "UIOffset")}
    protocols = [name for name in types["references"] if name.endswith(("Delegate", "DataSource", "Prefetching"))]
    values = {*types["enums"], *types["optionSets"], *structures, "Bool", "Int", "Double", "CGFloat"}
    values |= {"CGRect", "CGSize", "CGPoint"}
    objects = {*known, *written, *protocols, "String", "NSAttributedString", "Date", "UIImage.SymbolConfiguration"}

    def spelled(kind: str) -> str:
        if kind.startswith("["):
            return f"[{spelled(kind[1:-1]).rstrip('!')}]!"
        kind = {"UITableView.Dimension": "CGFloat"}.get(kind, kind)
        return kind if kind in values else f"{kind}!" if kind in objects else "Any!"

    outers = {name.rpartition(".")[0] for name in [*types["enums"], *types["optionSets"]]}
    yield from (f"public enum {name} {{}}" for name in sorted(outers - {*known, *written, ""}))
    for name in protocols:
        scrolls = name in ("UITableViewDelegate", "UICollectionViewDelegate", "UITextViewDelegate")
        yield f"public protocol {name}{': UIScrollViewDelegate' * scrolls} {{}}"
    for name, cases in types["enums"].items():
        spellings = ", ".join(sorted({f"`{'URL' if case == 'url' else case}`" for case in cases}))
        yield nested(name, "public enum", f" {{ case {spellings} }}")
    for name, cases in types["optionSets"].items():
        options = "".join(f"public static let `{case}` = Self(rawValue: 0);" for case in cases)
        storage = "public let rawValue: Int; public init(rawValue: Int) { self.rawValue = rawValue };"
        yield nested(name, "public struct", f": OptionSet {{ {storage} {options} }}")
    for name, body in structures.items():
        parameters = ", ".join(f"{field}: CGFloat" for field in body["fields"])
        yield f"public struct {name} {{ public init({parameters}) {{}} }}"
    colors = {*table("styles")["colors"]["names"], *FIXED_COLORS.split(), "tintColor"}
    yield f"extension UIColor {{ {''.join(f'public static let {name} = UIColor();' for name in sorted(colors))} }}"
    for name in known:
        inherited = all_members(superclass(name, known), known)
        body = "\n".join(
            f"public var `{key}`: {spelled(kind)} {{ get {{ fatalError() }} set {{}} }}"
            for key, kind in members(name, known).items()
            if key not in inherited
        )
        if name == "NSObject":
            yield f"extension NSObject {{ {body} }}"
        else:
            yield nested(name, "open class", f": {superclass(name, known)} {{ {INITIALIZERS.get(name, '')}\n{body} }}")
