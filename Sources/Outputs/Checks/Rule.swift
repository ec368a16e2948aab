import Expressions
import SourceText
import Templates

/// One thing that a check looks for.
package protocol Rule: Sendable {
    var name: String { get }
    var severity: Diagnostic.Severity { get }
    /// What it finds, as a sentence for a report.
    var summary: String { get }
    /// Whether what it finds can change with the length of a text, so that it must see each text that a view may show.
    var dependsOnTexts: Bool { get }

    func inspect(_ inspection: Inspection, texts: TextInventory) throws(Diagnostic) -> [Observation]
}

extension Rule {
    var dependsOnTexts: Bool { false }
}

package enum Rules {
    package static let all: [any Rule] = [
        InvalidSource(), TruncatedText(), OutOfBounds(), ChangedFrame(), Overlap(), SmallTarget(), UnsafeArea(),
        AmbiguousLayout(), LowContrast(),
    ]

    /// Whether a rule makes a finding of this warning.
    package static func cover(_ warning: Diagnostic) -> Bool {
        warning.kind == .ambiguousLayout || warning.kind == .unsatisfiableLayout
    }
}

/// Which rules look at a screen. A scene is laid out once for each trial of its texts, and not all need to see each.
package enum RuleSelection: Hashable {
    /// The screen has the texts that frames are served with, and so those of a baseline.
    case baseline
    case allButBaseline
    case dependingOnTexts

    func includes(_ rule: any Rule) -> Bool {
        switch self {
        case .baseline: rule is ChangedFrame
        case .allButBaseline: !(rule is ChangedFrame)
        case .dependingOnTexts: rule.dependsOnTexts
        }
    }
}

/// What a rule has seen in one environment.
package struct Observation {
    /// An index into the screen's views; `nil` for a fault in a source.
    let view: Int?
    var message: String
    /// How bad it is, in any unit. A finding speaks of its worst environment.
    var amount = 0.0
    /// Whether our model may be wrong by as much, which makes an error a warning.
    var isDoubtful = false
    /// The other view that it is about, which tells two findings of one view apart.
    var other: Int?
    var position: SourcePosition?
    /// Which of the view's texts it is about, if not the first.
    var part: NodeFacts.Text?
    /// Whether it says that something was not checked.
    var leavesUnchecked = false
    /// Where a baseline has the view, on the screen.
    var earlierRect: Rect?
    /// For a lack of room, the axis on which there is too little.
    var axis: Axis?
    /// Whether a part of the view's text is left out for that.
    var isCut = false

    mutating func doubt(because reason: String) {
        isDoubtful = true
        message += "; \(reason)"
    }
}
