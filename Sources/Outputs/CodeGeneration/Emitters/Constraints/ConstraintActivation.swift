/// How a constraint comes into force. That is written for all of a class's constraints together.
enum ConstraintActivation {
    /// In the one list that setting up activates.
    case always(Code)
    /// It comes and goes with state, traits or the window's size.
    case switched(Code, isActive: Code)

    private typealias Change = (test: Code, statement: Statement)

    static func contributions(for activations: [ConstraintActivation]) -> [Contribution] {
        var fixed: [Code] = []
        var removals: [Change] = []
        var additions: [Change] = []
        for activation in activations {
            switch activation {
            case .always(let constraint): fixed.append(constraint)
            case .switched(let constraint, let isActive):
                removals.append((isActive.negated, .assign(constraint["isActive"], .boolean(false))))
                additions.append((isActive, .assign(constraint["isActive"], .boolean(true))))
            }
        }
        // A constraint goes before its replacement comes, since UIKit would break one of the two. With one test and
        // its opposite, only one block runs, so each can hold both its removals and its additions.
        let changes = removals + additions
        let isOneChoice = Set(changes.map(\.test)).count <= 2
        let switches = isOneChoice ? blocks(of: changes) : blocks(of: removals) + blocks(of: additions)
        // All go in one method, so that their order holds.
        let needsLayout = changes.contains { $0.test.stage == .layout }
        return [
            .statements(fixed.isEmpty ? [] : [.gap, .activate(fixed)], in: .attributes),
            .statements(switches, in: needsLayout ? .layout : .updates),
        ]
    }

    /// One `if` for each test, in the order in which the tests first appear.
    private static func blocks(of changes: [Change]) -> [Statement] {
        var groups = Dictionary(grouping: changes, by: \.test)
        return changes.compactMap { change in
            groups.removeValue(forKey: change.test).map { .when(change.test, $0.map(\.statement)) }
        }
    }
}
