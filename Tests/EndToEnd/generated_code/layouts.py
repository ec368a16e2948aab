"""The layouts that code is generated for: the examples, some awkward ones, seeded random ones, and Layout's samples."""

import json
import random
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parents[3]
Json = dict[str, Any]


@dataclass
class Layout:
    name: str
    request: Json
    states: tuple[Json, Json] = field(default=({}, {}))
    has_arithmetic: bool = True
    """False where UIKit would work frames out, so that only what the code installs can be compared."""
    sizes_itself: bool = False
    """Whether `sizeThatFits` must give the root's size."""


def example(name: str) -> str:
    return (ROOT / "Examples" / name).read_text("utf-8")


def written() -> list[Layout]:
    order = json.loads(example("Order.state.json"))
    on_time = {**order, "order": {**order["order"], "minutesLate": 0, "step": 3}}
    settings = {name: example(name) for name in ("Settings.xml", "SettingsRow.xml")}
    awkward = """<UIView>
        <UILabel id="default" text="&quot;a&quot; \\(b) 100% %@ */ ??/ &#10;&#x202e; {words} {count}"/>
        <UILabel id="frame" top="previous.bottom" text="\\ {words} %d"/>
        <UIView id="2 new-things" top="previous.bottom" height="(flag ? 1 : 2) / (flag ? 4 : 8)"/>
        <UIView id="newItem" top="#frame.bottom" height="10"/>
        <UIView id="isHidden" top="previous.bottom" height="10"/>
    </UIView>"""
    pinned = """<UIView id="box"><UIView id="a"/><UIView id="b"/></UIView>"""
    pins = """a.left == box.left + 8; a.top == box.top; a.width == box.width * 0.5; a.height == 40;
        b.left >= a.right + 4; b.right == box.right - 8; b.top == a.top; b.height == a.height; b.width == 90 ^ 750;"""
    lima = """LMColumnView(margin: 8, spacing: count,
        LMRowView(margin: 4, verticalAlignment: .center, spacing: 12, UILabel(text: words, weight: 2), LMSpacer()))"""
    screen = """<UIViewController>
        <UILabel numberOfLines="0" top="safeAreaInsets.top" width="50%">A <b>bold {words}</b> &amp; {count}</UILabel>
        <UILabel text="{score(count, count, words)}" top="previous.bottom"/>
        <UIViewController height="50%" top="previous.bottom"><UIView bottom="100%" height="count"/></UIViewController>
    </UIViewController>"""
    shadow = """(in (segmented-control '((items "Day" "Week") (title-text-attributes-for-state .
        (((text-color . white-color) (text-shadow-color . gray-color) (text-shadow-offset . (offset 0 1))) . normal))))
        'self.view)"""
    styled = """<UIView>
        <UILabel font="title2 bold" numberOfLines="0" text="{words}" width="[120, 200][flag ? 0 : 1]"/>
        <UILabel font="footnote italic" numberOfLines="0" text="{words}" top="previous.bottom" width="120"/>
        <UIScrollView contentSize.width="count * 10%" height="100%"><UIView/></UIScrollView>
    </UIView>"""
    scrolling = """<UIView>
        <UIScrollView top="30" height="200"><UIView/></UIScrollView>
        <UIView top="count" height="100% - 20">
            <UIScrollView top="10" height="100% - 10"><UIScrollView><UIView/></UIScrollView></UIScrollView>
        </UIView>
        <UIScrollView top="10" height="auto"><UIView height="50"/></UIScrollView>
        <UIScrollView top="300" height="100"><UIView/></UIScrollView>
    </UIView>"""
    branches = """<UIView>
        <if test="flag"><UILabel text="{words}"/><UIView top="previous.bottom" height="count"/></if>
        <UIView top="previous.bottom + 8" height="10" onTap="shop://find/{words}"/>
    </UIView>"""
    # `swift format` would break the closure that a configuration's font needs in another place than the generator does.
    basket = re.sub(
        r"<fontDescription key=.title.*", "", Path(__file__).with_name("Shop.storyboard").read_text("utf-8")
    )
    formats = {"constants": {"score": "%d or %.2f: %@"}}
    return [
        Layout("Lima", {"source": lima}, (state(0), state(1)), has_arithmetic=False),
        Layout("Contact", {"source": example("Contact.swift")}, has_arithmetic=False),
        Layout("Screen", {"source": screen} | formats, (state(0), state(1))),
        Layout("Login", {"source": example("Login.xml")}),
        Layout("Order", {"source": example("Order.xml")}, (order, on_time)),
        Layout("Settings", {"entry": "Settings.xml", "files": settings}),
        Layout("Timer", {"source": example("Timer.htll")}),
        Layout("Shadow", {"source": shadow}),
        Layout("Styled", {"source": styled}, (state(0), state(1))),
        Layout("Scrolling", {"source": scrolling}, (state(0), state(1))),
        Layout("Branches", {"source": branches}, (state(0), state(0) | {"count": 9})),
        Layout("Awkward", {"source": awkward}, (state(0), state(1))),
        Layout("Profile", {"source": example("Profile.xml")}, has_arithmetic=False),
        Layout("Inbox", {"source": example("Inbox.xml"), "data": json.loads(example("Inbox.data.json"))}),
        Layout("Card", {"source": example("Card.xib")}, has_arithmetic=False),
        Layout("Basket", {"source": basket, "scene": "basket", "bars": False}, has_arithmetic=False),
        Layout("Pinned", {"source": pinned, "constraints": pins}, has_arithmetic=False),
        Layout("Ticket", {"source": example("Ticket.xml"), "stylesheet": example("Ticket.less")}, has_arithmetic=False),
    ]


