extension String {
    package var pathNames: [Substring] {
        // By bytes, since a combining mark would hide the slash before it from a search by characters.
        utf8.split(separator: UInt8(ascii: "/")).map(Substring.init)
    }

    package var parentPath: String {
        withBytes { bytes in
            let names = bytes.split(separator: UInt8(ascii: "/")).dropLast()
            guard let start = names.first?.startIndex, let end = names.last?.endIndex else { return "" }
            // In a path with no doubled slash, the folder is one piece already.
            let isPlain = names.reduce(-1) { $0 + $1.count + 1 } == end - start
            return isPlain
                ? String(decoding: UnsafeBufferPointer(rebasing: bytes[start..<end]), as: UTF8.self)
                : String(decoding: Array(names.joined(separator: "/".utf8)), as: UTF8.self)
        }
    }

    package var fileName: String {
        withBytes { bytes in
            guard let last = bytes.lastIndex(where: { $0 != UInt8(ascii: "/") }) else { return "" }
            let start = bytes[..<last].lastIndex(of: UInt8(ascii: "/")).map { $0 + 1 } ?? 0
            return String(decoding: UnsafeBufferPointer(rebasing: bytes[start...last]), as: UTF8.self)
        }
    }

    /// What follows the last dot of a file's name, in lower case; empty if it has no dot.
    package var fileExtension: String {
        withBytes { bytes in
            guard let dot = bytes.lastIndex(where: { $0 == UInt8(ascii: ".") || $0 == UInt8(ascii: "/") }),
                bytes[dot] == UInt8(ascii: ".")
            else { return "" }
            let ending = UnsafeBufferPointer(rebasing: bytes[(dot + 1)...])
            let text = String(decoding: ending, as: UTF8.self)
            return ending.allSatisfy { $0 &- UInt8(ascii: "a") < 26 } ? text : text.lowercased()
        }
    }

    package var isURL: Bool { hasPrefix("http://") || hasPrefix("https://") }

    /// Whether any name in the path starts with a dot.
    package var isHiddenPath: Bool { pathNames.contains { $0.utf8.first == UInt8(ascii: ".") } }

    /// The top folder, and each one from there down to this path.
    package var pathsFromTop: [String] {
        pathNames.reduce(into: [""]) { $0.append(($0.last ?? "").appendingPath($1)) }
    }

    /// How many bytes two paths share at their starts, which tells how near each other the files lie.
    package func sharedLength(with other: String) -> Int {
        withBytes { own in
            other.withBytes { other in
                var length = 0
                while length < own.count, length < other.count, own[length] == other[length] { length += 1 }
                return length
            }
        }
    }

    /// How many names two paths share at their starts.
    package func sharedDepth(with other: String) -> Int { zip(pathNames, other.pathNames).prefix { $0 == $1 }.count }

    private func withBytes<Output>(_ body: (UnsafeBufferPointer<UInt8>) -> Output) -> Output {
        var text = self
        return text.withUTF8(body)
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
    package var fileExtension: String { String(self).fileExtension }

    package var withoutFileExtension: String { String(self[..<(extensionDot ?? endIndex)]) }

    /// By scalars, since going backwards by characters takes quadratic time in a row of flags.
    private var extensionDot: Index? {
        unicodeScalars.lastIndex { $0 == "." || $0 == "/" }.flatMap { unicodeScalars[$0] == "." ? $0 : nil }
    }
}
