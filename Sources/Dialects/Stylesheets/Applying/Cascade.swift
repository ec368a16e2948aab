import SourceText
import Templates

/// Walks one tree of drafts, and finds the declarations that reach each view.
struct Cascade {
    private let index: RuleIndex
    private let styler: ViewStyler
    private let compilation: Compilation
    /// Views are numbered parents first, so a view's descendants are those between it and its end.
    private var ends: [Int] = []
    private var viewsByID: [String: [(number: Int, id: String)]] = [:]
    /// What ancestors' key paths say of views that are still to come.
    private var forwarded: [Int: [Candidate]] = [:]

    static func style(_ root: inout ViewDraft, by index: RuleIndex, hasFrameAttributes: Bool, compilation: Compilation)
        throws(Diagnostic)
    {
        let styler = ViewStyler(
            hasFrameAttributes: hasFrameAttributes, compilation: compilation,
            spelling: SpellingCheck(compilation: compilation))
        var cascade = Cascade(index: index, styler: styler, compilation: compilation)
        cascade.number(root)
        try cascade.style(&root, number: 0)
    }

    private mutating func number(_ view: ViewDraft) {
        let own = ends.count
        ends.append(0)
        if let id = view.id { viewsByID[id.camelCased, default: []].append((own, id)) }
        for child in view.children { number(child) }
        ends[own] = ends.count
    }

    private func descendant(_ id: some StringProtocol, of ancestor: Int) -> (number: Int, id: String)? {
        var rest = (viewsByID[String(id)] ?? [])[...]
        while rest.count > 1 {
            let middle = rest.startIndex + (rest.count - 1) / 2
            rest = rest[middle].number > ancestor ? rest[...middle] : rest[(middle + 1)...]
        }
        return rest.first { $0.number > ancestor && $0.number < ends[ancestor] }
    }

    private mutating func style(_ view: inout ViewDraft, number: Int) throws(Diagnostic) {
        let candidates =
            index.candidates(for: view, trait: trait(of: view)) + (forwarded.removeValue(forKey: number) ?? [])
        var (properties, constraints): ([Candidate], [Candidate]) = ([], [])
        for var candidate in candidates.sorted(by: { $0.beats($1) }) {
            let name = candidate.declaration.name
            try compilation.budget.allocate(
                bytes: candidate.declaration.value.byteCount + name.utf8.count, at: candidate.declaration.position)
            if let dot = name.firstIndex(of: "."), let target = descendant(name[..<dot], of: number) {
                candidate.declaration.name = String(name[dot...].dropFirst())
                forwarded[target.number, default: []].append(candidate)
            } else if candidate.declaration.constraint == nil {
                properties.append(candidate)
            } else {
                constraints.append(candidate)
            }
        }
        try styler.apply(properties, to: &view)
        try install(constraints.withoutLosers(\.declaration).map(\.declaration), on: &view, number: number)

        var next = number + 1
        for child in view.children.indices {
            try style(&view.children[child], number: next)
            next = ends[next]
        }
    }

    private func trait(of view: ViewDraft) -> String? {
        guard index.hasTraits, let origin = view.attributes.last(where: { $0.name == "trait" })?.origin else {
            return nil
        }
        let words = origin.text.split(whereSeparator: \.isWhitespace)
        if words.count <= 1, !origin.text.contains("{") { return words.first?.camelCased }
        compilation.report(.error(.invalidTrait, "'trait' takes one name, written out", at: origin.position))
        return nil
    }

    /// Each applies where none before it of the same name does.
    private func install(_ declarations: [Declaration], on view: inout ViewDraft, number: Int) throws(Diagnostic) {
        var rivals: [String: [Guard]] = [:]
        var installed: [[ConstraintDraft]] = []
        for declaration in declarations {
            let earlier = rivals[declaration.name] ?? []
            try compilation.budget.allocate(bytes: earlier.count * 64, at: declaration.position)
            let test = declaration.requiring(earlier.isEmpty ? nil : .not(.any(earlier))).test
            if let own = declaration.test { rivals[declaration.name] = earlier + [own] }
            var drafts: [ConstraintDraft] = []
            for var draft in declaration.constraint?.drafts ?? [] {
                (draft.position, draft.condition, draft.order) = (declaration.position, test, .max)
                let views = [draft.first.view, draft.second?.view].compactMap { $0 }
                let found = views.compactMap { resolve($0, in: number, for: declaration) }
                guard found.count == views.count else { continue }
                draft.first.view = found[0]
                if found.count > 1 { draft.second?.view = found[1] }
                // A constraint that names no descendant can only be meant to move the view itself.
                if views.contains(.host), !views.contains(where: { if case .id = $0 { true } else { false } }) {
                    view.isSolved = true
                }
                drafts.append(draft)
            }
            installed.append(drafts)
        }
        view.constraints += installed.reversed().joined()
    }

    private func resolve(_ view: ViewReference, in host: Int, for declaration: Declaration) -> ViewReference? {
        guard case .id(let id) = view else { return view }
        if let found = descendant(id, of: host) { return .id(found.id) }
        let message =
            "in \(quoted(declaration.name)): a view that the rule matches has no descendant with the id \(quoted(id))"
        compilation.report(.error(.unknownID, message, at: declaration.position))
        return nil
    }
}