def changed(value: Any) -> Any:
    """A second state: flags turned over, and numbers grown."""
    if isinstance(value, dict):
        return {key: changed(member) for key, member in value.items()}
    return not value if isinstance(value, bool) else value * 16


def samples(shared: Path) -> list[Layout]:
    """Layout's own screens, with what their apps give them."""
    cases = map(json.loads, (shared / "conformance" / "layout-samples.jsonl").read_text("utf-8").splitlines())
    requests = {case["request"]["entry"]: case["request"] for case in cases if "path" not in case}
    return [
        Layout(
            f"Sample{Path(entry).stem}",
            request,
            (request.get("state", {}), changed(request.get("state", {}))),
            has_arithmetic="<UIStackView" not in request["files"][entry],
            sizes_itself=re.match(r'<UIView\s+height="auto"', request["files"][entry]) is not None,
        )
        for entry, request in requests.items()
    ]


def state(index: int) -> Json:
    words = ["Hello", "Several words, enough of them to need more than one line in most of these views"]
    return {"flag": index == 0, "count": [3, 17.5][index], "words": words[index]}


def random_view(dice: random.Random, depth: int) -> str:
    gap = ["0", "8", "count", "10%", "(flag ? 4 : 24)", "safeAreaInsets.top"]
    is_label = dice.random() < 0.4
    children = [] if is_label or depth == 3 else [random_view(dice, depth + 1) for _ in range(dice.randrange(4))]
    across = dice.choice(["left", "left", "right", "leading", "trailing", "center.x"])
    down = dice.choice(["top", "top", "top", "bottom", "center.y"])
    attributes = {
        across: dice.choice([*gap, "50%", "100% - 8", "previous.right + 4", "previous.trailing", "previous.center.x"]),
        down: dice.choice([*gap, "50%", "previous.bottom + 8", "previous.bottom + 8", "previous.top"]),
        "width": dice.choice(["", "auto", "auto + 8", "60", "50%", "100% - 32", "min(100%, 200)", "previous.width"]),
        "height": dice.choice(["", "auto", "auto", "44", "25%", "width / 2", "count * 2", "max(auto, 30)"]),
        "isHidden": dice.choice(["", "", "", "", "flag", "!flag", "count > 10", "true"]),
    }
    if is_label:
        attributes["text"] = dice.choice(["{words}", "Total: {count}", "{flag ? 'Yes' : words}"])
        attributes["font"] = dice.choice(["", "13 bold", "footnote", "{count + 10}"])
        attributes["numberOfLines"] = dice.choice(["", "0", "2"])
    name = "UILabel" if is_label else "UIView"
    stated = " ".join(f'{key}="{text}"' for key, text in attributes.items() if text)
    return f"<{name} {stated}>{''.join(children)}</{name}>"


def random_scheme(dice: random.Random, depth: int) -> str:
    if depth == 4 or (depth > 1 and dice.random() < 0.3):
        return dice.choice(["(view '())", '(label \'((text . "Some words")))', "(view '((size 40 30)))", "blank"])
    first, second = random_scheme(dice, depth + 1), random_scheme(dice, depth + 1)
    forms = [f"({split} {first} {second} {dice.choice(['1/3', '0.5'])})" for split in ("above", "beside")]
    forms += [f"({split} {first} {second} 8)" for split in ("^^", "vv", "<<", ">>")]
    return dice.choice([*forms, f"(center {first} 0.1 0.2)"])


def seeded(seed: int) -> Layout:
    dice = random.Random(seed)
    if seed % 4 == 0:
        return Layout(f"Random{seed}", {"source": f"(in {random_scheme(dice, 0)} 'self.view)"})
    height = ' height="auto"' if seed % 3 == 0 else ""
    source = f"<UIView{height}>{''.join(random_view(dice, 1) for _ in range(3))}</UIView>"
    return Layout(
        f"Random{seed}",
        {"source": source, "legacyLayout": seed % 2 == 0},
        (state(0), state(1)),
        sizes_itself=bool(height),
    )
