import Expressions

/// Estimates for the scripts that iOS sets in fonts other than the system's, such as Arabic, Thai and Devanagari.
///
/// They are advances taken from the Noto fonts, so no answer depends on the fonts that a machine has. Lengths are in ems.
final class ScriptTables: Sendable {
    struct Script {
        /// The share by which a width on iOS may differ.
        let doubt: Double
        /// How much wider bold is than regular.
        let boldFactor: Double
        /// How far common syllables reach above and below the baseline; 0 if they fit a Latin line.
        let ascent: Double
        let descent: Double
        /// The mark that joins two consonants. Without one, letters that can join do so whenever they meet.
        let virama: UInt16?
    }

    private struct Letter {
        let script: Int
        let isMark: Bool
        let canJoinNext: Bool
        let canJoinPrevious: Bool
        /// Its advance alone, joined to the next letter, joined to both, and joined to the one before.
        let forms: (alone: Double, first: Double, middle: Double, last: Double)
    }

    /// The shape of the embedded file.
    private struct File: Decodable {
        struct Entry: Decodable {
            let doubt: Double
            let boldFactor: Double
            let ascent: Double
            let descent: Double
            let virama: UInt16?
            let marks: Set<Int>
            /// A character's code, and then one advance, two (alone and last) or all four.
            let advances: [[Int]]
            /// The codes of two letters, and what their joining adds.
            let ligatures: [[Int]]
        }

        var unitsPerEm: Double = 1
        var scripts: [Entry] = []
    }

    /// From Armenian to Khmer. The tables are read only when a text has a character in this range.
    static let range: Range<UInt32> = 0x0530..<0x1800
    static let shared: ScriptTables = ScriptTables()

    /// How many marks may stand between two letters that join. It keeps a heap of marks from costing their square.
    private static let mostMarks: Int = 4

    private let scripts: [Script]
    /// By code, from the start of `range`.
    private let letters: [Letter?]
    /// By the first letter's code in the upper half, and the second's in the lower.
    private let ligatures: [Int: Double]

    private init() {
        let file: File = FontTable.scripts.decoded() ?? File()
        let unit = 1 / file.unitsPerEm
        var letters = [Letter?](repeating: nil, count: Self.range.count)
        var ligatures: [Int: Double] = [:]
        for (index, entry) in file.scripts.enumerated() {
            for row in entry.advances {
                let widths: [Double] = row.dropFirst().map { Double($0) * unit }
                let (alone, last, joinsBoth) = (widths[0], widths[widths.count - 1], widths.count == 4)
                letters[row[0] - Int(Self.range.lowerBound)] = Letter(
                    script: index, isMark: entry.marks.contains(row[0]), canJoinNext: joinsBoth,
                    canJoinPrevious: widths.count > 1,
                    forms: (alone, joinsBoth ? widths[1] : alone, joinsBoth ? widths[2] : last, last))
            }
            for row in entry.ligatures { ligatures[row[0] << 16 | row[1]] = Double(row[2]) * unit }
        }
        self.letters = letters
        self.ligatures = ligatures
        scripts = file.scripts.map {
            Script(
                doubt: $0.doubt, boldFactor: $0.boldFactor, ascent: $0.ascent * unit, descent: $0.descent * unit,
                virama: $0.virama)
        }
    }

    /// A grapheme's script and its advance among its neighbours; `nil` if the tables lack it.
    func measure(_ grapheme: Range<Int>, of units: [UInt16], weight: Font.Weight) -> (script: Script, advance: Double)?
    {
        guard let first = letter(units[grapheme.lowerBound]) else { return nil }
        let script = scripts[first.script]
        let regular = grapheme.reduce(0) { $0 + advance(at: $1, in: units) }
        // Lighter weights measure as regular, and heavier ones as bold.
        let (lightest, heaviest) = (Font.Weight.regular.rank, Font.Weight.bold.rank)
        let boldness = Double(min(max(weight.rank, lightest), heaviest) - lightest) / Double(heaviest - lightest)
        return (script, regular * (1 + (script.boldFactor - 1) * boldness))
    }

    private func letter(_ unit: UInt16) -> Letter? {
        Self.range.contains(UInt32(unit)) ? letters[Int(UInt32(unit) - Self.range.lowerBound)] : nil
    }

    private func advance(at index: Int, in units: [UInt16]) -> Double {
        guard let own = letter(units[index]) else { return 0 }
        let joinsNext = own.canJoinNext && partner(of: own, at: index, step: 1, in: units) != nil
        guard own.canJoinPrevious, let previous = partner(of: own, at: index, step: -1, in: units) else {
            return joinsNext ? own.forms.first : own.forms.alone
        }
        let ligature = ligatures[Int(previous) << 16 | Int(units[index])] ?? 0
        return (joinsNext ? own.forms.middle : own.forms.last) + ligature
    }

    /// The letter that one is joined to, after it if `step` is 1, and before it if -1.
    private func partner(of own: Letter, at index: Int, step: Int, in units: [UInt16]) -> UInt16? {
        let virama = scripts[own.script].virama
        var isLinked = virama == nil
        for distance in 1...Self.mostMarks + 1 {
            let place = index + distance * step
            guard units.indices.contains(place), let other = letter(units[place]), other.script == own.script else {
                return nil
            }
            guard other.isMark else {
                return isLinked && (step > 0 ? other.canJoinPrevious : other.canJoinNext) ? units[place] : nil
            }
            if units[place] == virama { isLinked = true }
        }
        return nil
    }
}
