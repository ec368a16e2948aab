import SourceText

/// Reads a file's text as Scheme data.
struct Reader {
    /// A list, or a quotation mark, whose end is still to come.
    private struct Opening {
        let offset: Int
        /// Where its elements start in `elements`.
        let start: Int
        /// The bracket that ends it; `nil` for a quotation, which ends after one datum.
        let closer: Unicode.Scalar?
        /// How many elements there were at its dot.
        var dot: Int?
    }

    private let heap: Heap
    private var scanner: Scanner
    private var openings: [Opening] = []
    private var elements: [Located] = []

    /// The file's top-level forms.
    static func read(into heap: Heap) throws(Diagnostic) -> [Located] {
        var reader = Reader(heap: heap, scanner: Scanner(heap: heap))
        while let (token, offset) = try reader.scanner.next() {
            do {
                try reader.take(token, at: offset)
            } catch {
                throw error.located(at: heap.file.position(offset))
            }
        }
        if let opening = reader.openings.last { throw reader.unfinished(opening) }
        return reader.elements
    }

    private mutating func take(_ token: Scanner.Token, at offset: Int) throws(Diagnostic) {
        try heap.budget.spend()
        switch token {
        case .atom(let datum): try add(Located(datum: datum, offset: offset))
        case .open(let closer): try open(until: closer, at: offset)
        case .close(let bracket): try close(with: bracket, at: offset)
        case .quotation(let keyword):
            try open(until: nil, at: offset)
            elements.append(Located(datum: .symbol(heap.symbol(keyword.rawValue)), offset: offset))
        case .dot:
            guard let list = openings.last, list.closer != nil, list.dot == nil, elements.count > list.start else {
                throw misplacedDot(at: offset)
            }
            openings[openings.count - 1].dot = elements.count
        }
    }

    private mutating func open(until closer: Unicode.Scalar?, at offset: Int) throws(Diagnostic) {
        try heap.budget.checkNesting(openings.count + 1, of: "lists", at: nil)
        openings.append(Opening(offset: offset, start: elements.count, closer: closer))
    }

    private mutating func close(with bracket: Unicode.Scalar, at offset: Int) throws(Diagnostic) {
        guard let list = openings.popLast() else {
            throw heap.error(.unbalancedBrackets, "this '\(bracket)' closes nothing", at: offset)
        }
        guard let closer = list.closer else { throw unfinished(list) }
        guard closer == bracket else {
            let message = "the list from line \(heap.file.position(list.offset).line) ends with '\(closer)'"
            throw heap.error(.unbalancedBrackets, "\(message), not '\(bracket)'", at: offset)
        }
        guard list.dot == nil || list.dot == elements.count - 1 else { throw misplacedDot(at: offset) }
        let tail = list.dot == nil ? .empty : elements.removeLast().datum
        try add(try finish(list, tail: tail))
    }

    private mutating func finish(_ opening: Opening, tail: Datum) throws(Diagnostic) -> Located {
        defer { elements.removeSubrange(opening.start...) }
        return Located(datum: try heap.list(elements[opening.start...], tail: tail), offset: opening.offset)
    }

    private mutating func add(_ element: Located) throws(Diagnostic) {
        try heap.budget.allocate(bytes: MemoryLayout<Located>.stride)
        elements.append(element)
        while let quotation = openings.last, quotation.closer == nil {
            openings.removeLast()
            elements.append(try finish(quotation, tail: .empty))
        }
    }

    private func unfinished(_ opening: Opening) -> Diagnostic {
        guard let closer = opening.closer else {
            return heap.error(.syntaxError, "nothing follows this quotation mark", at: opening.offset)
        }
        return heap.error(
            .unbalancedBrackets, "this list is never closed: a '\(closer)' is missing", at: opening.offset)
    }

    private func misplacedDot(at offset: Int) -> Diagnostic {
        heap.error(.syntaxError, "a '.' stands before the last element of a list, as in (name . value)", at: offset)
    }
}
