import Templates

/// Every constraint that has been made, installed or not. Variables and messages refer to them by index.
struct ConstraintStore {
    private struct Entry {
        var draft: ConstraintDraft
        let host: Int
        var isInstalled = false
    }

    private var entries: [Entry] = []
    private var byIdentifier: [String: [Int]] = [:]
    private var byView: [Int: [Int]] = [:]
    private var nextOrder = 0

    /// Starts with the constraints that the views already have.
    init(views: ViewIndex) {
        for (host, draft) in views.constraints {
            entries[add(draft, host: host, views: views)].isInstalled = true
            nextOrder = max(nextOrder, draft.order + 1)
        }
    }

    mutating func add(_ draft: ConstraintDraft, host: Int, views: ViewIndex) -> Int {
        let index = entries.count
        entries.append(Entry(draft: draft, host: host))
        guard !draft.isImplicit else { return index }
        if let identifier = draft.identifier { byIdentifier[identifier, default: []].append(index) }
        let (first, second) = (draft.first.view, (draft.second ?? draft.first).view)
        for view in Set([views.view(first, beside: second, host: host), views.view(second, beside: first, host: host)])
        {
            if let view { byView[view, default: []].append(index) }
        }
        return index
    }

    mutating func install(_ constraints: [Int]) {
        for index in constraints where !entries[index].isInstalled {
            (entries[index].isInstalled, entries[index].draft.order) = (true, nextOrder)
            nextOrder += 1
        }
    }

    mutating func remove(_ constraints: [Int]) {
        for index in constraints { entries[index].isInstalled = false }
    }

    /// Removes the constraints that have these identifiers, or are in groups inside them.
    /// - Returns: The names that matched.
    mutating func remove(groups names: Set<String>) -> Set<String> {
        let lengths = Set(names.map(\.utf8.count))
        var matched: Set<String> = []
        for (identifier, constraints) in byIdentifier where constraints.contains(where: { entries[$0].isInstalled }) {
            let bytes = Array(identifier.utf8)
            let ends = (bytes.indices.filter { bytes[$0] == UInt8(ascii: ".") } + [bytes.count]).filter(
                lengths.contains)
            let groups = ends.map { String(decoding: bytes[..<$0], as: UTF8.self) }.filter(names.contains)
            if !groups.isEmpty { remove(constraints) }
            matched.formUnion(groups)
        }
        return matched
    }

    var identifiers: some Sequence<String> { byIdentifier.keys }

    func constraints(withID identifier: String) -> [Int] { byIdentifier[identifier] ?? [] }
    func constraints(naming view: Int) -> [Int] { byView[view] ?? [] }

    /// Those of some constraints that are installed, in order of installation.
    func installed(among constraints: [Int]) -> [Int] {
        constraints.filter { entries[$0].isInstalled }.sorted { entries[$0].draft.order < entries[$1].draft.order }
    }

    var installedByHost: [Int: [ConstraintDraft]] {
        entries.reduce(into: [:]) { if $1.isInstalled { $0[$1.host, default: []].append($1.draft) } }
    }
}
