import SourceText

/// Filling in a backquoted template.
extension Machine {
    /// What `` `x ``, `,x` or `,@x` stands for, and its `x`.
    private func quotation(_ datum: Datum) -> (keyword: Keyword, operand: Located)? {
        guard let head = heap.pair(datum), let keyword = head.first.datum.keyword,
            keyword == .quasiquote || keyword == .unquote || keyword == .unquoteSplicing,
            let second = heap.pair(head.rest), second.rest.isEmpty
        else { return nil }
        return (keyword, second.first)
    }

    mutating func expand(_ template: Located, level: Int) throws(Diagnostic) -> State {
        guard let list = heap.pair(template.datum) else { return .give(template.datum) }
        var inner = level
        if let (keyword, operand) = quotation(template.datum) {
            inner += keyword == .quasiquote ? 1 : -1
            if inner == 0 {
                guard keyword == .unquote else { throw malformed(keyword, at: template.offset) }
                return .evaluate(operand)
            }
        }
        return expand(list, for: continuation(.tail, at: template.offset), level: inner)
    }

    mutating func expandRest(of continuation: Continuation, level: Int) throws(Diagnostic) -> State {
        guard let next = heap.pair(continuation.rest) else {
            return .give(try popList(from: continuation.base, tail: continuation.rest))
        }
        guard quotation(continuation.rest) != nil else { return expand(next, for: continuation, level: level) }
        // `(name . ,value)` reads as `(name unquote value)`.
        var waiting = continuation
        waiting.kind = .tail
        pending.append(waiting)
        return .expand(Located(datum: waiting.rest, offset: next.first.offset), level: level)
    }

    private mutating func expand(_ next: Pair, for continuation: Continuation, level: Int) -> State {
        var waiting = continuation
        waiting.rest = next.rest
        if level == 1, case (.unquoteSplicing, let operand)? = quotation(next.first.datum) {
            waiting.kind = .splice(level: level)
            return wait(waiting, for: operand)
        }
        (waiting.kind, waiting.awaited) = (.element(level: level), next.first.offset)
        pending.append(waiting)
        return .expand(next.first, level: level)
    }
}
