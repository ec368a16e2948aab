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
        let revealed: Int?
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
    func screens(_ screen: Screen, with sightings: Sightings, beside earlier: Inspection.EarlierFrames?)
        -> Illustration.Screens
    {
        let after: Illustration.Drawing = drawing(of: screen, revealing: lowestView(of: sightings, on: screen))
        var comparison: Illustration.Comparison?
        if case .recorded(let root, _)? = earlier {
            comparison = .baseline(
                Illustration.Drawing(Picture(framesOf: root, size: after.size), id: newID()))
        }
        return Illustration.Screens(screen: screen, drawing: after, comparison: comparison)
    }

    /// A screen beside the same one in the source language.
    /// - Parameter round: Which of the trials of its texts the screen shows.
    func screens(
        _ screen: Screen, with sightings: Sightings, of variant: SceneVariant, in setup: Setup, round: Int,
        beside source: Environment?,
        budget: Budget
    ) -> Illustration.Screens {
        let revealed: Int? = lowestView(of: sightings, on: screen)
        let occasion: Occasion = Occasion(setup: setup.inAnyLocale, round: round, revealed: revealed)
        if let source, sources[occasion] == nil {
            let trials: [TextTrial] = variant.trials.ofKnownTexts(
                by: values.renderer(for: file, in: source), drawn: source.strings, width: values.width)
            let trial: TextTrial? = trials.dropFirst(round).first ?? trials.first
            sources[occasion] = variant.screen(in: source, showing: trial, budget: budget).map {
                .source(locale: source.locale, $0, drawing(of: $0, revealing: revealed))
            }
        }
        return Illustration.Screens(
            screen: screen, drawing: drawing(of: screen, revealing: revealed),
            comparison: source == nil ? nil : sources[occasion])
    }

    /// The view at fault that is farthest below the fold, if any is.
    private func lowestView(of sightings: Sightings, on screen: Screen) -> Int? {
        sightings.faulty.map(\.view).filter { screen.distanceBelowFold(of: $0) > 0 }
            .max { screen.views[$0].rect.maxY < screen.views[$1].rect.maxY }
    }

    private func drawing(of screen: Screen, revealing view: Int?) -> Illustration.Drawing {
        // A list may have fewer rows in the source language.
        values.artist.drawing(of: screen, revealing: view.flatMap { $0 < screen.views.count ? $0 : nil }, id: newID())
    }

    private func newID() -> String {
        drawingCount += 1
        return "\(idPrefix)-\(drawingCount)"
    }
}
