import Documents
import Expressions
import SourceText
import Templates

/// A stylesheet's rules as JSON, for one screen. The engine works their values out, as the custom keys of one view.
package struct RuleListing {
    /// A view whose properties are the values that are still to be worked out.
    package private(set) var view: ViewDraft

    private let sheet: Stylesheet
    private let traits: Traits
    /// Each rule's declarations that count on this screen.
    private let winners: [[Declaration]]

    package init(_ sheet: Stylesheet, for traits: Traits) throws(Diagnostic) {
        guard let plain = sheet.compilation.catalog.viewClass(named: "UIView") else {
            throw .error(.unknownClass, "the catalogue has no UIView", at: nil)
        }
        self.sheet = sheet
        self.traits = traits
        view = ViewDraft(className: plain.name, viewClass: plain, position: nil)
        winners = sheet.rules.map { rule in
            var seen: Set<String> = []
            return rule.declarations.filter { $0.test?.holds(for: traits) != false && seen.insert($0.name).inserted }
        }
        for position in sheet.rules.lazy.map(\.selector.position) {
            try sheet.compilation.budget.allocate(bytes: 512 + position.file.name.utf8.count, at: position)
        }
        for (name, value, position) in sheet.variables + winners.joined().map({ ($0.name, $0.value, $0.position) }) {
            try sheet.compilation.budget.allocate(bytes: value.byteCount + name.utf8.count, at: position)
            guard value.constant == nil else { continue }
            let origin = AttributeOrigin.formula(value.formula(percentOf: nil), from: position)
            view.attributes.append(.init(name: name, origin: origin, use: .customKey))
        }
    }

    /// - Parameters:
    ///   - values: The properties of `view`, in order.
    ///   - entry: The file whose rules need not name it.
    package func members(given values: [Value], entry: SourceFile) -> [String: JSONValue] {
        var (rest, lines) = (values[...], LineTable())
        func json(_ value: StyleValue) -> JSONValue { (value.constant ?? rest.popFirst())?.json ?? .null }
        let variables = Dictionary(sheet.variables.map { ($0.name, json($0.value)) }) { $1 }
        let rules = zip(sheet.rules, winners).map { rule, declarations in
            let (subject, position) = (rule.subject, rule.selector.position)
            var members: [String: JSONValue] = [
                "selector": .string(rule.selector.text), "rank": .number(Double(rule.rank)),
                "subclasses": .boolean(rule.matchesSubclasses), "line": .number(Double(lines[position].line)),
                "active": .boolean(rule.condition?.test?.holds(for: traits) ?? true),
            ]
            members["class"] = subject.className.map(JSONValue.string) ?? .null
            members["trait"] = (subject.trait == nil ? nil : rule.selector.names.last).map(JSONValue.string) ?? .null
            members["condition"] = rule.condition.map { .string($0.text) } ?? .null
            members["properties"] = .object(Dictionary(declarations.map { ($0.name, json($0.value)) }) { $1 })
            members["important"] = .array(declarations.filter(\.isImportant).map(\.name).sorted().map(JSONValue.string))
            if position.file !== entry { members["file"] = .string(position.file.name) }
            return JSONValue.object(members)
        }
        return ["variables": .object(variables), "rules": .array(rules)]
    }
}
