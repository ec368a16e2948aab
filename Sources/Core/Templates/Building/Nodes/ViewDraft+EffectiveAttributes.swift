import Expressions
import SourceText

extension ViewDraft {
    /// Its attributes that are not blank, then those of its class's defaults that still apply.
    func effectiveAttributes(as placement: Placement) -> [ViewDraft.Attribute] {
        var stated = attributes
        if stated.indices.contains(where: { isBlank(stated[$0].origin) }) { stated.removeAll { isBlank($0.origin) } }
        let defaults = viewClass.defaults
        guard !defaults.isEmpty else { return stated }
        var frame = Set(stated.compactMap { FrameAttribute(name: $0.name) })
        let names = Set(stated.map(\.name))
        // Sizes go first, so that a default size wins over a default far edge.
        func rank(_ name: String) -> (Int, String) { (FrameAttribute(name: name)?.isSize == true ? 0 : 1, name) }
        for (name, text) in defaults.sorted(by: { rank($0.key) < rank($1.key) }) {
            guard !names.contains(name), !isBlank(text) else { continue }
            if let attribute = FrameAttribute(name: name) {
                guard placement.honours(attribute), !attribute.displaces(anyOf: frame) else { continue }
                frame.insert(attribute)
            }
            stated.append(ViewDraft.Attribute(name: name, origin: .derived(text, from: position)))
        }
        return stated
    }

    private func isBlank(_ origin: AttributeOrigin) -> Bool { origin.isLayoutText && isBlank(origin.text) }

    /// Whether an attribute holds nothing but white space, a comment, or empty braces.
    private func isBlank(_ text: String) -> Bool {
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
