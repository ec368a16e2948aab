import Expressions
import SourceText
import Templates

/// What HTLL says of views that no frame tree shows.
extension Planner {
    /// For each call, its pattern in Swift and the types of its arguments.
    private static let calls: [String: (swift: String, types: [String])] = [
        "setEnabled:forSegmentAtIndex:": ("setEnabled($0, forSegmentAt: $1)", ["Bool", "Int"]),
        "setWidth:forSegmentAtIndex:": ("setWidth($0, forSegmentAt: $1)", ["CGFloat", "Int"]),
        "setContentOffset:forSegmentAtIndex:": ("setContentOffset($0, forSegmentAt: $1)", ["CGSize", "Int"]),
        "setBackgroundImage:forState:barMetrics:": (
            "setBackgroundImage($0, for: $1, barMetrics: $2)", ["UIImage", "UIControl.State", "UIBarMetrics"]
        ),
        "setDividerImage:forLeftSegmentState:rightSegmentState:barMetrics:": (
            "setDividerImage($0, forLeftSegmentState: $1, rightSegmentState: $2, barMetrics: $3)",
            ["UIImage", "UIControl.State", "UIControl.State", "UIBarMetrics"]
        ),
        "setContentPositionAdjustment:forSegmentType:barMetrics:": (
            "setContentPositionAdjustment($0, forSegmentType: $1, barMetrics: $2)",
            ["UIOffset", "UISegmentedControl.Segment", "UIBarMetrics"]
        ),
        "setTitle:forState:": ("setTitle($0, for: $1)", ["String", "UIControl.State"]),
        "setTitleColor:forState:": ("setTitleColor($0, for: $1)", ["UIColor", "UIControl.State"]),
        "setTitleShadowColor:forState:": ("setTitleShadowColor($0, for: $1)", ["UIColor", "UIControl.State"]),
        "setImage:forState:": ("setImage($0, for: $1)", ["UIImage", "UIControl.State"]),
        "setBackgroundImage:forState:": ("setBackgroundImage($0, for: $1)", ["UIImage", "UIControl.State"]),
        "setThumbImage:forState:": ("setThumbImage($0, for: $1)", ["UIImage", "UIControl.State"]),
        "setMinimumTrackImage:forState:": ("setMinimumTrackImage($0, for: $1)", ["UIImage", "UIControl.State"]),
        "setMaximumTrackImage:forState:": ("setMaximumTrackImage($0, for: $1)", ["UIImage", "UIControl.State"]),
    ]

    /// Makes the views that are only ever the values of properties.
    func declareDetachedViews() throws(Diagnostic) {
        var drafts: [ViewDraft] = []
        for case .detached(let draft) in template.codeNotes[scope.root] ?? [] {
            let noun = Scope.noun(for: draft.viewClass)
            let name = scope.newName(draft.id ?? "held \(noun)", noun: noun)
            var creation = Code.new(draft.className)
            for attribute in draft.attributes where attribute.name == "type" || attribute.name == "items" {
                let (label, call) =
                    attribute.name == "type"
                    ? ("type", "\(draft.className) buttonWithType")
                    : ("items", "[\(draft.className) alloc] initWithItems")
                let type = draft.viewClass.property(attribute.name)?.type ?? .any
                creation = Code(
                    "\(draft.className)(\(label): $0)", "[\(call):$0]", try value(of: attribute.origin, as: type).code)
            }
            result.views.append(.init(name: name, type: draft.className, value: creation, isPrivate: draft.id == nil))
            detachedViews.append(scope.part == nil ? .own(name) : .word(name))
            drafts.append(draft)
        }
        for (draft, view) in zip(drafts, detachedViews) {
            var frame = [("x", Code.zero), ("y", .zero)]
            for attribute in draft.attributes where !["type", "items", "trait"].contains(attribute.name) {
                let type = draft.viewClass.property(attribute.name)?.type ?? .points
                guard type != .selector else { continue }
                let value = try value(of: attribute.origin, as: type)
                if FrameAttribute(name: attribute.name) != nil {
                    frame.append((attribute.name, value.code))
                } else {
                    try set(attribute.name, of: view, draft.viewClass, to: value)
                }
            }
            emit(
                frame.count == 4
                    ? .assign(view["frame"], .structure("CGRect", frame)) : .run(view.call("sizeToFit()", "sizeToFit")))
            try applyNotes(draft.codeNotes, to: view)
        }
    }

    func applyNotes(_ notes: [CodeNote], to view: Code) throws(Diagnostic) {
        for note in notes {
            switch note {
            case .target(let name, let action, let events):
                // In a class of its own, the action goes up the responder chain to the controller that `self` meant.
                guard scope.part != nil || name == "self" else {
                    throw .inexpressible("the target \(quoted(name)) in a class", advice: "ask for a part")
                }
                result.wiring.append(
                    try target(
                        scope.part == nil ? .null : object(named: name), action: action, events: events, of: view))
            case .object(let name, let property):
                let object = try object(named: name)
                if case .own(let owner) = view {
                    result.notes.append("Set \(owner).\(property), which the source sets to \(name).")
                } else {
                    result.wiring.append(.assign(view[property], object))
                }
            case .node(let node, let property): result.attributes.append(.assign(view[property], scope.view(node)))
            case .detachedView(let index, let property):
                guard detachedViews.indices.contains(index) else { continue }
                result.attributes.append(.assign(view[property], detachedViews[index]))
            case .call(let selector, let arguments): try call(selector, arguments, on: view)
            case .host, .unplaced, .detached, .comment, .omitted: break
            }
        }
    }

