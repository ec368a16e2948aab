import Buffers
import Glibc

/// Gives the same string for equal stretches of one file. A layout repeats a few names and values many times over, and
/// a string that is shared costs no decoding, no memory, and next to nothing to compare.
///
/// Each stretch has one place in the table, and takes it from whatever was there. So no input can make a look-up slow.
struct SpellingCache: ~Copyable {
    struct Place {
        var start: Int32 = 0
        var count: Int32 = 0
    }

    /// A longer stretch is a text for people to read, which seldom comes twice.
    private static var longest: Int { 48 }

    private var places: FlatBuffer<Place>
    private var strings: [String]

    init(forFileOf byteCount: Int) {
        let count: Int = byteCount < 8192 ? 64 : 512
        places = FlatBuffer(capacity: count)
        places.pad(to: count, with: Place())
        strings = Array(repeating: "", count: count)
    }

    /// - Parameter decoded: The text that the bytes stand for, with its references replaced.
    mutating func string(at range: Range<Int>, of file: UnsafePointer<UInt8>, decoded: UnsafePointer<CChar>?) -> String
    {
        func decode() -> String { decoded.map { String(cString: $0) } ?? "" }
        let (start, count): (UnsafePointer<UInt8>, Int) = (file + range.lowerBound, range.count)
        guard count > 0, count <= Self.longest else { return decode() }
        let sample: Int = Int(start[0]) &+ 37 &* Int(start[count / 2]) &+ 101 &* Int(start[count &- 1])
        let index: Int = (sample &+ 59 &* count) & (places.count &- 1)
        if places[index].count == count, memcmp(file + Int(places[index].start), start, count) == 0 {
            return strings[index]
        }
        let string: String = decode()
        places[index] = Place(start: Int32(clamping: range.lowerBound), count: Int32(truncatingIfNeeded: count))
        strings[index] = string
        return string
    }
}
