/// What one of Lima's classes does, as its subclasses do too.
@usableFromInline
package enum LimaRole: UInt8, Sendable, BitwiseCopyable {
    case row, column, anchor, root, scroll, cell, spacer

    init?(className: String) {
        switch className {
        case "LMRowView": self = .row
        case "LMColumnView": self = .column
        case "LMAnchorView": self = .anchor
        case "LMRootView": self = .root
        case "LMScrollView": self = .scroll
        case "LMTableViewCell", "LMTableViewHeaderFooterView": self = .cell
        case "LMSpacer": self = .spacer
        default: return nil
        }
    }

    /// The axis of a row or a column.
    @inlinable @inline(__always) package var axis: Axis? {
        self == .row ? .horizontal : self == .column ? .vertical : nil
    }
    @inlinable package var isContainer: Bool { self != .spacer }
}

extension Setting {
    package static let edgeMargins: [Setting] = [.topMargin, .leadingMargin, .bottomMargin, .trailingMargin]

    static func sources(for role: LimaRole?) -> Sources {
        switch role {
        case .row?, .column?, .anchor?:
            (edgeMargins + [.margin, .spacing, .horizontalAlignment, .verticalAlignment, .baseline]).map {
                (setting: $0, properties: ["\($0)"])
            } + [
                (.alignsToBaseline, ["isAlignToBaseline", "alignToBaseline"]),
                (.alignsToGrid, ["isAlignToGrid", "alignToGrid"]),
            ]
        case .root?: [(.topMargin, ["topPadding"]), (.bottomMargin, ["bottomPadding"])]
        case .scroll?:
            [(.fitsWidth, ["isFitToWidth", "fitToWidth"]), (.fitsHeight, ["isFitToHeight", "fitToHeight"])]
        case .cell?: [(.ignoresMargins, ["ignoreMargins"])]
        case .spacer?, nil: []
        }
    }
}
