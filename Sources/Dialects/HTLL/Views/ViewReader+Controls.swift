import Expressions
import SourceText
import Templates

/// The attributes of controls that take more than one value.
extension ViewReader {
    private static let states = EnumType(
        name: "UIControl.State", cases: ["normal", "highlighted", "disabled", "selected", "application", "reserved"])
    private static let barMetrics = EnumType(name: "UIBarMetrics", cases: ["default", "landscapePhone"])
    private static let segments = EnumType(
        name: "UISegmentedControl.Segment", cases: ["any", "left", "center", "right", "alone"])
    private static let events = [
        "touchDown", "touchDownRepeat", "touchDragInside", "touchDragOutside", "touchDragEnter", "touchDragExit",
        "touchUpInside", "touchUpOutside", "touchCancel", "valueChanged", "editingDidBegin", "editingChanged",
        "editingDidEnd", "editingDidEndOnExit", "allTouchEvents", "allEditingEvents", "allEvents",
    ]
    private static let size = ValueType.structure(StructureType(name: "CGSize", fields: []))
    private static let offset = ValueType.structure(StructureType(name: "CGPoint", fields: []))

    /// The attributes that no property stands for.
    private static let calls: [String: (selector: String, types: [ValueType])] = [
        "enabled-for-segment-at-index": ("setEnabled:forSegmentAtIndex:", [.boolean, .number(.integer)]),
        "content-offset-for-segment-at-index": ("setContentOffset:forSegmentAtIndex:", [size, .number(.integer)]),
        "width-for-segment-at-index": ("setWidth:forSegmentAtIndex:", [.points, .number(.integer)]),
        "background-image-for-state-bar-metrics": (
            "setBackgroundImage:forState:barMetrics:", [.image, .enumeration(states), .enumeration(barMetrics)]
        ),
        "content-position-adjustment-for-segment-type-bar-metrics": (
            "setContentPositionAdjustment:forSegmentType:barMetrics:",
            [offset, .enumeration(segments), .enumeration(barMetrics)]
        ),
        "divider-image-for-left-segment-state-right-segment-state-bar-metrics": (
            "setDividerImage:forLeftSegmentState:rightSegmentState:barMetrics:",
            [.image, .enumeration(states), .enumeration(states), .enumeration(barMetrics)]
        ),
    ]
    private static let textAttributes: [String: (type: ValueType, property: String?)] = [
        "font": (.font, "title-font"), "textColor": (.color, "title-color"), "textShadowColor": (.color, nil),
        "textShadowOffset": (offset, nil),
    ]

    /// The parts of a pair or of a list.
    private func parts(_ count: Int, of value: Located) throws(Diagnostic) -> [Located] {
        let (elements, tail) = try heap.split(value)
        let parts = elements + (tail.isEmpty ? [] : [Located(datum: tail, offset: value.offset)])
        guard parts.count == count else {
            throw heap.mismatch(value, expected: count == 2 ? "a pair, as in (value . normal)" : "a list of \(count)")
        }
        return parts
    }

    /// The property for a state; `nil` for the states that only code can enter.
    private func property(_ name: String, in state: String) -> String? {
        let property = Spelling.camelCase(state == "normal" ? name : "\(state)-\(name)")
        return view.draft.viewClass.property(property) == nil ? nil : property
    }

    private mutating func note(_ selector: String, _ argument: AttributeOrigin, state: String) {
        view.draft.codeNotes.append(.call(selector, arguments: [argument, .value(.string(state), from: nil)]))
    }

    mutating func readForState(_ name: String, _ value: Located) throws(Diagnostic) {
        let parts = try parts(2, of: value)
        let state = try values.choice(parts[1], among: Self.states.cases)
        let origin = try values.origin(of: parts[0], as: type(of: Spelling.camelCase(name)))
        guard let property = property(name, in: state) else {
            return note(Spelling.camelCase("set-\(name):forState:"), origin, state: state)
        }
        set(property, to: origin)
    }

    mutating func readTextAttributes(_ value: Located) throws(Diagnostic) {
        let parts = try parts(2, of: value)
        let state = try values.choice(parts[1], among: Self.states.cases)
        var others: [String: Value] = [:]
        for entry in try heap.elements(of: parts[0]) where !entry.datum.isEmpty {
            guard let pair = heap.pair(entry.datum) else { throw heap.mismatch(entry, expected: "(name . value)") }
            let key = try values.choice(pair.first, among: Self.textAttributes.keys.sorted())
            guard let (type, name) = Self.textAttributes[key] else { continue }
            let constant = try values.constant(Located(datum: pair.rest, offset: entry.offset), as: type)
            if let property = name.flatMap({ property($0, in: state) }) {
                set(property, to: .value(constant, from: heap.file.position(entry.offset)))
            } else {
                others[key] = constant
            }
        }
        if !others.isEmpty {
            note("setTitleTextAttributes:forState:", .value(.object(others), from: nil), state: state)
        }
    }

    mutating func readCall(_ name: String, _ value: Located) throws(Diagnostic) {
        guard let (selector, types) = Self.calls[name] else { return }
        var arguments: [AttributeOrigin] = []
        for (part, type) in zip(try parts(types.count, of: value), types) {
            arguments.append(try values.origin(of: part, as: type))
        }
        view.draft.codeNotes.append(.call(selector, arguments: arguments))
    }

    mutating func readTarget(_ value: Located) throws(Diagnostic) {
        let parts = try heap.elements(of: value)
        guard parts.count >= 3 else { throw heap.mismatch(value, expected: "(target action event)") }
        let action = try word(parts[1])
        var events: [String] = []
        for part in parts.dropFirst(2) {
            for symbol in try values.oneOrMore(part) {
                let event = try values.choice(symbol, among: Self.events)
                guard !events.contains(event) else { continue }
                events.append(event)
                set(event, to: .value(.string(action), from: heap.file.position(parts[1].offset)))
            }
        }
        view.draft.codeNotes.append(.target(try word(parts[0]), action: action, events: events))
    }
}
