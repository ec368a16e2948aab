/// A stretch of white space, by what a reader of the file sees of it.
enum Gap: Comparable {
    case none, space, lineBreak

    init(_ space: some Collection<UInt8>) {
        self = space.isEmpty ? .none : space.contains(0x0A) ? .lineBreak : .space
    }
}

extension UInt8 {
    /// ASCII white space only: a no-break space is content.
    var isBlank: Bool { self == 0x20 || (0x09...0x0D).contains(self) }
}

extension String {
    var trimmed: String {
        guard let first = utf8.firstIndex(where: { !$0.isBlank }), let last = utf8.lastIndex(where: { !$0.isBlank })
        else { return "" }
        return String(decoding: utf8[first...last], as: UTF8.self)
    }

    /// The lines that are not blank, each trimmed.
    var trimmedLines: [String] {
        utf8.split(separator: 0x0A).map { String(decoding: $0, as: UTF8.self).trimmed }.filter { !$0.isEmpty }
    }
}
