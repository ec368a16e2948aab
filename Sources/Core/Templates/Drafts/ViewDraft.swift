import Documents
import Expressions
import SourceText

/// A view as a language describes it, before any name is resolved. Each dialect makes a tree of these, and
/// `TemplateBuilder` turns the tree into a template.
package struct ViewDraft: Sendable {
    package struct Attribute: Sendable {
        package let name: String
        package let origin: AttributeOrigin

        /// The expression, in Layout's language.
        package var text: String { origin.text }

        package init(name: String, origin: AttributeOrigin) {
            self.name = name
            self.origin = origin
        }
    }

    package struct Parameter: Sendable, Hashable {
        package let name: String
        package let type: ValueType

        package init(name: String, type: ValueType) {
            self.name = name
            self.type = type
        }
    }

    /// The class as the source names it.
    package var className: String
    /// That class, or the one that an unknown class is taken for.
    package var viewClass: ViewClass
    package var id: String?
    package var position: SourcePosition?
    package var attributes: [Attribute] = []
    package var parameters: [Parameter] = []
    package var macros: [Attribute] = []
    package var children: [ViewDraft] = []

    package init(className: String, viewClass: ViewClass, position: SourcePosition?) {
        self.className = className
        self.viewClass = viewClass
        self.position = position
    }
}

/// An expression's text, and where it was written.
package enum AttributeOrigin: Sendable {
    case attribute(XMLAttribute)
    /// Text that is not in the file as it stands, such as an element's body with its white space collapsed.
    case derived(String, from: SourcePosition?)

    package var text: String {
        switch self {
        case .attribute(let attribute): attribute.value
        case .derived(let text, _): text
        }
    }

    package var position: SourcePosition? {
        switch self {
        case .attribute(let attribute): attribute.position
        case .derived(_, let position): position
        }
    }

    /// Where a byte of the text stands in the file.
    package func position(at offset: Int) -> SourcePosition? {
        switch self {
        case .attribute(let attribute):
            return attribute.position(at: offset)
        case .derived(let text, let start):
            guard let start else { return nil }
            let word = text.utf8.dropFirst(offset).prefix(16).prefix(while: { $0 > 0x20 })
            let nearby = start.file.bytes[start.offset...].prefix(4096 + text.utf8.count * 4)
            return nearby.firstRange(of: word).map { start.file.position($0.lowerBound) } ?? start
        }
    }

    /// Where a name stands in the text, or the attribute's own position if it came in through a macro.
    package func position(of name: String) -> SourcePosition? {
        let (bytes, wanted) = (Array(text.utf8), Array(name.utf8))
        func continuesName(_ index: Int) -> Bool {
            bytes.indices.contains(index) && Unicode.Scalar(bytes[index]).properties.isXIDContinue
        }
        let braces = bytes.firstIndex(of: UInt8(ascii: "{")) ?? 0
        let match = bytes[braces...].ranges(of: wanted).first {
            !continuesName($0.lowerBound - 1) && !continuesName($0.upperBound)
        }
        return match.flatMap { position(at: $0.lowerBound) } ?? position
    }
}
