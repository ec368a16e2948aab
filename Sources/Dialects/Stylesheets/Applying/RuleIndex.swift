import Templates

/// A declaration that matches a view.
struct Candidate {
    var declaration: Declaration
    let selector: String
    let rank: Int
    /// How many classes lie between the view's and the rule's.
    var distance = 0
    /// Its place among all declarations, the winner first.
    let order: Int

    func beats(_ other: Candidate) -> Bool {
        (-rank, distance, order) < (-other.rank, other.distance, other.order)
    }
}

/// The declarations by class and trait, so that a view meets only those that may win on it.
struct RuleIndex {
    private var exact: [Subject: [Candidate]] = [:]
    private var inherited: [Subject: [Candidate]] = [:]
    private let catalog: Catalog
    let hasTraits: Bool

    init(_ rules: [Rule], catalog: Catalog) {
        self.catalog = catalog
        hasTraits = rules.contains { $0.subject.trait != nil }
        var order = 0
        for rule in rules.reversed() {
            let selector = rule.selector.text
            let candidates = rule.declarations.enumerated().map {
                Candidate(
                    declaration: $1.requiring(rule.condition?.test), selector: selector, rank: rule.rank,
                    order: order + $0)
            }
            order += candidates.count
            exact[rule.subject, default: []] += candidates
            if rule.matchesSubclasses { inherited[rule.subject, default: []] += candidates }
        }
        exact = exact.mapValues { $0.withoutLosers(\.declaration) }
        inherited = inherited.mapValues { $0.withoutLosers(\.declaration) }
    }

    func candidates(for view: ViewDraft, trait: String?) -> [Candidate] {
        var found = trait.flatMap { exact[Subject(trait: $0)] } ?? []
        func add(_ className: String, from table: [Subject: [Candidate]], distance: Int) {
            for trait in trait == nil ? [nil] : [nil, trait] {
                for var candidate in table[Subject(className: className, trait: trait)] ?? [] {
                    candidate.distance = distance
                    found.append(candidate)
                }
            }
        }
        // An undeclared class is a subclass of the one that it is taken for.
        let isDeclared = view.className == view.viewClass.name || catalog.viewClass(named: view.className) != nil
        add(isDeclared ? view.viewClass.name : view.className, from: exact, distance: 0)
        guard !inherited.isEmpty else { return found }
        let ancestors = sequence(first: view.viewClass, next: \.superclass).dropFirst(isDeclared ? 1 : 0)
        for (index, ancestor) in ancestors.enumerated() { add(ancestor.name, from: inherited, distance: index + 1) }
        return found
    }
}
