import AppEvaluation
import Templates

/// The buttons that a scene's navigation bar was drawn with, as code reads and replaces them through `navigationItem`.
///
/// A button that code makes is laid out only as a new title for the drawn one whose place it takes.
package struct BarButtons {
    package enum Side: String, CaseIterable {
        case left, right

        /// The cell of the navigation item that lists the drawn buttons.
        package var cell: String { "#\(rawValue)Buttons" }
    }

    private let side: Side
    private let item: AppObject
    private let isList: Bool

    /// - Parameter name: Such as `rightBarButtonItem`, `leftBarButtonItems` or `setRightBarButton`.
    init?(_ name: String, of item: AppObject) {
        guard !item[Side.left.cell].isUnset, name.contains("BarButton"), case let words = name.lowercased(),
            let side = Side.allCases.first(where: { words.trimmingPrefix("set").hasPrefix($0.rawValue) })
        else { return nil }
        (self.side, self.item, isList) = (side, item, name.hasSuffix("Items"))
    }

    private var drawn: [AppObject] { item[side.cell].listedObjects }

    /// The drawn buttons, which stand for whichever have their places; `nil` if there are none.
    var value: AppValue? { drawn.isEmpty ? nil : isList ? .array(drawn.map(AppValue.object)) : .object(drawn[0]) }

    func replace(with value: AppValue, at place: AssignmentSite, log: ViewLog, in evaluation: Evaluation) {
        let buttons = drawn
        _ = evaluation.either(value.options) { option in
            let given = option.elements ?? [option]
            for (index, button) in buttons.enumerated() where isList || index == 0 {
                let isKept = given.contains { $0.firstObject === button }
                let title = index < given.count && !isKept ? given[index].firstObject?["title"] ?? .unset : .unset
                let takesTitle = !title.isUnset && !title.isNull && log.viewClass(of: button)?.kind == .label
                if takesTitle { log.write(text: title, to: "text", of: button, at: place, in: evaluation) }
                evaluation.heap.write(.boolean(!isKept && !takesTitle), to: "isHidden", of: button)
            }
            return .unset
        }
    }
}
