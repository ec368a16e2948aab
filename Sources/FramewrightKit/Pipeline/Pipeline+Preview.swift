import Checks
import LayoutEngine
import Previews
import Screens
import SourceText
import Templates

extension Pipeline {
    func preview(_ fields: Fields, _ options: PreviewOptions) throws(Problem) -> Answer {
        let budget = Budget(limits)
        let layout = try layOut(fields, includesText: true, budget: budget)
        let screen = Screen(layout.tree)
        let answer = try Problem.catching { () throws(Diagnostic) in
            let highlights =
                options.showsFindings
                ? try layout.highlights(on: screen, ignoring: options.ignored, budget: budget) : []
            let picture = Painter.picture(of: screen, highlights: highlights, typesetter: layout.values.typesetter)
            switch options.format {
            case .png: return Answer(try picture.png(budget: budget), as: "image/png")
            case .svg: return Answer(Array(picture.svg().utf8), as: "image/svg+xml")
            }
        }
        try limits.checkResponse(bytes: answer.body.count)
        return answer
    }
}

extension Pipeline.Success {
    /// The views that a check finds at fault.
    fileprivate func highlights(on screen: Screen, ignoring ignored: Set<String>, budget: Budget) throws(Diagnostic)
        -> [Highlight]
    {
        let texts = try TextInventory(of: program.template, file: "", knowing: values.knowledge, budget: budget)
        var inspector = Inspector(file: "", scene: nil, ignoring: ignored, texts: texts)
        func inspection(of screen: Screen?, _ diagnostics: [Diagnostic]) -> Inspection {
            Inspection(
                screen: screen, diagnostics: diagnostics, strings: environment.strings, typesetter: values.typesetter,
                budget: budget)
        }
        guard let scene = try inputs.entry.frontend.scenes(in: inputs.entry.file, budget: budget)?.scene(inputs.scene)
        else {
            return try inspector.inspect(inspection(of: screen, warnings), in: nil).map(Highlight.init)
        }
        // The picture fills the screen, as the frames do, but the check may hold the scene at another size.
        let drawn = DrawnScene(scene, program: program, budget: budget)
        let outcome = drawn.layOut(in: environment, includesText: true, budget: budget)
        if let fault = outcome.diagnostics.first(where: { $0.kind == .timeLimitExceeded }) { throw fault }
        let checked = outcome.tree.map(Screen.init)
        var held = inspection(of: checked, outcome.diagnostics)
        drawn.inform(&held)
        return try inspector.inspect(held, in: nil).compactMap { view, isError in
            checked.flatMap { screen.counterpart(of: view, in: $0) }.map { Highlight(view: $0, isError: isError) }
        }
    }
}
