import SourceText
import Templates

/// What a selector asks of a view.
struct Subject: Hashable {
    /// As the catalogue names it.
    var className: String?
    /// In camel case.
    var trait: String?
}

/// One block of a stylesheet.
struct Rule {
    let selector: SelectorSyntax
    let subject: Subject
    var matchesSubclasses = false
    var condition: Condition?
    /// Its own and then those that it includes, the winner first.
    var declarations: [Declaration] = []

    var rank: Int {
        switch (subject.className, subject.trait) {
        case (_, nil): condition == nil ? 1 : 4
        case (nil, _): condition == nil ? 2 : 6
        default: condition == nil ? 3 : 5
        }
    }
}

struct Declaration {
    var name: String
    var value: StyleValue
    let isImportant: Bool
    let position: SourcePosition
    /// When it applies; `nil` for always.
    var test: Guard?

    var constraint: StyleConstraint? { if case .constraint(let constraint) = value.kind { constraint } else { nil } }

    /// The declaration, where another guard has to hold too.
    func requiring(_ other: Guard?) -> Declaration {
        var guarded = self
        if let other { guarded.test = test.map { .all([other, $0]) } ?? other }
        return guarded
    }
}

extension Array {
    /// Drops each declaration that an earlier one of the same name beats on every screen.
    func withoutLosers(_ declaration: (Element) -> Declaration) -> Self {
        var settled: Set<String> = []
        return filter { element in
            let declaration = declaration(element)
            // A constraint and a property do not compete.
            let key = declaration.constraint == nil ? declaration.name : " " + declaration.name
            return declaration.test == nil ? settled.insert(key).inserted : !settled.contains(key)
        }
    }
}
