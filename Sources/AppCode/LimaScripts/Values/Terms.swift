import AppEvaluation
import AppSyntax
import Expressions
import SourceText
import Templates

/// Turns the evaluation's values into computations, and gives a term to each that it does not know.
struct Terms {
    let ledger: Ledger
    let compilation: Compilation

    /// A limit stops the run at once, and any other fault waits in the term.
    func term(_ read: () throws(Diagnostic) -> Computation) -> Term {
        do {
            let computation = try read()
            try ledger.budget.checkNesting(computation.depth, of: "expressions", at: ledger.position())
            return Term(.success(computation))
        } catch {
            if error.isForLimit { ledger.add(error) }
            return Term(.failure(error))
        }
    }

    func unsupported(_ message: String, at offset: Int = 0) -> Term {
        Term(.failure(.error(.unsupportedSwift, message, at: ledger.position(offset))))
    }

    /// A name that the script gives no value is the request's. What else is not known cannot be used.
    func review(_ value: AppValue, of expression: AppSyntax.Expression) -> AppValue {
        switch (value, expression.kind) {
        case (.unknown(var unknown), _) where unknown.term == nil:
            unknown.term =
                expression.keyPath.map { Term(.name($0, offset: expression.offset)) }
                ?? unsupported("this value cannot be worked out", at: expression.offset)
            return .unknown(unknown)
        // A name with a capital, such as `Theme.Spacing`, has been taken for a type's.
        case (.type(let type), .member)
        where type.isExternal && type.members.variables.isEmpty && type.members.functions.isEmpty:
            return expression.keyPath.map { Term(.name($0, offset: expression.offset)).value } ?? value
        case (.text, .name), (.text, .member): return value
        case (.text(.literal(let text)), _):
            ledger.recording { () throws(Diagnostic) in
                try ledger.budget.spend(steps: text.utf8.count / 16)
                try text.checkMarks(at: ledger.position(expression.offset))
            }
            return value
        default: return value
        }
    }

    /// What a variable holds once a statement that is not run may have changed it; `nil` for a value of the request's.
    func spoiled(_ value: AppValue) -> AppValue? {
        switch value {
        case .object, .type, .function, .null: nil
        case .unknown where value.term?.name != nil || value.term?.property != nil || value.term?.call != nil: nil
        default: unsupported("this statement cannot be run, and changes a value that the layout reads").value
        }
    }

    /// Makes a call such as `.systemFont(ofSize: 17)`, whose type is left to the property that takes it.
    func called(_ value: AppValue, at offset: Int) -> AppValue {
        guard case .implicit(let name, let arguments?) = value else { return value }
        return ValueCall(name, arguments, at: offset, terms: self).value
    }

    /// - Parameter offset: Where a fault is reported.
    func computation(of value: AppValue, at offset: Int, depth: Int = 0) throws(Diagnostic) -> Computation {
        let place = ledger.position(offset)
        try ledger.budget.allocate(bytes: 64)
        try ledger.budget.checkNesting(depth, of: "expressions", at: place)
        func list(_ items: [AppValue]) throws(Diagnostic) -> Computation {
            let elements = try items.map { item throws(Diagnostic) in
                try computation(of: item, at: offset, depth: depth + 1)
            }
            return Computation(.operation(.array, elements, offset: place.offset))
        }
        if let term = value.term { return try term.reading.get() }
        switch value {
        case .null: return Computation(.constant(.null))
        case .boolean(let truth): return Computation(.constant(.boolean(truth)))
        case .number(let number) where number.isFinite: return .number(number)
        case .implicit("pi", nil): return Computation(.name("pi", offset: place.offset))
        case .text(.literal(let text)), .implicit(let text, nil), .enumCase(_, let text, _): return .text(text)
        case .implicit(let name, let arguments?):
            let call = ValueCall(name, arguments, at: offset, depth: depth + 1, terms: self)
            return try computation(of: call.value, at: offset, depth: depth + 1)
        case .type(let type) where type.isExternal: return Computation(.name(type.name, offset: place.offset))
        case .array(let items): return try list(items)
        case .tuple(let items): return try list(items.map(\.value))
        case .object, .function: throw .error(.invalidValue, "an object or a closure cannot be a value here", at: place)
        case .oneOf: throw .error(.unsupportedSwift, "this value is set under a condition that is not known", at: place)
        default: throw .error(.unsupportedSwift, "this value cannot be worked out", at: place)
        }
    }

    /// A member of a value that needs the request: more of its key path, or a field of a structure.
    func member(_ name: String, of term: Term) -> Term {
        self.term { () throws(Diagnostic) in
            switch try term.reading.get().kind {
            case .name(let path, let offset):
                try ledger.budget.allocate(bytes: path.utf8.count)
                return Computation(.name("\(path).\(name)", offset: offset))
            case .operation(.object(let fields), let members, _):
                if let index = fields.firstIndex(of: name) { return members[index] }
            default: break
            }
            throw .error(.unknownMember, "unknown member \(quoted(name))", at: ledger.position())
        }
    }
}

extension AppValue {
    /// How it shows in a text, if it is known.
    var knownText: String? { literal ?? number.map { Value.number($0).text } }
}