    /// A line for each view of which the source says more than code does.
    var omissions: [String] {
        let lines = scope.nodes.compactMap { node in
            var things: [String] = []
            for case .omitted(let words) in template.codeNotes[node] ?? [] {
                let harmless = String(words.prefix(80)).filter {
                    $0.isASCII && ($0.isLetter || $0.isNumber || " ._".contains($0))
                }
                if things.count < 20, !things.contains(harmless) { things.append(harmless) }
            }
            return things.isEmpty ? nil : "- \(scope.names[node] ?? "self"): \(things.joined(separator: ", "))"
        }
        return lines.isEmpty ? [] : ["The source has more, which is yours to add:"] + lines
    }

    private func object(named name: String) throws(Diagnostic) -> Code {
        guard Scope.isPath(name) else { throw .inexpressible("an object named \(quoted(name))") }
        return .word(name)
    }

    private func call(_ selector: String, _ origins: [AttributeOrigin], on view: Code) throws(Diagnostic) {
        if selector == "setTitleTextAttributes:forState:", origins.count == 2,
            case .value(.object(let attributes), _) = origins[0]
        {
            return try setTitleAttributes(attributes, of: view, for: .choice(origins[1].text, of: "UIControl.State"))
        }
        guard let (swift, types) = Self.calls[selector] else {
            throw Diagnostic.inexpressible("this call of \(quoted(selector))").located(at: origins.first?.position)
        }
        let arguments = try zip(origins, types).map { origin, name throws(Diagnostic) in
            try argument(origin, ofType: name)
        }
        let receiver = "$\(arguments.count)"
        let message = selector.split(separator: ":").enumerated().map { "\($1):$\($0)" }.joined(separator: " ")
        emit(.run(.idiom(swift: "\(receiver).\(swift)", objectiveC: "[\(receiver) \(message)]", arguments + [view])))
    }

    private func argument(_ origin: AttributeOrigin, ofType name: String) throws(Diagnostic) -> Code {
        switch (name, origin) {
        // UIKit has deprecated the first name for the same metrics.
        case ("UIBarMetrics", _): .choice(origin.text == "landscapePhone" ? "compact" : origin.text, of: name)
        case ("UIControl.State", _), ("UISegmentedControl.Segment", _): .choice(origin.text, of: name)
        case ("UIOffset", .value(.object(let point), _)):
            .structure(name, [("horizontal", Self.number("x", of: point)), ("vertical", Self.number("y", of: point))])
        default: try value(of: origin, as: template.catalog.type(named: name) ?? .any).code
        }
    }

    private static func number(_ name: String, of point: [String: Value]) -> Code {
        .number(point[name]?.numberValue ?? 0)
    }

    /// UIKit once had a key for a shadow's colour and one for its offset. Now both are in one `NSShadow`.
    private func setTitleAttributes(_ attributes: [String: Value], of view: Code, for state: Code) throws(Diagnostic) {
        for (name, key, type) in [("font", "font", ValueType.font), ("textColor", "foregroundColor", .color)] {
            guard let value = attributes[name] else { continue }
            emit(titleAttribute(key, try translator.literal(value, as: type), of: view, for: state))
        }
        guard attributes["textShadowColor"] != nil || attributes["textShadowOffset"] != nil else { return }
        let name = scope.newName("title shadow", noun: "Shadow")
        let shadow = Code.word(name)
        emit(.object(name, of: "NSShadow", .new("NSShadow")))
        if let color = attributes["textShadowColor"] {
            // The property's type is `Any?`, from which Swift cannot infer `UIColor` as it does in other assignments.
            let code = try translator.literal(color, as: .color).code
            emit(.run(Code("$0.shadowColor = $1", "$0.shadowColor = $1", shadow, code)))
        }
        if case .object(let point)? = attributes["textShadowOffset"] {
            emit(.assign(shadow["shadowOffset"], .size(Self.number("x", of: point), Self.number("y", of: point))))
        }
        emit(titleAttribute("shadow", TypedCode(shadow, .any), of: view, for: state))
    }

    /// The texts and images of a list, such as a segmented control's items; `nil` if the formula is more than that.
    private func items(of formula: Formula) throws(Diagnostic) -> [TypedCode]? {
        guard case .apply(.array, _)? = formula.steps.last else { return nil }
        var items: [TypedCode] = []
        for step in formula.steps.dropLast() {
            switch step {
            case .constant(let value): items.append(try translator.literal(value, as: .any))
            case .localized(let key, let text): items.append(translator.localized(key, else: text))
            case .apply(.convert(let type), 1):
                guard let last = items.popLast() else { return nil }
                items.append(try translator.convert(last, to: type))
            default: return nil
            }
        }
        return items
    }

    private func value(of origin: AttributeOrigin, as type: ValueType) throws(Diagnostic) -> TypedCode {
        switch origin {
        case .value(let value, _): return try translator.literal(value, as: type)
        case .localized(let key, _, _): return translator.localized(key, else: origin.text)
        case .formula(let formula, _): if let items = try items(of: formula) { return try translator.array(items) }
        default: break
        }
        throw Diagnostic.inexpressible("this value on a view that is not laid out").located(at: origin.position)
    }
}
