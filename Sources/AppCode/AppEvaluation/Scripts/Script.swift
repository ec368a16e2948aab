import AppSyntax

/// The ways into a script: its top level, and the functions that nothing in it need call.
package struct Script {
    /// The functions of one type, with those of its extensions, or the global ones.
    package struct Owner {
        /// `nil` for the global functions.
        package let type: AppType?
        /// In the order of the source.
        package let functions: [Member<FunctionDeclaration>]
    }

    private let tree: SyntaxTree
    private let evaluation: Evaluation
    /// What `self` is outside any type. It takes the names that the script sets and does not declare.
    package let main: AppObject

    package init(_ tree: SyntaxTree, in evaluation: Evaluation) {
        self.tree = tree
        self.evaluation = evaluation
        main = evaluation.heap.makeObject(evaluation.index.external("#script"))
        main.isOnScreen = true
    }

    private var site: Site { Site(file: tree.file, language: .swift, type: nil) }

    package func runTopLevel() {
        let surroundings = Surroundings(site: site, receiver: .object(main), variables: Variables())
        evaluation.topLevel = surroundings
        Statements.run(topLevel: tree.statements, in: surroundings, evaluation)
    }

    /// In the order of their first functions.
    package var owners: [Owner] {
        let index = evaluation.index
        var types = index.types(implementedIn: tree.file.name)
        types += tree.declarations.types.compactMap { index.type($0.name, at: site) }.filter(\.isExternal)
        var seen: Set<ObjectIdentifier> = []
        let all = [nil] + types.filter { seen.insert(ObjectIdentifier($0)).inserted }
        return all.map { type in
            let own = tree.declarations.functions.map { Member(declaration: $0, site: site) }
            let functions = (type?.members.functions.values.flatMap(\.self) ?? own).filter {
                $0.declaration.body != nil
            }
            return Owner(type: type, functions: functions.sorted { $0.start < $1.start })
        }.filter { !$0.functions.isEmpty }.sorted { $0.functions[0].start < $1.functions[0].start }
    }

    /// Runs a function with its default arguments, and nothing known of the others.
    package func run(_ function: Member<FunctionDeclaration>, on receiver: AppObject) {
        evaluation.run(function, on: receiver) { $0.defaultValue == nil ? nil : .unset }
    }

    /// Takes back what some work has changed, unless it gives `true`.
    package func attempt(_ work: () -> Bool) -> Bool {
        let mark = evaluation.heap.mark
        if work() { return true }
        evaluation.heap.undo(to: mark)
        return false
    }
}

extension Member<FunctionDeclaration> {
    fileprivate var start: Int { declaration.body?.range.lowerBound ?? 0 }
}
