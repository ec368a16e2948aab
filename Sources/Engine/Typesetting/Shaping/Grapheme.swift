import CUnicode

/// One character as a reader sees it, and the least that a line can hold.
struct Grapheme {
    enum Kind: BitwiseCopyable {
        case visible
        /// It may hang past the end of a line.
        case space
        case tab
        /// A control or format character, which takes no room.
        case invisible
        case lineEnd
        case paragraphEnd
    }

    private let start: Int32
    private let end: Int32
    /// The first scalar of its NFC form.
    let scalar: UInt32
    let kind: Kind
    /// Whether a variation selector asks for the emoji form.
    let isEmoji: Bool
    let allowsBreakAfter: Bool

    /// Where it is in the text, in UTF-16.
    var range: Range<Int> { Range(uncheckedBounds: (Int(start), Int(end))) }

    static func split(_ units: [UInt16]) -> [Grapheme] {
        let breaks = lineBreaks(in: units)
        // Before the combining marks at U+0300, only CR LF joins two scalars.
        if units.allSatisfy({ $0 < 0x300 && $0 != 0x0D }) {
            return Array(unsafeUninitializedCapacity: units.count) { graphemes, count in
                for index in units.indices {
                    graphemes.initializeElement(
                        at: index, to: Grapheme(unit: units[index], at: index, allowsBreakAfter: breaks[index &+ 1]))
                }
                count = units.count
            }
        }
        var ends = [Bool](repeating: false, count: units.count + 1)
        fw_mark_grapheme_ends(units, Int32(clamping: units.count), &ends)
        return Array(unsafeUninitializedCapacity: units.count) { graphemes, count in
            var start = 0
            for end in 1..<ends.count where ends[end] {
                graphemes.initializeElement(
                    at: count, to: Grapheme(start..<end, of: units, allowsBreakAfter: breaks[end]))
                (start, count) = (end, count + 1)
            }
        }
    }

    @inline(__always)
    private init(unit: UInt16, at index: Int, allowsBreakAfter: Bool) {
        (start, end) = (Int32(truncatingIfNeeded: index), Int32(truncatingIfNeeded: index &+ 1))
        (scalar, isEmoji) = (UInt32(unit), false)
        self.allowsBreakAfter = allowsBreakAfter
        kind = unit > 0x20 && unit < 0x7F ? .visible : unit == 0x20 ? .space : Self.kind(of: UInt32(unit))
    }

    @inline(__always)
    private init(_ range: Range<Int>, of units: [UInt16], allowsBreakAfter: Bool) {
        (start, end) = (Int32(clamping: range.lowerBound), Int32(clamping: range.upperBound))
        self.allowsBreakAfter = allowsBreakAfter
        if range.count == 1, units[range.lowerBound] < 0x300 {
            scalar = UInt32(units[range.lowerBound])
            isEmoji = false
        } else {
            scalar = units[range].withUnsafeBufferPointer { grapheme in
                grapheme.baseAddress.map { fw_first_composed_scalar($0, Int32(clamping: grapheme.count)) } ?? 0
            }
            isEmoji = units[range].contains(0xFE0F)
        }
        kind = scalar > 0x20 && scalar < 0x7F ? .visible : Self.kind(of: scalar)
    }

    private static func kind(of scalar: UInt32) -> Kind {
        switch scalar {
        case 0x21...0x7E, 0xA0, 0x2007, 0x202F: .visible
        case 0x20: .space
        case 0x09: .tab
        case 0x0A, 0x0D, 0x85, 0x2029: .paragraphEnd
        case 0x0B, 0x0C, 0x2028: .lineEnd
        default:
            switch Unicode.Scalar(scalar)?.properties.generalCategory {
            case .control, .format: .invisible
            case .spaceSeparator: .space
            default: .visible
            }
        }
    }

    /// Whether a line may end before each UTF-16 unit.
    static func lineBreaks(in units: [UInt16]) -> [Bool] {
        var breaks = [Bool](repeating: false, count: units.count + 1)
        let isSimple: Bool = breaks.withUnsafeMutableBufferPointer { breaks in
            var followsSpace: Bool = false
            for index in units.indices {
                let unit: UInt16 = units[index]
                guard (unit | 0x20) &- 0x61 < 26 || breaksOnlyAfterSpaces(at: index, in: units) else { return false }
                breaks[index] = followsSpace && unit != 0x20
                followsSpace = unit == 0x20
            }
            return true
        }
        guard !isSimple else { return breaks }
        breaks = [Bool](repeating: false, count: units.count + 1)
        fw_mark_line_breaks(units, Int32(clamping: units.count), &breaks)
        return breaks
    }

    /// UAX #14 breaks after a run of spaces and nowhere else among ASCII letters, digits, spaces, and stops that end a word.
    private static func breaksOnlyAfterSpaces(at index: Int, in units: [UInt16]) -> Bool {
        switch units[index] {
        case 0x61...0x7A, 0x20, 0x41...0x5A, 0x30...0x39: true
        case 0x21, 0x2C, 0x2E, 0x3A, 0x3B, 0x3F:
            index > 0 && units[index - 1] != 0x20 && (index + 1 == units.count || units[index + 1] == 0x20)
        default: false
        }
    }
}
