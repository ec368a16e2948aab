import Checks
import LayoutEngine
import Screens
import SourceText
import Templates

/// A scene as a check sees it: beside what was drawn, and at the sizes that the screen does not decide.
struct DrawnScene {
    private let scene: SceneOutline
    private let program: Program
    /// The scene at its saved size, on the device that it was drawn for.
    private let design: Screen?

    init(_ scene: SceneOutline, program: Program, budget: Budget) {
        self.scene = scene
        self.program = program
        var environment = Environment(width: scene.size.width, height: scene.size.height)
        environment.isSceneSized = true
        if let device = scene.device {
            let isLandscape = scene.size.width > scene.size.height && !scene.keepsHeight
            let traits = device.traits(in: isLandscape ? .landscape : .portrait)
            (environment.scale, environment.idiom) = (device.scale, device.idiom)
            environment.horizontalSizeClass = traits.horizontalSizeClass
            environment.verticalSizeClass = traits.verticalSizeClass
            if !scene.keepsHeight { environment.safeArea = traits.safeArea }
        }
        design = program.layOut(in: environment, includesText: true, budget: budget).tree.map(Screen.init)
    }

    func layOut(in environment: Environment, includesText: Bool, budget: Budget) -> LayoutOutcome {
        var environment = environment
        if scene.keepsHeight { (environment.height, environment.safeArea) = (scene.size.height, .zero) }
        environment.isSceneSized = scene.keepsHeight
        if scene.keepsWidth { environment.width = scene.size.width }
        let held = program.layOut(in: environment, includesText: includesText, budget: budget)
        guard scene.isTableCell, held.conflictCount > 0 else { return held }
        // A cell whose constraints ask for another height gets it from its table.
        environment.height = nil
        let fitted = program.layOut(in: environment, includesText: includesText, budget: budget)
        return fitted.tree != nil && fitted.conflictCount < held.conflictCount ? fitted : held
    }

    /// Tells the rules how the scene was drawn.
    func inform(_ inspection: inout Inspection) {
        (inspection.design, inspection.hasDesignHeight) = (design, scene.keepsHeight)
    }
}

extension LayoutOutcome {
    fileprivate var conflictCount: Int { diagnostics.count { $0.kind == .unsatisfiableLayout } }
}
