import SourceText

/// The comment at the top of a generated file. Both languages spell it alike.
enum HeadingComment {
    /// A title and its items, each once; nothing if there are none.
    static func list(_ title: String, _ items: [String]) -> [String] {
        var seen: Set<String> = []
        return items.isEmpty
            ? []
            : ["// " + title] + items.filter { seen.insert($0).inserted }.flatMap { lines("- " + $0, indent: "  ") }
    }

    static func list(of warnings: [Diagnostic]) -> [String] {
        list("Warnings:", warnings.map { "line \($0.line ?? 0): \($0.message)" })
    }

    /// A user's text must not end the comment, nor carry it on to the next line, as a backslash does in C.
    static func lines(_ text: String, indent: String = "") -> [String] {
        var lines: [String] = ["//"]
        let harmless: String = String(
            String.UnicodeScalarView(text.onOneLine.unicodeScalars.map { $0 == "\\" || $0 == "?" ? "_" : $0 }))
        for word in harmless.split(separator: " ") {
            if lines[lines.count - 1].count + word.count >= 120 { lines.append("//" + indent) }
            lines[lines.count - 1] += " " + word
        }
        return lines
    }
}
