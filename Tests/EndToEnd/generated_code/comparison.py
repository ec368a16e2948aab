"""Holds what a generated class has built, as the stand-in describes it, against a frame tree."""

import json
from collections.abc import Iterator

from .layouts import Json, Layout
from .subjects import rows as data_rows

# What the stand-in records of stacks and of Lima's views, since it does not arrange them.
RECORDED = ["axis", "alignment", "distribution", "spacing", "margin", "verticalAlignment", "isAlignToGrid", "weight"]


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


def installed_by(node: Json, parent: str) -> dict[str, str]:
    """What a view's record must end up with."""
    properties = node.get("properties", {})
    action = properties.get("touchUpInside") or properties.get("valueChanged")
    wanted = {"action": action} if action else {}
    for key in RECORDED & properties.keys():
        value = properties[key]
        wanted[key] = (
            value if isinstance(value, str) else json.dumps(value if isinstance(value, bool) else float(value))
        )
    return wanted | ({"arranged": ""} if parent == "UIStackView" else {})


def view_differences(layout: Layout, node: Json, parent: str, line: list[str]) -> Iterator[str]:
    name, hidden, *rest = line
    frame, entries = rest[:4], rest[4:]
    record = {key: value for key, _, value in (entry.partition("=") for entry in entries)}
    wanted = installed_by(node, parent)
    if (parent and name != node["class"]) or (hidden == "1") != ("hidden" in node) or wanted.items() - record.items():
        yield f"is {line}, not a {node['class']} with {wanted}"
    if parent and layout.has_arithmetic and differ(frame, [*node["frame"].values()]):
        yield f"is at {frame}, not {node['frame']}"
    scrolls = name == "UIScrollView" and layout.has_arithmetic
    if scrolls and differ(record["content"].split(","), [*node["contentSize"].values()]):
        yield f"has the content size {record['content']}, not {node['contentSize']}"
    if any("kind" in child for child in node.get("children", [])):
        table = layout.request["data"][node.get("id") or node["properties"]["outlet"]]
        shown = {row["template"] for row in data_rows(table)}
        if missing := {f"row={template}" for template in shown} - {*entries}:
            yield f"has not registered {missing}"


def constraint_differences(root: Json, installed: list[list[str]]) -> Iterator[str]:
    addresses = {node.get("id"): address for address, node, _ in nodes(root)} | {None: "root"}

    def side(held: Json, which: str) -> list[str]:
        if not held[f"{which}Attribute"]:
            return ["-", "-"]
        guide = held.get(f"{which}Guide")
        return [addresses[held[f"{which}Item"]] + (f":{guide}" if guide else ""), held[f"{which}Attribute"]]

    for held in (item for _, node, _ in nodes(root) for item in node.get("properties", {}).get("constraints", [])):
        words = [*side(held, "first"), held["relation"], *side(held, "second")]
        numbers = [held["multiplier"], held["constant"], held["priority"]]
        if matches := [found for found in installed if found[:5] == words and not differ(found[5:], numbers)]:
            installed.remove(matches[0])
        else:
            yield f"no constraint is {words} {numbers}"

    # A size that a stack's view states becomes a constraint, which the frame tree does not list.
    # One that holds other views may follow from its width, which the stand-in does not know.
    arranged = {address: node for address, node, parent in nodes(root) if parent == "UIStackView"}
    for address, attribute, *rest in installed:
        view = arranged.get(address)
        if not view or rest[1] != "-" or ("children" not in view and differ([rest[4]], [view["frame"][attribute]])):
            yield f"the constraint {[address, attribute, *rest]} is not in the source"


def differences(layout: Layout, root: Json, lines: list[list[str]], fits: bool) -> Iterator[str]:
    views = {line[1]: line[2:] for line in lines if line[0] == "view"}
    if [*views] != [address for address, _, _ in nodes(root)]:
        yield f"the views are {[*views]}"
        return
    for address, node, parent in nodes(root):
        yield from (f"{address} {words}" for words in view_differences(layout, node, parent, views[address]))
    if fits and differ(lines[-1][1:], [root["frame"]["width"], root["frame"]["height"]]):
        yield f"sizeThatFits gives {lines[-1][1:]}, not {root['frame']}"
    yield from constraint_differences(root, [line[1].split() for line in lines if line[0] == "constraint"])
