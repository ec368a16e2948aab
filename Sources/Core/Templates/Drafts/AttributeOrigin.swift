import Documents
import Expressions
import SourceText

/// What an attribute is set to, and where that was written.
package enum AttributeOrigin: Sendable {
    case attribute(XMLAttribute)
    /// Text that is not in the file as it stands, such as an element's body with its white space collapsed.
    case derived(String, from: SourcePosition?)
    /// A value that needs no reading. It is still converted, so a string can name a colour, an image or a case.
    case value(Value, from: SourcePosition?)
    /// The request's string with this key, or else the text.
    case localized(key: String, text: String, from: SourcePosition?)
    /// An expression of the source's own language, and how a message spells it.
    case expression(Formula, spelling: String, from: SourcePosition?)
    /// An expression that a reader has made up, and that the source has no spelling for.
    case formula(Formula, from: SourcePosition?)
    /// A declaration in the block of a stylesheet that has this selector, or in one that it includes.
    case styled(Formula, selector: String, from: SourcePosition)
    /// The first choice whose guard holds. If none does and there is no fallback, the attribute is absent.
    indirect case guarded([(condition: Guard, origin: AttributeOrigin)], else: AttributeOrigin?)

    package var text: String {
        switch self {
        case .attribute(let attribute): attribute.value
        case .derived(let text, _), .expression(_, let text, _), .localized(_, let text, _): text
        case .value(let value, _): value.text
        case .styled(let formula, _, _):
            if formula.steps.count == 1, case .constant(let value) = formula.steps[0] { value.text } else { "…" }
        case .formula, .guarded: ""
        }
    }

    /// Whether it is in Layout's own syntax, where the attribute's type decides how the text is read.
    var isLayoutText: Bool {
        switch self {
        case .attribute, .derived: true
        case .expression, .value, .localized, .formula, .styled, .guarded: false
        }
    }

    /// The origin that applies under these traits; `nil` if the attribute is absent there.
    package func chosen(for traits: Traits) -> AttributeOrigin? {
        guard case .guarded(let choices, let fallback) = self else { return self }
        return (choices.first { $0.condition.holds(for: traits) }?.origin ?? fallback)?.chosen(for: traits)
    }

    package var position: SourcePosition? {
        switch self {
        case .attribute(let attribute): attribute.position
        case .derived(_, let position), .expression(_, _, let position), .value(_, let position): position
        case .localized(_, _, let position), .formula(_, let position): position
        case .styled(_, _, let position): position
        case .guarded(let choices, let fallback): (fallback ?? choices.first?.origin)?.position
        }
    }

    /// Where a byte of the text stands in the file. The offsets of a formula count in the file already.
    package func position(at offset: Int) -> SourcePosition? {
        switch self {
        case .attribute(let attribute):
            return attribute.position(at: offset)
        case .value, .localized, .formula, .styled, .guarded:
            return position
        case .expression(_, _, let start):
            return start?.file.position(offset)
        case .derived(let text, let start):
            guard let start else { return nil }
            let word = text.utf8.dropFirst(offset).prefix(16).prefix(while: { $0 > 0x20 })
            let nearby = start.file.bytes[start.offset...].prefix(4096 + text.utf8.count * 4)
            return nearby.firstRange(of: word).map { start.file.position($0.lowerBound) } ?? start
        }
    }

    /// Where a name stands in the text, or the attribute's own position if it came in through a macro.
    package func position(of name: String) -> SourcePosition? {
        if case .expression(let formula, _, _) = self {
            return formula.offset(ofName: name).flatMap(position(at:)) ?? position
        }
        // The search may take the product of the two lengths.
        guard name.utf8.count <= 256, text.utf8.count <= 8192 else { return position }
        let (bytes, wanted) = (Array(text.utf8), Array(name.utf8))
        func continuesName(_ index: Int) -> Bool {
            bytes.indices.contains(index) && Unicode.Scalar(bytes[index]).properties.isXIDContinue
        }
        let braces = bytes.firstIndex(of: UInt8(ascii: "{")) ?? 0
        let match = bytes.indices[braces...].first {
            bytes[$0...].starts(with: wanted) && !continuesName($0 - 1) && !continuesName($0 + wanted.count)
        }
        return match.flatMap(position(at:)) ?? position
    }
}
