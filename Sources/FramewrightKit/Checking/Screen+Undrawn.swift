import Expressions
import LayoutEngine
import Screens
import SourceText
import Templates

extension Screen {
    /// What stands in for the drawing of a scene that is built in code: an ordinary phone, with one letter for each text.
    /// A view that overhangs or covers another even there is meant to, and no text is to blame.
    init?(undrawn program: Program, budget: Budget) {
        guard let device = Catalog.standard.device(named: Device.defaultName) else { return nil }
        let traits = device.traits(in: .portrait)
        var environment = Environment(width: device.size.width, height: device.size.height)
        (environment.scale, environment.idiom, environment.safeArea) = (device.scale, device.idiom, traits.safeArea)
        environment.horizontalSizeClass = traits.horizontalSizeClass
        environment.verticalSizeClass = traits.verticalSizeClass
        for text in program.template.nodes.compactMap(\.facts.code).flatMap(\.texts.values) {
            environment.constants[text.input] =
                text.style.map { .attributedText(AttributedText(runs: [.init("x", style: $0)])) } ?? .string("x")
        }
        guard let tree = program.layOut(in: environment, includesText: true, budget: budget).tree else { return nil }
        self.init(tree)
    }
}
