import Documents
import LayoutXML
import SourceText

/// Finding the keys of localized strings, and writing them.
enum StringKeys {
    private static let prefix = "strings.".utf8

    static func collect(in tag: XMLTag, reader: ExpressionReader, into keys: inout Set<String>) throws(Diagnostic) {
        guard TagKind(name: tag.name) != .constraints else { return }
        let kinds = AttributeKinds(of: tag, named: tag.name)
        for attribute in tag.attributes {
            var kind = kinds[attribute.name]
            // Outside braces, an attribute of unknown type is taken for text.
            if case .unknown = kind, !attribute.value.contains("{") { kind = .literal }
            try collect(in: Passage(attribute), as: kind, reader: reader, into: &keys)
        }
        for content in tag.content {
            switch content {
            case .comment, .directive: break
            case .text(let text): try collect(in: Passage(text), as: .text, reader: reader, into: &keys)
            case .element(let child): try collect(in: child, reader: reader, into: &keys)
            }
        }
    }

    private static func collect(
        in passage: Passage, as kind: AttributeKind, reader: ExpressionReader, into keys: inout Set<String>
    ) throws(Diagnostic) {
        for (name, _) in try reader.names(in: passage, as: kind) where name.utf8.starts(with: prefix) {
            keys.insert(String(decoding: name.utf8.dropFirst(prefix.count), as: UTF8.self))
        }
    }

    /// Text in quotes, as a `.strings` file spells it.
    static func literal(_ text: String) -> String {
        let escapes: [Unicode.Scalar: String] = ["\"": "\\\"", "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t"]
        return "\"" + text.unicodeScalars.map { escapes[$0] ?? String($0) }.joined() + "\""
    }
}
