import SourceText
import Templates

/// Views, their attributes, and named numbers.
extension BlockParser {
    /// A word that leads nowhere, and its offset.
    enum Doubt {
        case view(String, Int)
        case attribute(String, Int)
    }

    private static let standardNumbers: [String: Double] = [
        "StandardHorizontalGap": 8, "StandardVerticalGap": 7, "StandardMargin": 20, "StandardControlHeight": 44,
        "UILayoutPriorityRequired": 1000, "UILayoutPriorityDefaultHigh": 750, "UILayoutPriorityDefaultLow": 250,
        "UILayoutPriorityFittingSizeLevel": 50,
    ]

    mutating func operand() throws(Diagnostic) -> LinearForm {
        if case .number(let value) = token.kind {
            advance()
            return LinearForm(.literal(value))
        }
        if isAtViewCall {
            let view = try view()
            try expect(".")
            let start = token.range.lowerBound
            let name = try expectName("an attribute")
            guard let attribute = Self.attribute(named: name) else { throw fault(for: .attribute(name, start)) }
            if take("(") { try expect(")") }
            return LinearForm(.init(view, attribute))
        }

        let start = token.range.lowerBound
        let path = try path("a number, a name or a view")
        let (last, owner) = (path[path.count - 1], Array(path.dropLast()))
        let (view, attribute) = (reference(to: owner), Self.attribute(named: last))
        let own: Doubt =
            view == nil ? .view(Self.name(of: owner), start) : .attribute(last, lastEnd - last.utf8.count)
        let isCall = take("(")
        if isCall { try expect(")") }
        if let view, let attribute { return LinearForm(.init(view, attribute)) }
        if isCall { throw fault(for: owner.isEmpty ? .attribute(last, start) : own) }
        // `card.width` is a key path where there is no such view, as `card.inset` is even where there is one.
        if !owner.isEmpty, view != nil || attribute != nil { doubt = doubt ?? own }
        let name = Self.name(of: path)
        return LinearForm(.name(name, fallback: Self.standardNumbers[name]))
    }

    mutating func view() throws(Diagnostic) -> ViewReference {
        let isCall = isAtViewCall
        if isCall {
            advance()
            advance()
            if take(")") { return .superview }
        }
        let start = token.range.lowerBound
        let path = try path("a view's id")
        guard let view = reference(to: path) else { throw fault(for: .view(Self.name(of: path), start)) }
        if isCall { try expect(")") }
        return view
    }

    func fault(for doubt: Doubt) -> Diagnostic {
        switch doubt {
        case .view(let name, let offset):
            let suggestion = nearest(to: name, among: reader.views.ids)
            return fault(.unknownID, "no view has the id \(quoted(name))", suggestion: suggestion, at: offset)
        case .attribute(let name, let offset):
            let suggestion = nearest(to: name, among: ConstraintAttribute.allCases.map(\.rawValue))
            return fault(.unknownAttribute, "unknown attribute \(quoted(name))", suggestion: suggestion, at: offset)
        }
    }

    private var isAtViewCall: Bool {
        guard token.name == "View" else { return false }
        var ahead = lexer
        return ahead.next().kind == .sign("(")
    }

    private mutating func path(_ what: String) throws(Diagnostic) -> [String] {
        var path = [try expectName(what)]
        while take(".") {
            try checkNesting(path.count)
            path.append(try expectName("a name"))
        }
        return path
    }

    private func reference(to path: [String]) -> ViewReference? {
        if path == ["self"] || path == ["self", "view"] { return .host }
        let name = Self.name(of: path)
        let spellings = name.hasPrefix("_") ? [name, String(name.dropFirst())] : [name]
        return spellings.first { reader.views.view(withID: $0, near: host) != nil }.map(ViewReference.id)
    }

    private static func name(of path: [String]) -> String {
        path.dropFirst(path.count > 1 && path[0] == "self" ? 1 : 0).joined(separator: ".")
    }

    private static func attribute(named name: String) -> ConstraintAttribute? {
        name == "lastBaseline" ? .baseline : ConstraintAttribute(rawValue: name)
    }
}
