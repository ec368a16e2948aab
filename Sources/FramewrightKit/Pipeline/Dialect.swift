import CLinux
import SourceText

/// A language that layouts are written in.
enum Dialect: String, CaseIterable {
    case layout, htll, lima, xib

    private static let byExtension: [String: Dialect] = [
        "xml": .layout, "htll": .htll, "scm": .htll, "ss": .htll, "swift": .lima, "xib": .xib, "storyboard": .xib,
    ]

    /// The language that a file's extension stands for.
    init?(fileName: String) {
        guard let known = Self.byExtension[fileName.fileExtension] else { return nil }
        self = known
    }

    /// The language of a file, by its extension or else by how it starts.
    init(of file: SourceFile) {
        let start = file.bytes[file.contentStart...]
        if let known = Dialect(fileName: file.name) {
            self = known
        } else if start.first == UInt8(ascii: "<") || start.isEmpty {
            self = start.starts(with: "<document".utf8) ? .xib : .layout
        } else {
            self = ["(", ";", "#|"].contains { start.starts(with: $0.utf8) } ? .htll : .lima
        }
    }
}

extension Fields {
    /// The language of the request's source: as it is stated, or else as it looks.
    func dialect(of source: SourceFile) -> Dialect { choice(.dialect) ?? Dialect(of: source) }
}

extension SourceFile {
    private static let skipped = [("<!--", "-->"), ("<?", "?>"), ("/*", "*/")].map {
        (opening: Array($0.utf8), closing: Array($1.utf8))
    }

    /// The offset past any white space, comments and XML declaration at the top.
    var contentStart: Int {
        var rest = bytes[...]
        while true {
            while case let length = bytes.spaceLength(at: rest.startIndex), length > 0 { rest = rest.dropFirst(length) }
            if rest.starts(with: "//".utf8) {
                rest = rest.drop { $0 != 0x0A && $0 != 0x0D }
                continue
            }
            guard let (opening, closing) = Self.skipped.first(where: { rest.starts(with: $0.opening) }) else { break }
            let inside = rest.dropFirst(opening.count)
            let length = inside.withUnsafeBytes { fw_find($0.baseAddress, $0.count, closing, closing.count) }
            guard length >= 0 else { break }
            rest = inside.dropFirst(length + closing.count)
        }
        return rest.startIndex
    }
}
