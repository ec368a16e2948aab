"""The generated classes that are run: a layout's own, and one for each of its row templates."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from .layouts import Json, Layout


@dataclass
class Subject:
    layout: Layout
    name: str
    superclass: str
    changes: tuple[dict[str, Any], dict[str, Any]]
    """For each state, the properties of the class's `State` to set."""
    images: set[str]
    """Which of those properties hold images."""
    rows: tuple[int, int] | None = None
    """For each state, which of the frame tree's rows the class stands for."""


def flattened(values: Json, prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in values.items():
        name = prefix + key[0].upper() + key[1:] if prefix else key
        yield from flattened(value, name) if isinstance(value, dict) else [(name, value)]


def rows(table: list[Json]) -> list[Json]:
    """A table's rows, headers and footers, as they stand in a frame tree."""
    sections: list[Json] = table if "rows" in table[0] else [{"rows": table}]
    return [
        row for section in sections for row in [section.get("header"), *section["rows"], section.get("footer")] if row
    ]


def subject(layout: Layout, swift: str, name: str, states: tuple[Json, Json], rows: tuple[int, int] | None) -> Subject:
    [(superclass, body)] = re.findall(rf"^final class {name}: (\w+)(.*?)^}}", swift, re.M | re.S)
    first, second = (
        {
            key: value
            for key, value in flattened(state)
            if re.search(rf"state\.{key}\b", body) and not isinstance(value, list)
        }
        for state in states
    )
    return Subject(layout, name, superclass, (first, second), set(re.findall(r"var (\w+): UIImage", body)), rows)


def subjects(layout: Layout, swift: str) -> Iterator[Subject]:
    """A class starts in the layout's first state, so only a row has anything to set there."""
    yield subject(layout, swift, layout.name + "View", ({}, layout.states[1]), None)
    tables = list(layout.request.get("data", {}).values())
    shown = rows(tables[0]) if len(tables) == 1 else []
    for template in sorted({row["template"] for row in shown}):
        [name] = re.findall(rf'register\(\s*(\w+)\.self,\s*\w+: "{template}"', swift)
        uses = [index for index, row in enumerate(shown) if row["template"] == template]
        states = (shown[uses[0]].get("state", {}), shown[uses[-1]].get("state", {}))
        yield subject(layout, swift, name, states, (uses[0], uses[-1]))
