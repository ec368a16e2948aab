import Expressions

/// Which way text runs. Whoever draws a run orders its characters; the order of a line's runs is settled here.
enum WritingDirection {
    private static let rightToLeftBlocks: [ClosedRange<UInt32>] = [
        0x0590...0x08FF, 0xFB1D...0xFDFF, 0xFE70...0xFEFC, 0x10800...0x10FFF, 0x1E800...0x1EFFF,
    ]

    /// By the first letter or mark of direction; `nil` if there is none.
    static func isRightToLeft(_ text: String) -> Bool? {
        for scalar in text.unicodeScalars {
            if scalar == "\u{200F}" || scalar == "\u{200E}" { return scalar == "\u{200F}" }
            if scalar.properties.isAlphabetic { return rightToLeftBlocks.contains { $0.contains(scalar.value) } }
        }
        return nil
    }

    /// The runs of a line, from the left. Neighbours that run against their paragraph keep their own order.
    static func fromTheLeft(_ runs: [AttributedText.Run], inRightToLeft paragraph: Bool) -> [AttributedText.Run] {
        var (ordered, against, undecided): ([AttributedText.Run], [AttributedText.Run], [AttributedText.Run]) = (
            [], [], []
        )
        for run in runs {
            switch isRightToLeft(run.text) {
            case !paragraph:
                against += undecided + [run]
                undecided = []
            case nil where !against.isEmpty: undecided.append(run)
            default:
                ordered += against.reversed() + undecided + [run]
                (against, undecided) = ([], [])
            }
        }
        ordered += against.reversed() + undecided
        return paragraph ? ordered.reversed() : ordered
    }
}
