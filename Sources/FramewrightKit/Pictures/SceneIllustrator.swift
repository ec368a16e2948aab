import AppTexts
import Checks
import LayoutEngine
import Previews
import Screens
import SourceText
import Templates

/// Draws the pictures that one scene adds to an HTML report.
final class SceneIllustrator {
    /// The most pictures that give a finding its first, and the most that show it in further languages.
    private static let firstLimit: Int = 12
    private static let extraLimit: Int = 24

    /// Which screen in the source language a translated one is held against.
    private struct Occasion: Hashable {
        let setup: Setup
        let round: Int
    }

    private let file: String
    private let values: AppValues
    private let idPrefix: String
    private var firstCount: Int = 0
    private var extraCount: Int = 0
    private var drawingCount: Int = 0
    private var sources: [Occasion: Illustration.Comparison] = [:]

    init(file: String, scene: String?, values: AppValues) {
        self.file = file
        self.values = values
        idPrefix = "p" + ContentHash(of: Array("\(file) \(scene ?? "")".utf8)).hex.prefix(8)
    }

    /// Counts one more picture, if there is room for it.
    func takesPicture(isExtra: Bool) -> Bool {
        if isExtra { extraCount += 1 } else { firstCount += 1 }
        return isExtra ? extraCount <= Self.extraLimit : firstCount <= Self.firstLimit
    }

    /// A screen beside the frames that a baseline has for it.
    func screens(_ screen: Screen, beside earlier: Inspection.EarlierFrames?) -> Illustration.Screens {
        var comparison: Illustration.Comparison?
        if case .recorded(let root, _)? = earlier {
            comparison = .baseline(
                Illustration.Drawing(Picture(framesOf: root, size: screen.tree.viewport), id: newID()))
        }
        return Illustration.Screens(screen: screen, drawing: drawing(of: screen), comparison: comparison)
    }

    /// A screen beside the same one in the source language.
    /// - Parameter round: Which of the trials of its texts the screen shows.
    func screens(
        _ screen: Screen, of variant: SceneVariant, in setup: Setup, round: Int, beside source: Environment?,
        budget: Budget
    ) -> Illustration.Screens {
        let occasion: Occasion = Occasion(setup: setup.inAnyLocale, round: round)
        if let source, sources[occasion] == nil {
            let trials: [TextTrial] = variant.trials.ofKnownTexts(
                by: values.renderer(for: file, in: source), drawn: source.strings, width: values.width)
            let trial: TextTrial? = trials.dropFirst(round).first ?? trials.first
            sources[occasion] = variant.screen(in: source, showing: trial, budget: budget).map {
                .source(locale: source.locale, $0, drawing(of: $0))
            }
        }
        return Illustration.Screens(
            screen: screen, drawing: drawing(of: screen), comparison: source == nil ? nil : sources[occasion])
    }

    private func drawing(of screen: Screen) -> Illustration.Drawing { values.artist.drawing(of: screen, id: newID()) }

    private func newID() -> String {
        drawingCount += 1
        return "\(idPrefix)-\(drawingCount)"
    }
}
