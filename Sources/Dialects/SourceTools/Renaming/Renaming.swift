import Documents
import LayoutXML
import SourceText

/// Puts one name in place of another in several files at once, or in none if a layout would no longer mean what it did.
package final class Renaming {
    private let old: String
    private let new: String
    private let budget: () -> Budget
    private var faults = DiagnosticList()

    /// - Parameter budget: Gives the budget for one step of the work on one file.
    package init(from old: String, to new: String, budget: @escaping () -> Budget) {
        self.old = old
        self.new = new
        self.budget = budget
    }

    /// The files that change, by name, in the standard format.
    /// - Parameters:
    ///   - others: Layouts that cannot be changed, but may take in the files or be taken in by them.
    ///   - knowsAllLayouts: Whether no further layout exists that could set one of the files' parameters.
    package func apply(to files: [SourceFile], beside others: [SourceFile], knowsAllLayouts: Bool) throws(ToolFailure)
        -> [String: String]
    {
        faults = DiagnosticList()
        do {
            let texts = try rewrite(files, beside: others, knowsAllLayouts: knowsAllLayouts)
            if !faults.hasErrors { return texts }
        } catch {
            faults.add(error)
        }
        throw ToolFailure(diagnostics: faults.inSourceOrder)
    }

    private func rewrite(_ files: [SourceFile], beside others: [SourceFile], knowsAllLayouts: Bool) throws(Diagnostic)
        -> [String: String]
    {
        guard !old.isEmpty, !new.isEmpty else { throw .error(.invalidName, "a name cannot be empty", at: nil) }
        let own = try files.map { file throws(Diagnostic) in try XMLTree.parse(file, budget: budget()) }
            .filter { Likeness(of: $0) != .otherXML }
        guard old != new else { return [:] }
        let isDeclared = own.contains { declaration(in: $0) != nil }
        let trees = own + (try parse(others, failsOnFaults: isDeclared))
        let graph = ImportGraph(trees)
        let screens = try trees.map { tree throws(Diagnostic) in
            let screen = graph.screen(of: tree.root)
            try budget().allocate(bytes: screen.count * 256)
            return screen
        }

        let declaring = Set(trees.filter { declaration(in: $0) != nil }.map(\.fileName))
        let sharing = screens.filter { $0.contains(where: declaring.contains) }
        let (seeingDeclaration, writable) = (Set(sharing.joined()), Set(own.map(\.fileName)))
        let holders = try parameterHolders(in: trees, graph: graph)
        let holderIdentities = Set(holders.map(ObjectIdentifier.init))
        var renamers: [String: FileRenamer] = [:]
        for tree in trees {
            let reader = ExpressionReader(budget: budget())
            let renamer = try FileRenamer(
                from: old, to: new, root: tree.root, graph: graph,
                isDeclared: seeingDeclaration.contains(tree.fileName),
                parameterHolders: holderIdentities, reader: reader)
            renamers[tree.fileName] = renamer
            if writable.contains(tree.fileName), mentionsOldName(tree.root.position.file) {
                faults.add(contentsOf: reader.faults.inSourceOrder)
            }
        }

        for screen in screens
        where screen.contains(where: { writable.contains($0) && renamers[$0]?.changesSymbol == true }) {
            if let namesake = screen.lazy.compactMap({ renamers[$0]?.namesake }).first {
                faults.add(.error(.invalidName, "\(quoted(new)) is in use on this screen already", at: namesake))
            }
            guard screen.contains(where: declaring.contains) else { continue }
            for tree in trees where screen.contains(tree.fileName) && !writable.contains(tree.fileName) {
                guard let offset = renamers[tree.fileName]?.edits.firstOffset else { continue }
                refuse(
                    "this file shares it, and is not among those to change",
                    at: tree.root.position.file.position(offset))
            }
        }
        if !knowsAllLayouts, !holders.contains(where: { $0[old] != nil }),
            let parameter = own.compactMap(declaration).first(where: { TagKind(name: $0.name) == .parameter })
        {
            refuse("this parameter is set in another file, which would have to change too", at: parameter.position)
        }
        return faults.hasErrors ? [:] : try format(own, with: renamers.mapValues(\.edits))
    }

    private func format(_ trees: [XMLTree], with edits: [String: Edits]) throws(Diagnostic) -> [String: String] {
        var texts: [String: String] = [:]
        for tree in trees {
            guard let edits = edits[tree.fileName], edits.firstOffset != nil else { continue }
            let reader = ExpressionReader(budget: budget())
            var formatter = Formatter(reader: reader, edits: edits)
            texts[tree.fileName] = try formatter.text(of: tree)
            faults.add(contentsOf: reader.faults.inSourceOrder)
        }
        return texts
    }

    /// - Parameter failsOnFaults: Whether it matters that a malformed file may share the name, unseen.
    private func parse(_ files: [SourceFile], failsOnFaults: Bool) throws(Diagnostic) -> [XMLTree] {
        var trees: [XMLTree] = []
        for file in files {
            do {
                trees.append(try XMLTree.parse(file, budget: budget()))
            } catch {
                if error.isForLimit || failsOnFaults && mentionsOldName(file) { throw error }
            }
        }
        return trees
    }

    private func mentionsOldName(_ file: SourceFile) -> Bool {
        // The standard format writes a letter beyond ASCII as a reference, which a search for its bytes would miss.
        !old.allSatisfy(\.isASCII) || file.bytes.contains(old.utf8)
    }

    /// The first macro, parameter or loop that has the old name.
    private func declaration(in tree: XMLTree) -> XMLTag? {
        var found: XMLTag?
        tree.root.forEachElement { tag in
            let names =
                [.macro, .parameter].contains(TagKind(name: tag.name))
                ? tag.attributes.filter { $0.name == "name" } : tag.loopVariables
            if found == nil, names.contains(where: { $0.value == old }) { found = tag }
        }
        return found
    }

    /// The elements that have a parameter of the old name, whichever of the files that merge there declares it.
    private func parameterHolders(in trees: [XMLTree], graph: ImportGraph) throws(Diagnostic) -> [XMLTag] {
        var holders: [ObjectIdentifier: XMLTag] = [:]
        for tree in trees {
            var views: [XMLTag] = []
            tree.root.forEachElement { if TagKind(name: $0.name) == .view { views.append($0) } }
            let budget = budget()
            for view in views {
                let scope = ElementScope(of: view, in: graph)
                try budget.spend(steps: scope.tags.reduce(0) { $0 + $1.attributes.count + $1.content.count })
                for tag in scope.tags where scope.parameters.contains(old) { holders[ObjectIdentifier(tag)] = tag }
            }
        }
        return Array(holders.values)
    }

    private func refuse(_ reason: String, at position: SourcePosition) {
        faults.add(.error(.incompleteRename, "\(quoted(old)) was not renamed: \(reason)", at: position))
    }
}

extension XMLTree {
    fileprivate var fileName: String { root.position.file.name }
}
