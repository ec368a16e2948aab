import Documents
import Expressions
import Templates

/// Places a view that no constraint does: by the frame that was saved for it, and by its autoresizing mask.
struct SavedFrameReader {
    /// A length that is a share of the parent's, plus a constant.
    private typealias Linear = (share: Double, constant: Double)

    private let elements: ElementChecker

    init(compilation: Compilation) {
        elements = ElementChecker(compilation: compilation)
    }

    func place(_ draft: inout ViewDraft, from element: XMLTag, in parent: XMLTag) {
        let isConstrained = element["translatesAutoresizingMaskIntoConstraints"]?.value == "NO"
        let key = element["key"]?.value
        if key == nil, parent.name == "stackView" || isConstrained && !element.isSet("fixedFrame") {
            draft.isSolved = true
            return
        }
        guard let frame = element.savedFrame ?? (key == "contentView" ? .zero : nil) else {
            return elements.warn("this <\(element.name)> has neither constraints nor a saved frame", at: element)
        }
        let (across, down) = (
            lengths(.horizontal, of: element, frame: frame, in: parent),
            lengths(.vertical, of: element, frame: frame, in: parent)
        )
        let rules: [(FrameAttribute, ConstraintAttribute, Linear)] = [
            (.left, .left, across.origin), (.top, .top, down.origin), (.width, .width, across.size),
            (.height, .height, down.size),
        ]
        guard rules.contains(where: { $0.2.share != 0 }), parent.name != "tableView" else {
            for (attribute, _, length) in rules {
                draft.attributes.append(
                    .init(name: attribute.name, origin: .value(.number(length.constant), from: element.position)))
            }
            return
        }
        // As in UIKit, a mask becomes constraints, so that others may reach through the view.
        draft.isSolved = true
        for (_, attribute, length) in rules {
            let isOffset = length.share == 0 && !attribute.isSize
            let size: ConstraintAttribute = attribute.axis == .horizontal ? .width : .height
            var constraint = ConstraintDraft(
                .init(.host, attribute, of: .scrollFrame), .equal,
                .init(.superviewOfHost, isOffset ? attribute : size, of: .scrollFrame),
                multiplier: .literal(isOffset ? 1 : length.share), constant: .literal(length.constant), priority: 1000,
                at: element.position)
            constraint.text = "the autoresizing mask of \(draft.label ?? draft.className)"
            constraint.isImplicit = true
            draft.constraints.append(constraint)
        }
    }

    /// A view's position and size on an axis. Its flexible parts share any change in the parent's size, by their lengths.
    private func lengths(_ axis: Axis, of element: XMLTag, frame: Rect, in parent: XMLTag) -> (
        origin: Linear, size: Linear
    ) {
        let isAcross = axis == .horizontal
        let (origin, size) = isAcross ? (frame.x, frame.width) : (frame.y, frame.height)
        let saved = parent.savedFrame.map { isAcross ? $0.width : $0.height }
        if element["key"]?.value == "contentView" {
            guard parent.name == "tableViewCell", let saved, size > 0 else { return ((0, 0), (1, 0)) }
            // Xcode often leaves this frame as it was when the cell had another size. It is believed only where it falls
            // short of the cell by what an accessory or the separator could take.
            let spare: Double = isAcross ? (parent.hasAccessory ? saved / 2 : 0) : 1
            guard size <= saved, saved - size <= spare else { return ((0, 0), (1, 0)) }
            // A separator is one pixel high. Old files were drawn for screens on which that was a whole point.
            return ((0, origin), (1, isAcross ? size - saved : max(size - saved, -0.5)))
        }
        guard let saved, parent.name != "tableView", let mask = element.child(keyed: "autoresizingMask") else {
            return ((0, origin), (0, size))
        }
        let names =
            isAcross
            ? ["flexibleMinX", "widthSizable", "flexibleMaxX"] : ["flexibleMinY", "heightSizable", "flexibleMaxY"]
        var weights = zip(names, [origin, size, saved - origin - size]).map { mask.isSet($0) ? abs($1) : 0 }
        if weights.allSatisfy({ $0 == 0 }) { weights = names.map { mask.isSet($0) ? 1 : 0 } }
        let total = max(weights.reduce(0, +), .leastNormalMagnitude)
        return (
            (weights[0] / total, origin - saved * weights[0] / total),
            (weights[1] / total, size - saved * weights[1] / total)
        )
    }
}
