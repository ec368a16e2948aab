import Expressions
import SourceText

/// Finds a shape's position and size: from the frame attributes that it states, and else by Layout's defaults.
struct FrameDefaults {
    private let shape: Shape
    private let rules: FrameRules
    /// The frame attributes that a stylesheet has added, each with the guard under which it is there.
    private let styled: [FrameAttribute: Guard?]
    /// The frame attributes that no rule reads. They are redundant unless an expression does.
    private let unread: [FrameAttribute]
    private let terms: TermBuilder
    private let isLegacy: Bool

    init(of shape: Shape, styled: [FrameAttribute: Guard?], terms: TermBuilder, isLegacy: Bool) {
        self.shape = shape
        self.styled = styled
        self.terms = terms
        self.isLegacy = isLegacy
        rules = FrameRules(
            stated: Set(shape.targets.compactMap { if case .frame(let name) = $0.role { name } else { nil } }))
        let styledAxes = styled.keys.map(\.axis)
        unread = rules.unread.filter { !styledAxes.contains($0.axis) }
    }

    var hasUnreadAttributes: Bool { !unread.isEmpty }

    /// The terms for `left`, `top`, `width` and `height`. One that the parent decides is absent.
    func lowered() -> [FrameAttribute: TermID] {
        let zero = terms.number(0)
        switch shape.placement {
        case .free:
            var frame: [FrameAttribute: TermID] = [:]
            for axis in Axis.allCases {
                frame[.size(on: axis)] = size(on: axis, by: rules)
                frame[.origin(on: axis)] = origin(on: axis, by: rules)
            }
            return frame
        case .filling: return [.left: zero, .top: zero, .width: parentFrame(.width), .height: parentFrame(.height)]
        case .tableAccessory:
            return [.left: zero, .width: parentFrame(.width), .height: size(on: .vertical, by: rules)]
        case .bar: return barFrame(isAtTop: shape.viewClass.kind == .navigationBar)
        case .stacked, .arranged, .row: return [:]
        }
    }

    /// The position or size that the shape would have if it did not state it.
    func unstated(_ attribute: FrameAttribute) -> TermID {
        let others = FrameRules(stated: rules.stated.subtracting([attribute]))
        guard shape.placement == .free else { return terms.metric(.auto(attribute.axis)) }
        return attribute.isSize ? size(on: attribute.axis, by: others) : origin(on: attribute.axis, by: others)
    }

    /// Reports each frame attribute of a view that neither position nor size reads, even through an expression.
    /// - Parameter first: Where the view's bindings start. They have been lowered.
    func reportRedundantAttributes(in bindings: [Template.Binding], from first: Int, to compilation: Compilation) {
        var reads = rules.read.reduce(into: OwnReads()) { $0.insert(.frame($1)) }
        var settled = OwnReads()
        while reads != settled {
            settled = reads
            for (ordinal, target) in shape.targets.enumerated() {
                let key: OwnReads =
                    if case .frame(let attribute) = target.role { .frame(attribute) } else { .binding(ordinal) }
                if reads.contains(key) { reads.formUnion(terms[bindings[first + ordinal].term].ownReads) }
            }
        }
        for attribute in unread where !reads.contains(.frame(attribute)) {
            let deciding = FrameAttribute.allCases.filter {
                $0.axis == attribute.axis && rules.stated.contains($0) && rules.read.contains($0)
            }
            let others = deciding.map { quoted($0.name) }.joined(separator: " and ")
            compilation.report(
                .error(
                    .redundantAttribute, "\(quoted(attribute.name)) has no effect beside \(others)",
                    at: shape.ordinal(of: attribute).flatMap { bindings[first + $0].origin.position }))
        }
    }

    private func parentFrame(_ attribute: FrameAttribute) -> TermID {
        terms.frame(attribute, of: [.parent], as: .from(attribute))
    }

    private func container(_ axis: Axis) -> TermID {
        terms.metric(.container(axis), of: [.parent])
    }

    private func stated(_ attribute: FrameAttribute) -> TermID? {
        shape.ordinal(of: attribute).map { terms.binding($0, type: .points) }
    }

    private func size(on axis: Axis, by rules: FrameRules) -> TermID {
        if rules.stated.contains(.size(on: axis)), let size = stated(.size(on: axis)) { return size }
        if let (start, end) = rules.edges(on: axis) {
            let endsInside = end.countedFrom(isLegacy: isLegacy).isEnd(isRightToLeft: false)
            let far = endsInside ? terms.arithmetic(container(axis), .subtract, terms.frame(end)) : terms.frame(end)
            let between = terms.arithmetic(far, .subtract, terms.frame(start))
            guard case let test?? = styled[start] else { return between }
            let otherwise = size(on: axis, by: FrameRules(stated: rules.stated.subtracting([start])))
            return terms.choose(terms.condition(test), then: between, else: otherwise)
        }
        let viewClass = shape.laidOutClass
        if viewClass.sizesItself(on: axis) { return terms.metric(axis == .horizontal ? .fittedWidth : .auto(axis)) }
        return viewClass.kind == .stackView ? terms.metric(.auto(axis)) : container(axis)
    }

    private func origin(on axis: Axis, by rules: FrameRules) -> TermID {
        guard let anchor = rules.anchor(on: axis) else { return terms.number(0) }
        let leftToRight = origin(from: anchor, isRightToLeft: false)
        guard anchor == .leading || anchor == .trailing, let mirrored = rules.anchor(on: axis, isRightToLeft: true)
        else {
            return leftToRight
        }
        let rightToLeft = origin(from: mirrored, isRightToLeft: true)
        return terms.choose(terms.metric(.isRightToLeft), then: rightToLeft, else: leftToRight)
    }

    private func origin(from anchor: FrameAttribute, isRightToLeft: Bool) -> TermID {
        let value = stated(anchor) ?? terms.frame(anchor)
        let size = terms.frame(.size(on: anchor.axis))
        switch anchor {
        case .width, .height:
            return value
        case .left, .top, .right, .bottom, .leading, .trailing:
            let isFromEnd = anchor.countedFrom(isLegacy: isLegacy).isEnd(isRightToLeft: isRightToLeft)
            let edge = isFromEnd ? terms.arithmetic(container(anchor.axis), .subtract, value) : value
            return anchor.isFarEdge(isRightToLeft: isRightToLeft) ? terms.arithmetic(edge, .subtract, size) : edge
        case .centerX, .centerY:
            let key = Setting.Key(setting: .anchorPoint, member: anchor == .centerX ? 0 : 1)
            let share = shape.settings[key] ?? terms.number(0.5)
            return terms.arithmetic(value, .subtract, terms.arithmetic(size, .multiply, share))
        case .firstBaseline, .lastBaseline:
            return terms.arithmetic(value, .subtract, terms.metric(.baselineOffset(anchor)))
        }
    }

    /// A bar at the top stands below the safe area's edge; one at the bottom reaches to the screen's.
    private func barFrame(isAtTop: Bool) -> [FrameAttribute: TermID] {
        let inset = terms.metric(.safeArea(isAtTop ? .top : .bottom), of: [.parent])
        let height = isAtTop ? terms.metric(.barHeight) : terms.arithmetic(terms.metric(.barHeight), .add, inset)
        let top = isAtTop ? inset : terms.arithmetic(container(.vertical), .subtract, height)
        return [.left: terms.number(0), .top: top, .width: container(.horizontal), .height: height]
    }
}
