/// Every variable of a program. Scopes lie on a stack, so a loop reuses its own; those that a closure holds stay.
struct Variables {
    /// The scope round all others.
    static let global = 0

    private struct LexicalScope {
        let parent: Int
        /// How many bindings there were before it.
        let start: Int
        /// Its newest binding, or -1.
        var last = -1
        var count = 0
    }

    private struct Binding {
        let name: Int
        var value: Datum
        /// The one before it in its scope, or -1.
        let previous: Int
    }

    private struct Key: Hashable {
        let scope: Int
        let name: Int
    }

    /// A scope with more bindings is looked up by hash.
    private static let longestSearch = 8

    private var scopes = [LexicalScope(parent: -1, start: 0)]
    private var bindings: [Binding] = []
    private var hashed: [Key: Int] = [:]
    /// For each symbol, its global binding, or -1.
    private var globals: [Int] = []
    /// The newest scope that a closure holds, and the newest that must stay for any reason.
    private var captured = global
    private var kept = global
    /// The global variables that have been given a layout since `takeLayouts` was last called.
    private var globalLayouts: [Int] = []
    /// How many scopes and bindings have been looked at, for the budget.
    var work = 0

    var byteCount: Int { (scopes.count + bindings.count + hashed.count) * 32 + globalLayouts.count * 8 }

    /// Makes a scope, in the place of those after `live` that nothing holds.
    mutating func open(in parent: Int, live: Int) -> Int {
        release(after: max(live, parent))
        scopes.append(LexicalScope(parent: parent, start: bindings.count))
        return scopes.count - 1
    }

    private mutating func release(after live: Int) {
        let count = max(live, kept) + 1
        guard count < scopes.count else { return }
        bindings.removeLast(bindings.count - scopes[count].start)
        scopes.removeLast(scopes.count - count)
    }

    mutating func capture(_ scope: Int) {
        (captured, kept) = (max(captured, scope), max(kept, scope))
    }

    func mayBeCaptured(_ scope: Int) -> Bool { scope <= captured }

    /// Binds a name in the scope that is running.
    mutating func define(_ name: Symbol, as value: Datum, in scope: Int) {
        if let known = find(name.index, in: scope) { return store(value, at: known, in: scope) }
        release(after: scope)
        bindings.append(Binding(name: name.index, value: value, previous: scopes[scope].last))
        let index = bindings.count - 1
        scopes[scope].last = index
        scopes[scope].count += 1
        store(value, at: index, in: scope)
        if scope == Self.global {
            globals += repeatElement(-1, count: max(0, name.index + 1 - globals.count))
            globals[name.index] = index
        } else if scopes[scope].count > Self.longestSearch {
            kept = max(kept, scope)
            for index in scopes[scope].count == Self.longestSearch + 1 ? indexes(in: scope) : [index] {
                hashed[Key(scope: scope, name: bindings[index].name)] = index
            }
        }
    }

    mutating func value(of name: Symbol, in scope: Int) -> Datum? {
        guard let (index, _) = resolve(name, from: scope) else { return nil }
        return bindings[index].value
    }

    /// - Returns: Whether there is such a variable.
    mutating func assign(_ value: Datum, to name: Symbol, in scope: Int) -> Bool {
        guard let (index, owner) = resolve(name, from: scope) else { return false }
        store(value, at: index, in: owner)
        return true
    }

    private mutating func store(_ value: Datum, at index: Int, in scope: Int) {
        bindings[index].value = value
        if scope == Self.global, case .layout = value { globalLayouts.append(index) }
    }

    private mutating func resolve(_ name: Symbol, from innermost: Int) -> (index: Int, scope: Int)? {
        var scope = innermost
        while scope >= 0 {
            if let index = find(name.index, in: scope) { return (index, scope) }
            scope = scopes[scope].parent
            work += 1
        }
        return nil
    }

    private func find(_ name: Int, in scope: Int) -> Int? {
        if scope == Self.global { return name < globals.count && globals[name] >= 0 ? globals[name] : nil }
        if scopes[scope].count > Self.longestSearch { return hashed[Key(scope: scope, name: name)] }
        var index = scopes[scope].last
        while index >= 0, bindings[index].name != name { index = bindings[index].previous }
        return index < 0 ? nil : index
    }

    /// A scope's bindings, newest first.
    private func indexes(in scope: Int) -> [Int] {
        Array(sequence(first: scopes[scope].last) { bindings[$0].previous }.prefix(scopes[scope].count))
    }

    private func localIndexes(from innermost: Int) -> [Int] {
        sequence(first: innermost) { scopes[$0].parent }.prefix { $0 != Self.global }.flatMap(indexes)
    }

    /// The names that can be read in a scope.
    func names(in scope: Int) -> [Symbol] {
        (localIndexes(from: scope) + indexes(in: Self.global)).map { Symbol(index: bindings[$0].name) }
    }

    /// The variables of a scope that hold layouts, outermost first. A global one is given once for each assignment.
    mutating func takeLayouts(in scope: Int) -> [(name: Symbol, layout: Int)] {
        let indexes = globalLayouts + localIndexes(from: scope).reversed()
        globalLayouts = []
        work += indexes.count
        return indexes.compactMap { index in
            if case .layout(let layout) = bindings[index].value {
                (Symbol(index: bindings[index].name), layout)
            } else {
                nil
            }
        }
    }
}
