/// Breaks long lines where `swift format` would.
struct LineWrapper {
    private static let width = 120
    /// From the loosest to the tightest.
    private static let operators: [[String]] = [
        [" ? ", " : "], [" || "], [" && "], [" ?? "], [" == ", " != ", " < ", " > ", " <= ", " >= "], [" + ", " - "],
        [" * ", " / "],
    ]

    let isSwift: Bool

    func lines(of text: Substring, indent: Int, isContinued: Bool = false) -> [String] {
        let margin = String(repeating: " ", count: indent)
        guard indent + text.count >= Self.width, indent < 60 else { return [margin + text] }
        let outer = outerIndexes(of: text)
        if let block = block(in: text, outer: outer) {
            return [margin + block.head] + block.body.flatMap { lines(of: $0, indent: indent + 4) } + [
                margin + block.end
            ]
        }
        func places(of signs: [String]) -> [String.Index] {
            outer.filter { signs.contains(where: text[$0...].hasPrefix) }
        }
        let joints = Self.operators.lazy.map(places).first { !$0.isEmpty } ?? []
        let opening = outer.last { text[$0] == "(" || text[$0] == "[" }
        if let equals = places(of: [" = "]).first, !joints.isEmpty || opening == nil {
            return [margin + text[..<equals] + " ="]
                + lines(of: text[equals...].dropFirst(3), indent: indent + 4, isContinued: true)
        }
        if !joints.isEmpty {
            let parts = zip([text.startIndex] + joints, joints + [text.endIndex]).map {
                text[$0..<$1].drop { $0 == " " }
            }
            let staysLevel = isContinued && !text[joints[0]...].hasPrefix(" ? ")
            return parts.enumerated().flatMap {
                lines(of: $1, indent: $0 == 0 || isContinued ? indent : indent + 4, isContinued: $0 == 0 && staysLevel)
            }
        }
        if isSwift, opening == nil, let colon = places(of: [": \""]).first {
            return [margin + text[...colon], margin + "    " + text[colon...].dropFirst(2)]
        }
        if isSwift, let opening, indent + text[...opening].count > Self.width,
            let call = outer.first(where: { text[$0...].hasPrefix(").") })
        {
            // Opening the last brackets would not be enough, so each member after the first call gets a line.
            let dots = outer.filter { $0 > call && text[$0] == "." }
            return zip([text.startIndex] + dots, dots + [text.endIndex]).enumerated().flatMap { index, ends in
                lines(of: text[ends.0..<ends.1], indent: index == 0 ? indent : indent + 4)
            }
        }
        guard let opening, let closing = outer.first(where: { $0 > opening }), text.index(after: opening) < closing
        else {
            return [margin + text]
        }
        let inside = text[text.index(after: opening)..<closing]
        if text[opening] == "(", text[..<opening].last.map({ " !-\u{1}".contains($0) }) ?? true {
            // Brackets that only group stay beside what they hold. Control characters hide them meanwhile.
            let opened = text[..<opening] + "\u{1}" + inside + "\u{2}" + text[closing...].dropFirst()
            let inner = lines(of: opened[...], indent: indent)
            return inner.map { String($0.map { $0 == "\u{1}" ? "(" : $0 == "\u{2}" ? ")" : $0 }) }
        }
        let isMessage = !isSwift && text[opening] == "[" && text[..<opening].last != "@"
        let cuts = outerIndexes(of: inside).filter { index in
            guard isMessage else { return inside[index] == "," }
            return inside[index] == " " && inside[index...].dropFirst().drop(while: \.isLetter).first == ":"
                && inside[index...].dropFirst().first != ":"
        }
        let starts = [inside.startIndex] + cuts.map(inside.index(after:))
        var items = zip(starts, cuts + [inside.endIndex]).map { inside[$0..<$1].drop { $0 == " " } }
        if isMessage {
            guard items.count > 1 else { return [margin + text] }
            items[items.count - 1] += text[closing...]
            return [margin + text[...opening] + items[0]]
                + items.dropFirst().flatMap { lines(of: $0, indent: indent + 4) }
        }
        let hasLastComma = text[opening] == "[" && items.count > 1
        let body = items.enumerated().flatMap { index, item in
            lines(of: item + (index < items.count - 1 || hasLastComma ? "," : ""), indent: indent + 4)
        }
        return [margin + text[...opening]] + body + [margin + text[closing...]]
    }

    /// A line that ends in a closure, a block or a group of statements, taken apart.
    private func block(in text: Substring, outer: [String.Index]) -> (head: String, body: [Substring], end: String)? {
        if !isSwift, text.hasPrefix("({ "), text.hasSuffix(" });") {
            return ("{", statements(in: text.dropFirst(3).dropLast(4)), "}")
        }
        let end: String = isSwift ? "}" : "};"
        guard text.hasSuffix(" " + end), let brace = outer.last(where: { text[$0] == "{" }) else { return nil }
        let inside: Substring = text[brace...].dropFirst(2).dropLast(end.count + 1)
        guard isSwift else { return (String(text[...brace]), statements(in: inside), end) }
        let start: String.Index? = outerIndexes(of: inside).first { inside[$0...].hasPrefix(" in ") }
        return start.map { (text[..<$0] + " in", [inside[$0...].dropFirst(4)], end) }
    }

    private func statements(in text: Substring) -> [Substring] {
        let ends: [String.Index] = outerIndexes(of: text).filter { text[$0] == ";" }
        return zip([text.startIndex] + ends.map(text.index(after:)), ends).map { text[$0...$1].drop { $0 == " " } }
    }

    /// The places that no string and no pair of brackets encloses. The outermost brackets themselves are among them.
    private func outerIndexes(of text: Substring) -> [String.Index] {
        var (indexes, open, isEscaped): ([String.Index], [Unicode.Scalar], Bool) = ([], [], false)
        for (index, scalar) in zip(text.unicodeScalars.indices, text.unicodeScalars) {
            if open.last == "\"" {
                if isEscaped, scalar == "(" { open.append(scalar) }
                if !isEscaped, scalar == "\"" { open.removeLast() }
                isEscaped = !isEscaped && scalar == "\\"
                continue
            }
            if ")]}".unicodeScalars.contains(scalar) { _ = open.popLast() }
            if open.isEmpty, scalar != "\"" { indexes.append(index) }
            if "([{\"".unicodeScalars.contains(scalar) { open.append(scalar) }
        }
        return indexes
    }
}
