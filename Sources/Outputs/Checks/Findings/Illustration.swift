import Expressions
import Screens

/// What a report shows of one finding in one environment.
package struct Illustration: Sendable {
    /// A screen as a group of SVG elements, which any number of findings share.
    package final class Drawing: Sendable {
        let id: String
        let group: String
        /// The elements of the images that it refers to, by their ids.
        let images: [String: String]
        package let size: Size

        package init(id: String, group: String, images: [String: String], size: Size) {
            self.id = id
            self.group = group
            self.images = images
            self.size = size
        }
    }

    /// What a screen is held against.
    package enum Comparison {
        /// The same scene in the source language.
        case source(locale: String, Screen, Drawing)
        /// The frames of a baseline.
        case baseline(Drawing)
    }

    /// A screen that has findings, drawn.
    package struct Screens {
        let screen: Screen
        let drawing: Drawing
        let comparison: Comparison?

        package init(screen: Screen, drawing: Drawing, comparison: Comparison?) {
            self.screen = screen
            self.drawing = drawing
            self.comparison = comparison
        }
    }

    /// One drawing, with the views that the finding is about.
    struct Figure: Sendable {
        let drawing: Drawing
        let caption: String
        let marked: [Rect]
    }

    let setup: Setup
    let text: String?
    let figure: Figure
    /// The source language's picture, or the baseline's.
    private(set) var reference: Figure?
    /// What the view shows in the source language.
    private(set) var sourceText: String?

    init(of sighting: Sightings.Sighting, on screens: Screens, in setup: Setup) {
        let views: [Int] = [sighting.observation.view, sighting.observation.other].compactMap(\.self)
        var caption: String = setup.description
        switch screens.comparison {
        case .source(let locale, let source, let drawing)?:
            // The two have the same views unless a list has other rows in the other language.
            let same: [Int] = views.filter {
                $0 < source.views.count && source.tree.nodes[$0].source == screens.screen.tree.nodes[$0].source
            }
            reference = Figure(
                drawing: drawing, caption: "Source language: \(locale)", marked: same.map { source.views[$0].rect })
            sourceText = same.first.flatMap(source.text)?.text.source.runs.map(\.text).joined()
        case .baseline(let drawing)?:
            let marked: [Rect] = [sighting.observation.earlierRect].compactMap(\.self)
            reference = Figure(drawing: drawing, caption: "Before: the baseline's frames", marked: marked)
            caption = "After: \(caption)"
        case nil: break
        }
        self.setup = setup
        text = sighting.shown?.text
        figure = Figure(drawing: screens.drawing, caption: caption, marked: views.map { screens.screen.views[$0].rect })
    }
}
