import Glibc

/// Finds where the names and values of a start tag stand in its file. expat gives no position for an attribute, but it
/// has checked the tag, so a plain scan finds them.
struct TagScanner {
    let file: UnsafePointer<UInt8>
    private(set) var offset: Int
    private let end: Int

    init(tag: Range<Int>, in file: UnsafePointer<UInt8>) {
        self.file = file
        (offset, end) = (tag.lowerBound + 1, tag.upperBound)
    }

    mutating func skipSpace() {
        while offset < end, file[offset].isSpace { offset += 1 }
    }

    /// - Parameter decoded: The name as expat has it, which is as the file has it.
    mutating func takeName(_ decoded: UnsafePointer<CChar>?) -> Range<Int> {
        let start: Int = offset
        offset = min(start + (decoded.map(strlen) ?? 0), end)
        return start..<offset
    }

    /// Steps over `="value"`, and gives what stands between the quotes.
    mutating func takeValue() -> Range<Int> {
        while offset < end - 1, !file[offset].isQuote { offset += 1 }
        let start: Int = min(offset + 1, end)
        let quote: UnsafeMutableRawPointer? = memchr(file + start, Int32(file[start - 1]), end - start)
        let stop: Int = quote.map { UnsafeRawPointer($0) - UnsafeRawPointer(file) } ?? end
        offset = min(stop + 1, end)
        return start..<stop
    }
}
