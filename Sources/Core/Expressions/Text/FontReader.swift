import SourceText

/// Reads a font from words, left to right; later ones win.
package struct FontReader {
    /// The words that are neither a family, a size nor a text style.
    package static let keywords: [String] =
        Font.Weight.allCases.map(\.rawValue)
        + ["italic", "condensed", "expanded", "monospace", "System", "SystemBold", "SystemItalic"]

    private static let weights = Dictionary(Font.Weight.allCases.map { ($0.rawValue.lowercased(), $0) }) { $1 }
    /// The most words in a family's name.
    private static let longestName = 5
    /// Each word is looked up many times over, with no budget watching.
    private static let longestText = 1024

    private var font = Font.standard
    private var isWeightNamed = false

    /// - Parameter parts: Literal text and interpolated values. Text that touches makes one word: `{size}%`.
    package static func font(from parts: [Value], in context: some OperationContext) throws(ValueFault) -> Font {
        var reader = FontReader()
        var text = ""
        for part in parts {
            switch part {
            case .number(let size) where !size.isFinite: throw .fontSize(size)
            case .string, .number: text += part.text
            case .assumed: continue
            case .enumCase(let name, _): text += " \(name) "
            case .font, .object:
                try reader.read(text.take(), in: context)
                try reader.adopt(part, in: context)
            default: throw .mismatch(expected: "a font, a size or a word", found: part)
            }
            try checkLength(of: text)
        }
        try reader.read(text, in: context)
        guard reader.font.size.isFinite, reader.font.size >= 0 else { throw .fontSize(reader.font.size) }
        if reader.font.family != Font.systemFamily { reader.font.leading = nil }
        return reader.font
    }

    private static func checkLength(of text: String) throws(ValueFault) {
        guard text.utf8.count > longestText else { return }
        throw ValueFault(.limitExceeded, "a font's words are too long: the limit is \(byteCountText(longestText))")
    }

    /// Takes over a font, or the JSON form of one.
    private mutating func adopt(_ value: Value, in context: some OperationContext) throws(ValueFault) {
        if case .font(let other) = value { (font, isWeightNamed) = (other, true) }
        guard case .object(let members) = value else { return }
        let known = ["family", "size", "weight", "italic", "width"]
        if let stray = members.keys.filter({ !known.contains($0) }).min() {
            throw ValueFault(
                .unknownMember, "a font has no member \(quoted(stray))",
                suggestion: nearestName(to: stray, among: known))
        }
        font = .standard
        for name in ["family", "weight", "width"] { try read(members[name]?.text ?? "", in: context) }
        if let size = members["size"] { font.size = try size.asNumber() }
        if let isItalic = members["italic"] { font.isItalic = try isItalic.asNumber() != 0 }
    }

    private mutating func read(_ text: String, in context: some OperationContext) throws(ValueFault) {
        try Self.checkLength(of: text)
        var words = text.split(whereSeparator: { $0.isWhitespace || $0 == "'" || $0 == "\"" })[...]
        var unknown: [Substring] = []
        while let word = words.first {
            if let count = try readName(from: words, in: context) {
                words.removeFirst(count)
            } else {
                words.removeFirst()
                if try !readWord(word, in: context) { unknown.append(word) }
            }
        }
        if !unknown.isEmpty { try context.reportMissing(.font, named: unknown.joined(separator: " ")) }
    }

    /// Reads the longest run of words that names a family or a face, and says how many it took.
    private mutating func readName(
        from words: ArraySlice<Substring>, in context: some OperationContext
    ) throws(ValueFault) -> Int? {
        let run = words.prefix(Self.longestName)
        // A PostScript name is one word.
        let longest = run.prefix(while: { !$0.contains("-") }).count
        for count in (1...max(1, longest)).reversed() {
            guard let face = FontFamilies.face(named: run.prefix(count).joined()) else { continue }
            adopt(face: face)
            return count
        }
        // Asking the app about a plain word would keep a font such as "bold 17" from being a constant.
        var scratch = self
        guard let first = run.first, !scratch.readKeywordOrSize(first.lowercased()) else { return nil }
        for count in (1...run.count).reversed() {
            guard let face = try context.font(named: run.prefix(count).joined(separator: " ")) else { continue }
            adopt(face: face)
            return count
        }
        return nil
    }

    /// Takes what a name says. A face has no size of its own, and a family no weight or slant.
    private mutating func adopt(face: Font) {
        font.family = face.family
        if face.size > 0 { (font.size, font.leading) = (face.size, face.leading) }
        if face.weight != .regular { (font.weight, isWeightNamed) = (face.weight, true) }
        if face.width != .standard { font.width = face.width }
        font.isItalic = font.isItalic || face.isItalic
    }

    private mutating func readWord(_ word: Substring, in context: some OperationContext) throws(ValueFault) -> Bool {
        if readKeywordOrSize(word.lowercased()) { return true }
        guard let style = try context.textStyle(named: String(word)) else { return false }
        (font.size, font.leading) = (style.size, style.leading)
        if !isWeightNamed, font.family == Font.systemFamily { font.weight = style.weight }
        return true
    }

    private mutating func readKeywordOrSize(_ word: String) -> Bool {
        if let weight = Self.weights[word] {
            (font.weight, isWeightNamed) = (weight, true)
            return true
        }
        switch word {
        case "italic", "traititalic": font.isItalic = true
        case "condensed", "traitcondensed": font.width = .condensed
        case "expanded", "traitexpanded": font.width = .expanded
        case "standard": font.width = .standard
        case "monospace", "traitmonospace": font.family = "Courier"
        case "system", "-apple-system": font.family = Font.systemFamily
        case "systemitalic": (font.family, font.isItalic) = (Font.systemFamily, true)
        // The bold trait of the system font is its semibold weight.
        case "systembold": (font.family, font.weight, isWeightNamed) = (Font.systemFamily, .semibold, true)
        case "traitbold": (font.weight, isWeightNamed) = (font.family == Font.systemFamily ? .semibold : .bold, true)
        default: return readSize(word)
        }
        return true
    }

    private mutating func readSize(_ word: String) -> Bool {
        let isPercentage = word.hasSuffix("%")
        guard word.first?.isLetter == false, let number = Double(isPercentage ? word.dropLast() : word[...]) else {
            return false
        }
        font.size = isPercentage ? font.size * number / 100 : number
        font.leading = isPercentage ? font.leading.map { $0 * number / 100 } : nil
        return true
    }
}

extension ValueFault {
    fileprivate static func fontSize(_ size: Double) -> ValueFault {
        ValueFault(.invalidValue, "a font cannot have the size \(size.text)")
    }
}

extension String {
    fileprivate mutating func take() -> String {
        defer { self = "" }
        return self
    }
}
