extension String {
    package var pathNames: [Substring] {
        // By bytes, since a combining mark would hide the slash before it from a search by characters.
        utf8.split(separator: UInt8(ascii: "/")).map(Substring.init)
    }

    package var parentPath: String { pathNames.dropLast().joined(separator: "/") }
    package var fileName: String { String(pathNames.last ?? "") }
    package var isURL: Bool { hasPrefix("http://") || hasPrefix("https://") }

    /// Whether any name in the path starts with a dot.
    package var isHiddenPath: Bool { pathNames.contains { $0.utf8.first == UInt8(ascii: ".") } }

    /// The top folder, and each one from there down to this path.
    package var pathsFromTop: [String] {
        pathNames.reduce(into: [""]) { $0.append(($0.last ?? "").appendingPath($1)) }
    }

    package func appendingPath(_ name: some StringProtocol) -> String { isEmpty ? String(name) : "\(self)/\(name)" }

    /// Where a relative path leads from this folder; `nil` if that is above the top.
    package func following(_ relative: String) -> String? {
        var names = relative.hasPrefix("/") ? [] : pathNames
        for name in relative.pathNames where name != "." {
            if name != ".." { names.append(name) } else if names.popLast() == nil { return nil }
        }
        return names.joined(separator: "/")
    }
}

extension StringProtocol {
    /// What follows the last dot of a file's name, in lower case; empty if it has no dot.
    package var fileExtension: String {
        extensionDot.map { self[unicodeScalars.index(after: $0)...].lowercased() } ?? ""
    }

    package var withoutFileExtension: String { String(self[..<(extensionDot ?? endIndex)]) }

    /// By scalars, since going backwards by characters takes quadratic time in a row of flags.
    private var extensionDot: Index? {
        unicodeScalars.lastIndex { $0 == "." || $0 == "/" }.flatMap { unicodeScalars[$0] == "." ? $0 : nil }
    }
}
