import SourceText

/// The text of an XML file as it is written.
struct XMLOutput {
    private let budget: Budget
    private var bytes: [UInt8] = []

    init(budget: Budget) {
        self.budget = budget
    }

    var text: String { String(decoding: bytes, as: UTF8.self) }

    mutating func write(_ markup: String) {
        bytes += markup.utf8
    }

    /// Copies source as it was written, but for its line ends.
    mutating func copy(_ source: ArraySlice<UInt8>) {
        bytes += source.replacing([0x0D, 0x0A], with: [0x0A]).map { $0 == 0x0D ? 0x0A : $0 }
    }

    mutating func write(_ gap: Gap, depth: Int) throws(Diagnostic) {
        guard gap == .lineBreak else { return write(gap == .space ? " " : "") }
        try budget.allocate(bytes: 1 + 4 * depth)
        bytes.append(0x0A)
        bytes += repeatElement(0x20, count: 4 * depth)
    }

    mutating func writeAttribute(_ name: String, value: String) {
        write(name + "=\"")
        for scalar in value.unicodeScalars {
            if scalar == "\"" { write("&quot;") } else { writeEscaped(scalar) }
        }
        write("\"")
    }

    /// Writes body text with single spaces, keeping its line breaks.
    mutating func writeText(_ text: String, depth: Int) throws(Diagnostic) {
        for (index, line) in text.trimmedLines.enumerated() {
            try write(index == 0 ? .none : .lineBreak, depth: depth)
            for scalar in line.unicodeScalars {
                if scalar.isASCII, UInt8(ascii: scalar).isBlank {
                    if bytes.last != 0x20 { write(" ") }
                } else if scalar == ">", bytes.suffix(2).elementsEqual("]]".utf8) {
                    write("&gt;")
                } else {
                    writeEscaped(scalar)
                }
            }
        }
    }

    /// A comment often holds XML that is switched off, so its lines keep their blank lines and their relative indents.
    mutating func writeComment(_ text: String, depth: Int) throws(Diagnostic) {
        let lines = text.trimmed.utf8.split(separator: 0x0A, omittingEmptySubsequences: false)
        let indents = lines.dropFirst().compactMap { line in
            line.allSatisfy(\.isBlank) ? nil : line.prefix(while: \.isBlank).count
        }
        let margin = indents.min() ?? 0
        write("<!-- ")
        for (index, line) in lines.enumerated() {
            let words = String(decoding: line, as: UTF8.self).trimmed
            if index > 0 { try write(.lineBreak, depth: words.isEmpty ? 0 : depth) }
            if index > 0, !words.isEmpty { bytes += line.prefix(while: \.isBlank).dropFirst(margin) }
            write(words)
        }
        write(" -->")
    }

    private mutating func writeEscaped(_ scalar: Unicode.Scalar) {
        switch scalar {
        case "&": write("&amp;")
        case "<": write("&lt;")
        case " "..."~": bytes.append(UInt8(ascii: scalar))
        // In an attribute, a plain tab or line break would be read as a space.
        default: write("&#x\(String(scalar.value, radix: 16, uppercase: true));")
        }
    }
}
