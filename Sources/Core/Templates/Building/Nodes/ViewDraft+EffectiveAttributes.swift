import Expressions
import SourceText

extension ViewDraft {
    /// Its attributes that are not blank, then those of its class's defaults that still apply.
    borrowing func effectiveAttributes(as placement: Placement) -> [ViewDraft.Attribute] {
        let hasBlanks: Bool = attributes.withUnsafeBufferPointer { $0.contains { Self.isBlank($0.origin) } }
        let stated: [Attribute] = hasBlanks ? attributes.filter { !Self.isBlank($0.origin) } : attributes
        guard !viewClass.defaults.isEmpty else { return stated }
        return Self.adding(viewClass.defaults, to: stated, as: placement, at: position)
    }

    @inline(never)
    private static func adding(
        _ defaults: [String: String], to attributes: [Attribute], as placement: Placement, at position: SourcePosition?
    ) -> [Attribute] {
        var stated: [Attribute] = attributes
        var frame = Set(stated.compactMap { FrameAttribute(name: $0.name) })
        let names = Set(stated.map(\.name))
        // Sizes go first, so that a default size wins over a default far edge.
        func rank(_ name: String) -> (Int, String) { (FrameAttribute(name: name)?.isSize == true ? 0 : 1, name) }
        for (name, text) in defaults.sorted(by: { rank($0.key) < rank($1.key) }) {
            guard !names.contains(name), !Self.isBlank(text) else { continue }
            if let attribute = FrameAttribute(name: name) {
                guard placement.honours(attribute), !attribute.displaces(anyOf: frame) else { continue }
                frame.insert(attribute)
            }
            stated.append(ViewDraft.Attribute(name: name, origin: .derived(text, from: position)))
        }
        return stated
    }

    private static func isBlank(_ origin: borrowing AttributeOrigin) -> Bool {
        switch origin {
        case .attribute(let attribute): isBlank(attribute.value)
        case .derived(let text, _): isBlank(text)
        case .expression, .value, .localized, .formula, .styled, .guarded: false
        }
    }

    /// Whether an attribute holds nothing but white space, a comment, or empty braces.
    private static func isBlank(_ text: String) -> Bool {
        if let first = text.utf8.first, first > 0x20, first != UInt8(ascii: "/"), first != UInt8(ascii: "{") {
            return false
        }
        if ParsedExpression.isAbsent(text) { return true }
        var bytes = text.utf8.drop(while: { $0 == 0x20 })
        guard bytes.popFirst() == UInt8(ascii: "{") else { return false }
        let first = bytes.first(where: { $0 != 0x20 })
        guard first == UInt8(ascii: "}") || first == UInt8(ascii: "/") else { return false }
        return (try? ParsedExpression.parse(text, nestingLimit: 1)).map { $0.syntax == nil } ?? false
    }
}
