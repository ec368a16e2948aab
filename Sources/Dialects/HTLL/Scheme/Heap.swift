import Expressions
import SourceText

/// The pairs, strings and symbols of one program, and the count of its steps. All of it is freed at once.
final class Heap {
    let file: SourceFile
    let budget: Budget
    private(set) var pairs: [Pair] = []
    private(set) var strings: [String] = []
    private(set) var names: [String] = []
    private var symbols: [String: Symbol] = [:]
    private var stepsLeft: Int

    init(file: SourceFile, budget: Budget) {
        self.file = file
        self.budget = budget
        stepsLeft = budget.limits.schemeSteps
        for keyword in Keyword.allCases { _ = symbol(keyword.rawValue) }
    }

    func symbol(_ name: String) -> Symbol {
        if let known = symbols[name] { return known }
        let symbol = Symbol(index: names.count)
        symbols[name] = symbol
        names.append(name)
        return symbol
    }

    func string(_ text: String) -> Datum {
        strings.append(text)
        return .string(strings.count - 1)
    }

    func step(at offset: Int) throws(Diagnostic) {
        stepsLeft -= 1
        guard stepsLeft >= 0 else {
            let limit = "\(budget.limits.schemeSteps) steps"
            throw .limitExceeded("the program does not end", limit: limit, at: file.position(offset))
        }
        if stepsLeft & 0xFF == 0 { try budget.spend(steps: 0x100) }
    }

    func cons(_ first: Located, _ rest: Datum) throws(Diagnostic) -> Datum {
        try budget.allocate(bytes: MemoryLayout<Pair>.stride)
        pairs.append(Pair(first: first, rest: rest))
        return .pair(pairs.count - 1)
    }

    func list(_ elements: some BidirectionalCollection<Located>, tail: Datum = .empty) throws(Diagnostic) -> Datum {
        var list = tail
        for element in elements.reversed() { list = try cons(element, list) }
        return list
    }

    /// Refuses a list that a program makes in one go if its pointers alone would pass the limit for one value.
    func checkLength(_ count: Int, at offset: Int) throws(Diagnostic) {
        let bytes = budget.limits.valueBytes
        guard count > bytes / 8 else { return }
        let limit = "\(byteCountText(bytes)), or \(bytes / 8) elements"
        throw .limitExceeded("the list is too long", limit: limit, at: file.position(offset))
    }

    func pair(_ datum: Datum) -> Pair? {
        if case .pair(let index) = datum { pairs[index] } else { nil }
    }

    /// The name of a symbol.
    func name(_ datum: Datum) -> String? {
        if case .symbol(let symbol) = datum { names[symbol.index] } else { nil }
    }

    /// The elements of a list, and what stands after its last pair.
    func split(_ list: Located) throws(Diagnostic) -> (elements: [Located], tail: Datum) {
        var (elements, rest): ([Located], Datum) = ([], list.datum)
        while let pair = pair(rest) {
            try step(at: list.offset)
            elements.append(pair.first)
            rest = pair.rest
        }
        return (elements, rest)
    }

    func elements(of list: Located) throws(Diagnostic) -> [Located] {
        let (elements, tail) = try split(list)
        guard tail.isEmpty else { throw mismatch(list, expected: "a list") }
        return elements
    }

    func number(_ value: Located) throws(Diagnostic) -> Double {
        guard case .number(let number) = value.datum, number.isFinite else {
            throw mismatch(value, expected: "a number")
        }
        return number
    }

    func text(_ value: Located) throws(Diagnostic) -> String {
        guard case .string(let index) = value.datum else { throw mismatch(value, expected: "a string") }
        // Later stages read the text once for each view that has it.
        try budget.allocate(bytes: strings[index].utf8.count)
        return strings[index]
    }
}

/// Wording faults.
extension Heap {
    func error(_ kind: DiagnosticCode, _ message: String, suggestion: String? = nil, at offset: Int) -> Diagnostic {
        .error(kind, message, suggestion: suggestion, at: file.position(offset))
    }

    func mismatch(_ value: Located, expected: String) -> Diagnostic {
        error(.typeMismatch, "expected \(expected), but found \(describe(value.datum))", at: value.offset)
    }

    func checkCount(_ count: Int, in allowed: ClosedRange<Int>, of name: String, at offset: Int) throws(Diagnostic) {
        guard !allowed.contains(count) else { return }
        let (least, most) = (allowed.lowerBound, allowed.upperBound)
        let wanted = least == most ? "\(least)" : most == .max ? "at least \(least)" : "\(least) or \(most)"
        let noun = least == 1 && most != 2 ? "argument" : "arguments"
        throw error(.argumentCount, "\(quoted(name)) takes \(wanted) \(noun), but has \(count)", at: offset)
    }

    func describe(_ datum: Datum) -> String {
        switch datum {
        case .empty: "the empty list"
        case .unspecified: "no value"
        case .boolean(let flag): flag ? "#t" : "#f"
        case .number(let number): "the number \(Value.number(number).text)"
        case .string(let index): "the string \(quoted(strings[index]))"
        case .symbol(let symbol): "the symbol \(quoted(names[symbol.index]))"
        case .pair(let index):
            name(pairs[index].first.datum).map { "a list that starts with \(quoted($0))" } ?? "a pair"
        case .closure, .primitive: "a procedure"
        case .layout: "a layout"
        }
    }
}
