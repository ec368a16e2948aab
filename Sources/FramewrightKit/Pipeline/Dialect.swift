import SourceText

/// A language that layouts are written in.
enum Dialect: String, CaseIterable {
    case layout, htll, lima, xib

    private static let byExtension: [Substring: Dialect] = [
        "xml": .layout, "htll": .htll, "scm": .htll, "ss": .htll, "swift": .lima, "xib": .xib, "storyboard": .xib,
    ]

    /// The language of a file, by its extension or else by how it starts.
    init(of file: SourceFile) {
        let parts = file.name.lowercased().split(separator: ".")
        let start = file.bytes[file.contentStart...]
        if let known = parts.dropFirst().last.flatMap({ Self.byExtension[$0] }) {
            self = known
        } else if start.first == UInt8(ascii: "<") || start.isEmpty {
            self = start.starts(with: "<document".utf8) ? .xib : .layout
        } else {
            self = start.first == UInt8(ascii: "(") || start.first == UInt8(ascii: ";") ? .htll : .lima
        }
    }
}

extension SourceFile {
    /// The offset past any white space, comments and XML declaration at the top.
    var contentStart: Int {
        let delimiters = [("<!--", "-->"), ("<?", "?>"), ("/*", "*/"), ("//", "\n")]
        var rest = bytes[...]
        while true {
            rest = rest.drop { $0 <= UInt8(ascii: " ") }
            guard let (opening, closing) = delimiters.first(where: { rest.starts(with: $0.0.utf8) }),
                let end = rest.dropFirst(opening.utf8.count).firstRange(of: closing.utf8)
            else { return rest.startIndex }
            rest = rest[end.upperBound...]
        }
    }
}
