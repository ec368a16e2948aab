import Documents

/// What a rename changes in one file, by the offsets of the things that change. The formatter writes the result.
struct Edits {
    /// The new names of elements and attributes.
    var names: [Int: String] = [:]
    /// The new values of attributes, and the new runs of body text.
    var texts: [Int: String] = [:]
    /// The whole new source of `<constraints>` elements, which are copied rather than formatted.
    var sources: [Int: [UInt8]] = [:]

    var firstOffset: Int? { [names.keys.min(), texts.keys.min(), sources.keys.min()].compactMap(\.self).min() }

    func source(of tag: XMLTag) -> ArraySlice<UInt8> {
        sources[tag.position.offset]?[...] ?? tag.position.file.bytes[tag.position.offset..<tag.endOffset]
    }
}

extension ArraySlice<UInt8> {
    /// - Parameter replacements: In order and apart, with ranges in this slice's own indexes.
    func applying(_ replacements: [(range: Range<Int>, text: String)]) -> [UInt8] {
        var result: [UInt8] = []
        var copied = startIndex
        for (range, text) in replacements {
            result += self[copied..<range.lowerBound]
            result += text.utf8
            copied = range.upperBound
        }
        return result + self[copied...]
    }
}
