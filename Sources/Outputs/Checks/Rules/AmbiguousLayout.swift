import Screens
import SourceText

struct AmbiguousLayout: Rule {
    let name = "ambiguous-layout"
    let severity = Diagnostic.Severity.warning
    let summary = "A view's constraints leave it free to move."

    func inspect(_ inspection: Inspection, texts: TextInventory) -> [Observation] {
        let observations = inspection.diagnostics.filter { $0.kind == .ambiguousLayout }.map { diagnostic in
            let view = inspection.screen.flatMap { screen in
                screen.views.indices.first { screen.node($0).position == diagnostic.position }
            }
            return Observation(view: view, message: diagnostic.message, position: diagnostic.position)
        }
        guard let screen = inspection.screen, screen.isWholeApp else { return observations }
        // An app has many such views that nobody sees move: empty containers, and those that its code goes on to place.
        // And a view moves with the one round it, which is one fault.
        let free = Set(observations.compactMap(\.view))
        return observations.filter { observation in
            guard let view = observation.view else { return true }
            return screen.views[view].isShown && screen.node(view).facts.code?.frameDoubts.isEmpty != false
                && !screen.ancestors(of: view).contains(where: free.contains)
                && (view..<screen.tree.nodes[view].end).contains {
                    screen.text(of: $0) != nil || screen.isControl($0) && screen.views[$0].kind != .searchBar
                }
        }
    }
}
