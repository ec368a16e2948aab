import SourceText

struct AmbiguousLayout: Rule {
    let name = "ambiguous-layout"
    let severity = Diagnostic.Severity.warning
    let summary = "A view's constraints leave it free to move."

    func inspect(_ inspection: Inspection, texts: TextInventory) -> [Observation] {
        inspection.diagnostics.filter { $0.kind == .ambiguousLayout }.map { diagnostic in
            let view = inspection.screen.flatMap { screen in
                screen.views.indices.first { screen.node($0).position == diagnostic.position }
            }
            return Observation(view: view, message: diagnostic.message, position: diagnostic.position)
        }
    }
}
