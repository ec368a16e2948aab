import AppEvaluation
import Expressions
import SourceText
import Vocabularies

/// Every member and call that declares no view. It has the last word, so that the evaluation never guesses: what it does not
/// know is passed over, or refused if it could move a frame.
struct ValueVocabulary: Vocabulary {
    /// What the evaluation's vocabularies for Swift's own types work out exactly.
    private static let exactNames: Set<String> = [
        "count", "isEmpty", "first", "last", "indices", "enumerated", "reversed", "dropFirst", "dropLast", "append",
        "insert", "zip",
        "subscript", "uppercased", "lowercased", "capitalized", "hasPrefix", "hasSuffix", "rounded", "min", "max",
        "abs",
        "floor", "ceil", "round", "Int", "CGFloat", "Double", "Float",
    ]
    /// Those that also take a closure.
    private static let loops: Set<String> = ["forEach", "map"]

    let views: DeclaredViews
    let terms: Terms
    let ledger: Ledger
    private let library: [any Vocabulary] = Vocabularies.standardLibrary

    var speaksOfUnknowns: Bool { true }

    func member(_ name: String, of receiver: AppValue, in evaluation: Evaluation) -> AppValue? {
        if name == "cgColor" { return receiver }
        if let term = receiver.term {
            let member = terms.member(name, of: term)
            member.property = term.property.map { ($0.view, "\($0.path).\(name)") }
            member.call = term.call
            return member.value
        }
        switch receiver {
        case .type(let type): return type.name == "UIColor" ? .implicit(name, nil) : nil
        case .object, .tuple, .unset: return nil
        default:
            for vocabulary in library where Self.exactNames.contains(name) {
                if let value = vocabulary.member(name, of: receiver, in: evaluation) { return value }
            }
            return Term(.failure(.error(.unknownMember, "unknown member \(quoted(name))", at: ledger.position()))).value
        }
    }

    func result(of call: Call, in evaluation: Evaluation) -> AppValue? {
        let name = spelling(of: call)
        if let value = exactResult(of: call, named: name, in: evaluation) { return value }
        // A bare name is first tried as a global function's, and then as a type's or as a method of `self`.
        if call.isGlobal, Builtin(rawValue: name) == nil, terms.compilation.options.functions[name] == nil {
            return nil
        }
        if call.name == "init", let type = evaluation.index.type(of: call.receiver),
            call.typeName == nil || views.isPart(type)
        {
            return nil
        }
        let isFunction = call.isGlobal || call.typeName != nil || call.receiver.term?.name != nil
        let value =
            isFunction
            ? ValueCall(name, call.arguments, at: call.offset, terms: terms).value : passedOver(name, at: call.offset)
        if value.term?.call != nil { judge(call, named: name, in: evaluation) }
        return value
    }

    /// Such as `UIColor`, `UIFont.systemFont` or `track`.
    private func spelling(of call: Call) -> String {
        guard let base = call.typeName ?? call.receiver.term?.name?.path else { return call.name }
        return call.name == "init" ? base : "\(base).\(call.name)"
    }

    private func exactResult(of call: Call, named name: String, in evaluation: Evaluation) -> AppValue? {
        let values = call.arguments.map(\.value)
        if name == "String",
            let text = call.arguments.first?.label == nil && values.count == 1 ? values[0].knownText : nil
        {
            return .text(.literal(text))
        }
        let isOnList = call.receiver.elements != nil
        let isExact =
            name == "String"
            ? call["format"] != nil && values.allSatisfy { $0.knownText != nil }
            : isOnList && Self.loops.contains(name)
                || Self.exactNames.contains(name) && call.function == nil
                    && values.allSatisfy { $0.isKnown || name == "append" && call["contentsOf"] == nil }
        guard isExact, call.receiver.object == nil, call.receiver.term == nil,
            !ledger.isInDoubt || !values.contains(where: { views.first(in: $0) != nil })
        else { return nil }
        for vocabulary in library {
            if let value = vocabulary.result(of: call, in: evaluation) { return value }
        }
        return nil
    }

    private func passedOver(_ name: String, at offset: Int) -> AppValue {
        let term = Term(
            .failure(.error(.unknownFunction, "unknown class or function \(quoted(name))", at: ledger.position(offset)))
        )
        term.call = name
        return term.value
    }

    /// Refuses a call that is not known, if it is handed a view, changes one, or may run a closure that does.
    private func judge(_ call: Call, named name: String, in evaluation: Evaluation) {
        guard !Harmless.isCall(call.name), !Harmless.isCall(name) else { return }
        let path = call.receiver.term?.property?.path ?? (views.first(in: call.receiver) == nil ? nil : call.name)
        if let word = Harmless.layoutWord(in: name) {
            ledger.refuse(through: word)
        } else if let path {
            if !Harmless.isMember(path) { ledger.refuse(through: path) }
        } else if call.arguments.contains(where: { views.first(in: $0.value) != nil }) {
            ledger.refuse(through: name)
        }
        // A method whose result is dropped is there to change its receiver, as `titles.sort()` is.
        if call.offset == ledger.statementOffset, let spoiled = terms.spoiled(call.receiver) {
            call.replaceReceiver?(spoiled)
        }
        for argument in call.arguments where argument.value.isClosure {
            evaluation.perhaps { _ = evaluation.call(argument.value, with: [.anything], like: call) }
        }
    }

    /// A property that no class here declares, such as a controller's `title`.
    func assign(
        _ value: AppValue, to name: String, of object: AppObject, at place: AssignmentSite, in evaluation: Evaluation
    ) -> Bool {
        if views.first(in: value) == nil { ledger.skipStatement() }
        return false
    }
}
