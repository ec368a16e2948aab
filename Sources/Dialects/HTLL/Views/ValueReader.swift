import Expressions
import SourceText
import Templates

/// Reads Scheme data as the values of properties.
struct ValueReader {
    static let fontSizes: [String: Double] = [
        "label-font-size": 17, "button-font-size": 18, "system-font-size": 14, "small-system-font-size": 12,
    ]

    private static let structures: [String: ValueConstructor] = [
        "CGSize": .size, "CGPoint": .offset, "CGRect": .rect, "UIEdgeInsets": .edgeInsets, "NSRange": .range,
    ]

    /// Each colour's symbol, and its name in the catalogue. UIKit no longer has the three textures.
    private static let colors: [String: String] = {
        var colors = [
            "darkGray-color": "darkGray", "lightGray-color": "lightGray", "view-flipside-background-color": "gray",
            "scroll-view-textured-background-color": "gray", "under-page-background-color": "gray",
        ]
        for name in Color.fixed.keys + ["lightText", "darkText", "groupTableViewBackground"] {
            colors[Spelling.symbol(ofCase: name) + "-color"] = name
        }
        return colors
    }()

    let heap: Heap
    /// The comments of the localized strings that have been read.
    var comments: [CodeNote] = []

    mutating func origin(of value: Located, as type: ValueType) throws(Diagnostic) -> AttributeOrigin {
        let position = heap.file.position(value.offset)
        switch type {
        case .string where heap.pair(value.datum) != nil:
            let key = try localizedKey(value)
            return .localized(key: key, text: key, from: position)
        case .array(of: .any):
            let items = try heap.elements(of: value)
            var steps: [Formula.Step] = []
            for item in items { steps += try segment(item) }
            return .formula(Formula(steps + [.apply(.array, operandCount: items.count)]), from: position)
        default: return .value(try constant(value, as: type), from: position)
        }
    }

    private mutating func segment(_ item: Located) throws(Diagnostic) -> [Formula.Step] {
        try heap.budget.allocate(bytes: 128)
        switch constructor(of: item) {
        case .localized?: return [.localized(try localizedKey(item))]
        case .imageNamed?:
            return [.constant(try constant(item, as: .image)), .apply(.convert(.image), operandCount: 1)]
        default: return [.constant(try constant(item, as: .string))]
        }
    }

    private mutating func localizedKey(_ value: Located) throws(Diagnostic) -> String {
        let key = try construct(value, with: [.localized], expected: "a string").text
        comments.append(.comment(try heap.text(heap.elements(of: value)[2]), key: key))
        return key
    }

    func constant(_ value: Located, as type: ValueType) throws(Diagnostic) -> Value {
        switch type {
        case .boolean:
            if case .boolean(let flag) = value.datum { return .boolean(flag) }
            throw heap.mismatch(value, expected: "#t or #f")
        case .number(let kind):
            let number = try number(value)
            if kind.isInteger, number != number.rounded() { throw heap.mismatch(value, expected: "a whole number") }
            return .number(number)
        case .color: return try color(value)
        case .font: return try construct(value, with: ValueConstructor.fonts, expected: "a font")
        case .image: return try construct(value, with: [.imageNamed], expected: "an image")
        case .structure(let structure):
            return try construct(
                value, with: [Self.structures[structure.name] ?? .size], expected: "a \(structure.name)")
        case .enumeration(let cases): return .string(try choice(value, among: cases.cases))
        case .options(let options):
            let chosen = try oneOrMore(value).map { option throws(Diagnostic) in
                try choice(option, among: ["none"] + options.cases)
            }
            return .array(Set(chosen).subtracting(["none"]).sorted().map(Value.string))
        case .array(let element):
            let items = try heap.elements(of: value)
            try heap.budget.allocate(bytes: items.count * 64)
            return .array(try items.map { item throws(Diagnostic) in try constant(item, as: element) })
        default: return .string(try heap.text(value))
        }
    }

    func oneOrMore(_ value: Located) throws(Diagnostic) -> [Located] {
        heap.name(value.datum) == nil ? try heap.elements(of: value) : [value]
    }

    func number(_ value: Located) throws(Diagnostic) -> Double {
        guard let call = heap.pair(value.datum), call.rest.isEmpty, let name = heap.name(call.first.datum),
            let size = Self.fontSizes[name]
        else { return try heap.number(value) }
        return size
    }

    func number(_ value: Located, in range: ClosedRange<Double>, called name: String) throws(Diagnostic) -> Double {
        let number = try number(value)
        guard range.contains(number) else { throw heap.mismatch(value, expected: name) }
        return number
    }

    func length(_ value: Located) throws(Diagnostic) -> Double {
        try number(value, in: 0...Double.infinity, called: "a length of 0 or more")
    }

    /// The Swift name of the case that a symbol spells.
    func choice(_ value: Located, among cases: [String]) throws(Diagnostic) -> String {
        try heap.budget.spend(steps: cases.count * 16)
        let name = heap.name(value.datum)
        if let match = cases.first(where: { Spelling.symbol(ofCase: $0) == name }) { return match }
        let symbols = cases.map(Spelling.symbol)
        let choices = "one of \(symbols.joined(separator: ", "))"
        guard let name else { throw heap.mismatch(value, expected: choices) }
        let nearest = nearestName(to: name, among: symbols)
        let message = "unknown case \(quoted(name))" + (nearest == nil ? " (it can be \(choices))" : "")
        throw heap.error(.unknownName, message, suggestion: nearest, at: value.offset)
    }

    private func color(_ value: Located) throws(Diagnostic) -> Value {
        guard let name = heap.name(value.datum) else {
            return try construct(value, with: [.rgbaColor, .hsbaColor], expected: "a colour")
        }
        if let known = Self.colors[name] { return .string(known) }
        let nearest =
            nearestName(to: name, among: Self.colors.keys) ?? Self.colors[name + "-color"].map { _ in name + "-color" }
        throw heap.error(.unknownColor, "unknown colour \(quoted(name))", suggestion: nearest, at: value.offset)
    }

    func constructor(of value: Located) -> ValueConstructor? {
        heap.pair(value.datum).flatMap { heap.name($0.first.datum) }.flatMap(ValueConstructor.init)
    }

    func construct(_ value: Located, with allowed: [ValueConstructor], expected: String) throws(Diagnostic) -> Value {
        guard let constructor = constructor(of: value), allowed.contains(constructor) else {
            throw heap.mismatch(value, expected: "\(expected), such as \(allowed[0].usage)")
        }
        return try make(constructor, of: Array(heap.elements(of: value).dropFirst()), at: value.offset)
    }
}
