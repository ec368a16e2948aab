import Expressions
import SourceText
import Templates

/// Writes the calls that no property stands for, which a template keeps as notes under their Objective-C selectors.
enum CallEmitter {
    private static let state: String = "UIControl.State"

    /// For each selector, its pattern in Swift and the types of its arguments.
    private static let calls: [String: (swift: String, types: [String])] = [
        "setEnabled:forSegmentAtIndex:": ("setEnabled($0, forSegmentAt: $1)", ["Bool", "Int"]),
        "setWidth:forSegmentAtIndex:": ("setWidth($0, forSegmentAt: $1)", ["CGFloat", "Int"]),
        "setContentOffset:forSegmentAtIndex:": ("setContentOffset($0, forSegmentAt: $1)", ["CGSize", "Int"]),
        "setBackgroundImage:forState:barMetrics:": (
            "setBackgroundImage($0, for: $1, barMetrics: $2)", ["UIImage", state, "UIBarMetrics"]
        ),
        "setDividerImage:forLeftSegmentState:rightSegmentState:barMetrics:": (
            "setDividerImage($0, forLeftSegmentState: $1, rightSegmentState: $2, barMetrics: $3)",
            ["UIImage", state, state, "UIBarMetrics"]
        ),
        "setContentPositionAdjustment:forSegmentType:barMetrics:": (
            "setContentPositionAdjustment($0, forSegmentType: $1, barMetrics: $2)",
            ["UIOffset", "UISegmentedControl.Segment", "UIBarMetrics"]
        ),
        "setTitle:forState:": ("setTitle($0, for: $1)", ["String", state]),
        "setTitleColor:forState:": ("setTitleColor($0, for: $1)", ["UIColor", state]),
        "setTitleShadowColor:forState:": ("setTitleShadowColor($0, for: $1)", ["UIColor", state]),
        "setImage:forState:": ("setImage($0, for: $1)", ["UIImage", state]),
        "setBackgroundImage:forState:": ("setBackgroundImage($0, for: $1)", ["UIImage", state]),
        "setThumbImage:forState:": ("setThumbImage($0, for: $1)", ["UIImage", state]),
        "setMinimumTrackImage:forState:": ("setMinimumTrackImage($0, for: $1)", ["UIImage", state]),
        "setMaximumTrackImage:forState:": ("setMaximumTrackImage($0, for: $1)", ["UIImage", state]),
    ]

    static func call(
        _ selector: String, with origins: [AttributeOrigin], on view: Code, notes: [CodeNote],
        in context: inout EmitterContext
    ) throws(Diagnostic) -> [Contribution] {
        if selector == "setTitleTextAttributes:forState:", origins.count == 2,
            case .value(.object(let attributes), _) = origins[0]
        {
            return try titleAttributes(attributes, of: view, for: .choice(origins[1].text, of: state), in: &context)
        }
        guard let (swift, types) = calls[selector] else {
            throw Diagnostic.inexpressible("this call of \(quoted(selector))").located(at: origins.first?.position)
        }
        let arguments = try zip(origins, types).map { origin, type throws(Diagnostic) in
            try argument(origin, ofType: type, notes: notes, in: context)
        }
        let receiver = "$\(arguments.count)"
        let message = selector.split(separator: ":").enumerated().map { "\($1):$\($0)" }.joined(separator: " ")
        return [.run(.idiom(swift: "\(receiver).\(swift)", objectiveC: "[\(receiver) \(message)]", arguments + [view]))]
    }

    /// Adds one to the attributes that a segmented control's titles have in a state.
    static func titleAttribute(_ key: String, _ value: Code, of view: Code, for state: Code) -> Contribution {
        let swift =
            "$0.setTitleTextAttributes(($0.titleTextAttributes(for: $2) ?? [:])"
            + ".merging([.\(key): $1 as Any], uniquingKeysWith: { _, new in new }), for: $2)"
        let objectiveC =
            "({ NSMutableDictionary *changed = "
            + "[NSMutableDictionary dictionaryWithDictionary:[$0 titleTextAttributesForState:$2] ?: @{}]; "
            + "[changed setValue:$1 forKey:NS\(key.capitalizingFirst)AttributeName]; "
            + "[$0 setTitleTextAttributes:changed forState:$2]; })"
        return .run(Code(swift, objectiveC, view, value, state))
    }

    /// UIKit once had a key for a shadow's colour and one for its offset. Now both are in one `NSShadow`.
    private static func titleAttributes(
        _ attributes: [String: Value], of view: Code, for state: Code, in context: inout EmitterContext
    ) throws(Diagnostic) -> [Contribution] {
        var contributions: [Contribution] = []
        for (name, key, type) in [("font", "font", ValueType.font), ("textColor", "foregroundColor", .color)] {
            guard let value = attributes[name] else { continue }
            let code = try context.literals.literal(value, as: type).code
            contributions.append(titleAttribute(key, code, of: view, for: state))
        }
        let (color, offset) = (attributes["textShadowColor"], attributes["textShadowOffset"])
        guard color != nil || offset != nil else { return contributions }
        let name = context.newName("title shadow", noun: "Shadow")
        let shadow = Code.word(name)
        contributions.append(.earliest(.object(name, of: "NSShadow", .new("NSShadow"))))
        if let color {
            // The property's type is `Any?`, from which Swift cannot infer `UIColor` as it does in other assignments.
            let code = try context.literals.literal(color, as: .color).code
            contributions.append(.run(Code("$0.shadowColor = $1", "$0.shadowColor = $1", shadow, code)))
        }
        if case .object(let point)? = offset {
            contributions.append(.assign(shadow["shadowOffset"], .size(number("x", of: point), number("y", of: point))))
        }
        return contributions + [titleAttribute("shadow", shadow, of: view, for: state)]
    }

    private static func argument(
        _ origin: AttributeOrigin, ofType name: String, notes: [CodeNote], in context: EmitterContext
    ) throws(Diagnostic) -> Code {
        switch (name, origin) {
        // UIKit has deprecated the first name for the same metrics.
        case ("UIBarMetrics", _): return .choice(origin.text == "landscapePhone" ? "compact" : origin.text, of: name)
        case (state, _), ("UISegmentedControl.Segment", _): return .choice(origin.text, of: name)
        case ("UIOffset", .value(.object(let point), _)):
            return .structure(name, [("horizontal", number("x", of: point)), ("vertical", number("y", of: point))])
        default:
            let type = context.template.catalog.type(named: name) ?? .any
            return try context.literals.value(of: origin, as: type, notes: notes).code
        }
    }

    private static func number(_ name: String, of point: [String: Value]) -> Code {
        .number(point[name]?.numberValue ?? 0)
    }
}
