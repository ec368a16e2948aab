import SourceText
import Templates

/// One thing that a check looks for.
package protocol Rule: Sendable {
    var name: String { get }
    var severity: Diagnostic.Severity { get }
    /// What it finds, as a sentence for a report.
    var summary: String { get }
    /// Whether it judges a view by its frame, and so must pass over one whose frame is only the one that was saved.
    var needsRealFrames: Bool { get }

    func inspect(_ inspection: Inspection, texts: TextInventory) throws(Diagnostic) -> [Observation]
}

extension Rule {
    var needsRealFrames: Bool { false }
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

/// What a rule has seen in one environment.
package struct Observation {
    /// An index into the screen's views; `nil` for a fault in a source.
    let view: Int?
    let message: String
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
}
