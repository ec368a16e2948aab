"""Declares the catalogue's classes, properties and cases in Objective-C, to type-check categories against."""

from collections.abc import Iterator

from .declarations import CALLS, FIXED_COLORS, all_members, classes, members, superclass, table
from .documents import KNOWN, AppClass

# The enumerations that code uses, and no property has.
OTHER_CASES = {
    "NSLayoutAttribute": """left right leading trailing centerX top bottom centerY firstBaseline lastBaseline
        width height""",
    "NSLayoutRelation": "lessThanOrEqual equal greaterThanOrEqual",
    "UIImageRenderingMode": "alwaysTemplate alwaysOriginal",
    "UIImageSymbolScale": "default small medium large",
    "UIImageSymbolWeight": "ultraLight thin light regular medium semibold bold heavy black",
    "UIControlEvents": """touchDown touchDownRepeat touchDragInside touchDragOutside touchDragEnter touchDragExit
        touchUpInside touchUpOutside touchCancel valueChanged primaryActionTriggered editingDidBegin editingChanged
        editingDidEnd editingDidEndOnExit""",
}
# The types whose names are not Swift's without its dots.
TYPE_NAMES = {
    "NSLayoutConstraint.Axis": "UILayoutConstraintAxis",
    "UIBarButtonItem.SystemItem": "UIBarButtonSystemItem",
    "UIButton.ButtonType": "UIButtonType",
    "UITabBarItem.SystemItem": "UITabBarSystemItem",
    "UITableViewCell.CellStyle": "UITableViewCellStyle",
    "UITextField.BorderStyle": "UITextBorderStyle",
    "UIView.AutoresizingMask": "UIViewAutoresizing",
    "NSParagraphStyle.LineBreakStrategy": "NSLineBreakStrategy",
}
# By a type's name, how its constants start, where that is not with the name.
PREFIXES = {
    "NSLineBreakMode": "NSLineBreak",
    "UIAccessibilityTraits": "UIAccessibilityTrait",
    "UICollectionViewFlowLayoutSectionInsetReference": "UICollectionViewFlowLayoutSectionInset",
    "UIControlEvents": "UIControlEvent",
    "UIDataDetectorTypes": "UIDataDetectorType",
    "UIModalPresentationStyle": "UIModalPresentation",
    "UIReturnKeyType": "UIReturnKey",
    "UIScrollViewContentInsetAdjustmentBehavior": "UIScrollViewContentInsetAdjustment",
    "UITableViewCellAccessoryType": "UITableViewCellAccessory",
    "UITableViewSeparatorInsetReference": "UITableViewSeparatorInset",
}
PLAIN_TYPES = {
    "Bool": "BOOL",
    "Int": "NSInteger",
    "Double": "double",
    "UITableView.Dimension": "CGFloat",
    "Selector": "SEL",
    "String": "NSString *",
    "Date": "NSDate *",
}
GEOMETRY = {"CGFloat", "CGPoint", "CGSize", "CGRect", "UIEdgeInsets", "NSDirectionalEdgeInsets", "UIOffset"}
OBJECTS = {"UIColor", "UIFont", "UIImage", "UIImage.SymbolConfiguration", "UIVisualEffect", "NSAttributedString"}
OBJECTS |= {"UICollectionViewLayout", "UIGestureRecognizer"}


def type_name(name: str) -> str:
    return TYPE_NAMES.get(name, name.replace(".", ""))


def enumeration(name: str, cases: list[str]) -> str:
    words = {(case[0].upper() + case[1:]).replace("Ascii", "ASCII") for case in cases}
    constants = sorted({PREFIXES.get(name, name) + {"Url": "URL", "Tv": "TV"}.get(word, word) for word in words})
    return f"typedef enum {name} : NSInteger {{ {', '.join(constants)} }} {name};"


def header() -> Iterator[str]:
    types, known = table("types"), classes()
    choices = types["enums"] | types["optionSets"]
    protocols = [name for name in types["references"] if name.endswith(("Delegate", "DataSource", "Prefetching"))]

    def spelled(kind: str) -> str:
        if kind.startswith("["):
            return "NSArray *"
        if kind in PLAIN_TYPES or kind in GEOMETRY or kind in choices:
            return PLAIN_TYPES.get(kind) or type_name(kind)
        return f"id<{kind}>" if kind in protocols else f"{type_name(kind)} *" if kind in {*known, *OBJECTS} else "id"

    def declared(owner: str, name: str, kind: str) -> str:
        # The catalogue also calls `frame` and `view` read-only, since a layout has other ways to set those.
        is_fixed = name in known[owner].get("readOnly", []) and name in known[owner].get("parts", {}) and name != "view"
        qualities = ["nonatomic", *["readonly"] * is_fixed]
        if kind == "Bool" and name[:2] == "is" and name[2].isupper() and name != "isAccessibilityElement":
            qualities, name = [*qualities, f"getter={name}"], name[2].lower() + name[3:]
        spelling = "CGColorRef" if (owner, kind) == ("CALayer", "UIColor") else spelled(kind)
        return f"@property ({', '.join(qualities)}) {spelling} {name};"

    yield "#pragma once\n#pragma clang system_header"
    yield CALLS.with_name("Foundation.h").read_text("utf-8")
    yield f"@class {', '.join(sorted(map(type_name, {*known, *OBJECTS})))};"
    for name in sorted(protocols, key=lambda name: name != "UIScrollViewDelegate"):
        scrolls = name in ("UITableViewDelegate", "UICollectionViewDelegate", "UITextViewDelegate")
        yield f"@protocol {name} <{'UIScrollViewDelegate' if scrolls else 'NSObject'}>\n@end"
    yield from (enumeration(type_name(name), [*cases]) for name, cases in choices.items())
    yield from (enumeration(name, cases.split()) for name, cases in OTHER_CASES.items())
    colors = sorted({*table("styles")["colors"]["names"], *FIXED_COLORS.split(), "tint"})
    yield "@interface UIColor : NSObject"
    yield from (f"@property (class) UIColor *{name}Color;" for name in colors)
    yield "@end"
    for name in known:
        inherited = all_members(superclass(name, known), known)
        yield (
            "@interface NSObject (Catalog)"
            if name == "NSObject"
            else f"@interface {type_name(name)} : {superclass(name, known)}"
        )
        yield from (declared(name, key, kind) for key, kind in members(name, known).items() if key not in inherited)
        yield "@end"
    yield CALLS.with_suffix(".h").read_text("utf-8")


def interface(name: str, own: AppClass) -> str:
    """The header of one of the app's classes."""
    base = own.superclass or "UIViewController"
    inherited = all_members(base, KNOWN)
    kinds = {key: min(found) if len(found) == 1 else "AnyObject" for key, found in own.outlets.items()}
    spellings = {"AnyObject": "id", "[AnyObject]": "NSArray *"}
    outlets = "".join(
        f"@property (nonatomic) {spellings.get(kind, kind + ' *')} {key};\n"
        for key, kind in kinds.items()
        if key not in inherited
    )
    protocols = f" <{', '.join(sorted(own.protocols))}>" if own.protocols else ""
    return f"#pragma clang system_header\n@interface {name} : {base}{protocols}\n{outlets}@end\n"
