import AppEvaluation
import AppSyntax
import SourceText
import Templates

/// One run of a Lima file: it finds the code that declares the layout, and gives that layout's draft.
struct LimaScript {
    /// What UIKit calls before a screen is first seen, in its order.
    static let lifecycle: [String] = [
        "init", "awakeFromNib", "loadView", "viewDidLoad", "viewWillAppear", "viewIsAppearing", "updateViewConstraints",
        "updateConstraints", "viewWillLayoutSubviews", "layoutSubviews", "viewDidLayoutSubviews",
    ]

    private let compilation: Compilation
    private let ledger: Ledger
    private let views: DeclaredViews
    private let evaluation: Evaluation
    private let script: Script

    init(_ file: SourceFile, compilation: Compilation) throws(Diagnostic) {
        // About what its syntax tree takes.
        try compilation.budget.allocate(bytes: file.bytes.count * 16)
        let tree = SyntaxTree(file, as: .script(nestingLimit: compilation.budget.limits.nesting))
        if let fault = tree.fault { throw fault }
        let index = CodeIndex([tree]) { [catalog = compilation.catalog] in
            catalog.viewClass(named: $0)?.superclass?.name
        }
        self.compilation = compilation
        ledger = Ledger(file: file, budget: compilation.budget)
        views = DeclaredViews(index: index, ledger: ledger, compilation: compilation)
        let terms = Terms(ledger: ledger, compilation: compilation)
        let properties = PropertySetter(views: views, terms: terms, ledger: ledger)
        evaluation = Evaluation(
            index,
            vocabularies: [
                DeclaringVocabulary(views: views, properties: properties, ledger: ledger),
                ValueVocabulary(views: views, terms: terms, ledger: ledger),
            ], models: nil, host: LimaHost(views: views, properties: properties, terms: terms, ledger: ledger))
        script = Script(tree, in: evaluation)
    }

    /// The view of the top level, or else of the first function that makes one.
    /// - Throws: For a limit or a fault of syntax. Other faults go to the compilation.
    func draft() throws(Diagnostic) -> ViewDraft? {
        var firstErrors: [Diagnostic] = []
        evaluation.building(with: views) {
            script.runTopLevel()
            for owner in views.isEmpty ? inSearchOrder(script.owners) : [] where views.isEmpty && ledger.limit == nil {
                if firstErrors.isEmpty { firstErrors = ledger.errors }
                look(in: owner)
            }
        }
        if let fault = evaluation.faults.first ?? ledger.limit { throw fault }
        guard var draft = try views.finishedTree() else {
            compilation.diagnostics.add(contentsOf: firstErrors.isEmpty ? ledger.errors : firstErrors)
            return nil
        }
        compilation.diagnostics.add(contentsOf: ledger.report)
        for axis in Axis.allCases where draft.viewClass.sizesItself(on: axis) {
            let name = FrameAttribute.size(on: axis).name
            guard !draft.attributes.contains(where: { $0.name == name }) else { continue }
            draft.attributes.append(.fillingParent(on: axis, at: draft.position))
        }
        return draft
    }

    /// A screen comes before the helpers and the subclasses of containers that it is made of.
    private func inSearchOrder(_ owners: [Script.Owner]) -> [Script.Owner] {
        let ranks = owners.map { isContainer($0) ? 1 : $0.functions.contains { Self.stage(of: $0) != nil } ? 0 : 2 }
        return owners.indices.sorted { (ranks[$0], $0) < (ranks[$1], $1) }.map { owners[$0] }
    }

    /// Whether it is a subclass of a row or the like, and so is the root itself. A cell's root comes from `setContent`.
    private func isContainer(_ owner: Script.Owner) -> Bool {
        guard let type = owner.type, !type.isExternal, let viewClass = views.viewClass(of: type) else { return false }
        return viewClass.limaRole?.isContainer == true
            && ![.tableViewCell, .tableViewHeaderFooter].contains(viewClass.kind)
    }

    /// Runs a type's functions until one makes a view, and then those that UIKit would call next.
    private func look(in owner: Script.Owner) {
        let object = owner.type.map { evaluation.heap.makeObject($0) } ?? script.main
        object.isOnScreen = true
        if isContainer(owner), let position = owner.type?.position { views.adopt(object, at: position) }
        let functions = owner.functions.sorted { Self.stage(of: $0) ?? .max < Self.stage(of: $1) ?? .max }
        for function in functions {
            ledger.forgetFaults()
            guard var stage = Self.stage(of: function) else {
                let madeView = script.attempt {
                    script.run(function, on: object)
                    return !views.isEmpty
                }
                if madeView || ledger.faults.hasErrors { return }
                continue
            }
            script.run(function, on: object)
            // After a refusal, a helper's view would pass for the screen.
            if views.isEmpty, ledger.faults.hasErrors { return }
            guard !views.isEmpty else { continue }
            for next in functions {
                guard let later = Self.stage(of: next), later > stage else { continue }
                stage = later
                script.run(next, on: object)
            }
            return
        }
    }

    private static func stage(of function: Member<AppSyntax.FunctionDeclaration>) -> Int? {
        lifecycle.firstIndex(of: function.declaration.name)
    }
}
