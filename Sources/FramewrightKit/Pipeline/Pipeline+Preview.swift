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
        let highlights =
            options.showsFindings ? try layout.highlights(on: screen, ignoring: options.ignored, budget: budget) : []
        let answer = try Problem.catching { () throws(Diagnostic) in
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
    fileprivate func highlights(on screen: Screen, ignoring ignored: Set<String>, budget: Budget) throws(Problem)
        -> [Highlight]
    {
        let scene = try Problem.catching { () throws(Diagnostic) in
            try inputs.scenes(budget: budget)
        }?.scene(inputs.scene)
        // The picture fills the screen, as the frames do, but the check may hold a scene at another size.
        let outcome = try SceneVariant(
            program, file: inputs.entry.file.name, scene: scene, values: values, ignoring: ignored, budget: budget
        )
        .inspect(in: environment, as: nil, showing: trial, by: .allButBaseline, against: nil, budget: budget)
        if let fault = outcome.diagnostics.first(where: { $0.kind == .timeLimitExceeded }) { throw Problem([fault]) }
        return outcome.sightings.faulty.compactMap { view, isError in
            (scene == nil ? view : outcome.screen.flatMap { screen.counterpart(of: view, in: $0) }).map {
                Highlight(view: $0, isError: isError)
            }
        }
    }
}
