import SourceText

/// A stretch of white space, by what a reader of the file sees of it.
enum Gap: Comparable {
    case none, space, lineBreak

    init(_ space: some Collection<UInt8>) {
        self = space.isEmpty ? .none : space.contains(0x0A) ? .lineBreak : .space
    }
}

extension String {
    /// The lines that are not blank, each trimmed.
    var trimmedLines: [String] {
        utf8.split(separator: 0x0A).map { String(decoding: $0, as: UTF8.self).trimmed }.filter { !$0.isEmpty }
    }
}
