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
