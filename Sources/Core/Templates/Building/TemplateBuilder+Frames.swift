import Expressions
import SourceText

/// Which of a view's frame attributes decide its size and its position.
struct FrameRules {
    let stated: Set<FrameAttribute>

    /// The two edges that a missing size lies between.
    func edges(on axis: Axis) -> (start: FrameAttribute, end: FrameAttribute)? {
        guard !stated.contains(.size(on: axis)) else { return nil }
        let pairs: [(FrameAttribute, FrameAttribute)] =
            axis == .horizontal ? [(.leading, .trailing), (.left, .right)] : [(.top, .bottom)]
        return pairs.first { stated.contains($0) && stated.contains($1) }
    }

    /// The attribute that the position comes from.
    func anchor(on axis: Axis, isRightToLeft: Bool = false) -> FrameAttribute? {
        let sides: [FrameAttribute] = isRightToLeft ? [.trailing, .leading] : [.leading, .trailing]
        let order: [FrameAttribute] =
            axis == .horizontal
            ? [.left] + sides + [.right, .centerX] : [.top, .bottom, .centerY, .firstBaseline, .lastBaseline]
        return order.first(where: stated.contains)
    }

    var read: [FrameAttribute] {
        Axis.allCases.flatMap { axis in
            [.size(on: axis), anchor(on: axis), edges(on: axis)?.start, edges(on: axis)?.end].compactMap { $0 }
        }
    }

    var unread: [FrameAttribute] {
        let read = read
        return FrameAttribute.allCases.filter { stated.contains($0) && !read.contains($0) }
    }
}

extension FrameAttribute {
    /// Whether stating this beside other attributes would leave it, or one of them, with no effect.
    package func displaces(anyOf stated: Set<FrameAttribute>) -> Bool {
        FrameRules(stated: stated.union([self])).unread.count > FrameRules(stated: stated).unread.count
    }
}

extension TemplateBuilder {
    /// Lowers a shape's position and size, from its attributes or from Layout's defaults.
    mutating func lowerFrame(ofShape index: Int) {
        let rules = frameRules(ofShape: index)
        let styledAxes = outlines[index].styledFrame.keys.map(\.axis)
        outlines[index].unread = rules.unread.filter { !styledAxes.contains($0.axis) }
        let zero = graph.number(0)
        var frame: [FrameAttribute: TermID] = [:]
        switch shapes[index].placement {
        case .free:
            for axis in Axis.allCases {
                frame[.size(on: axis)] = size(on: axis, ofShape: index, by: rules)
                frame[.origin(on: axis)] = origin(on: axis, ofShape: index, by: rules)
            }
        case .filling:
            frame = [.left: zero, .top: zero, .width: parentFrame(.width), .height: parentFrame(.height)]
        case .tableAccessory:
            frame = [.left: zero, .width: parentFrame(.width), .height: size(on: .vertical, ofShape: index, by: rules)]
        case .bar:
            frame = barFrame(isAtTop: shapes[index].viewClass.kind == .navigationBar)
        case .stacked, .lima, .row:
            break
        }
        shapes[index].frame = frame
    }

    /// The position or size that a shape would have if it did not state it.
    mutating func unstated(_ attribute: FrameAttribute, ofShape index: Int) -> TermID {
        let rules = FrameRules(stated: frameRules(ofShape: index).stated.subtracting([attribute]))
        guard shapes[index].placement == .free else { return graph.metric(.auto(attribute.axis)) }
        return attribute.isSize
            ? size(on: attribute.axis, ofShape: index, by: rules)
            : origin(on: attribute.axis, ofShape: index, by: rules)
    }

    private func frameRules(ofShape index: Int) -> FrameRules {
        FrameRules(
            stated: Set(shapes[index].targets.compactMap { if case .frame(let name) = $0.role { name } else { nil } }))
    }

    private mutating func parentFrame(_ attribute: FrameAttribute) -> TermID {
        graph.frame(attribute, of: [.parent], as: .from(attribute))
    }

    private mutating func container(_ axis: Axis) -> TermID {
        graph.metric(.container(axis), of: [.parent])
    }

    private mutating func stated(_ attribute: FrameAttribute, ofShape index: Int) -> TermID? {
        shapes[index].ordinal(of: attribute).map { graph.add(.binding($0, of: []), type: .points) }
    }

    private mutating func size(on axis: Axis, ofShape index: Int, by rules: FrameRules) -> TermID {
        if rules.stated.contains(.size(on: axis)), let size = stated(.size(on: axis), ofShape: index) { return size }
        if let (start, end) = rules.edges(on: axis) {
            let endsInside = end == .trailing || !compilation.options.isLegacy
            let far = endsInside ? graph.arithmetic(container(axis), .subtract, graph.frame(end)) : graph.frame(end)
            let between = graph.arithmetic(far, .subtract, graph.frame(start))
            guard case let test?? = outlines[index].styledFrame[start] else { return between }
            let otherwise = size(on: axis, ofShape: index, by: FrameRules(stated: rules.stated.subtracting([start])))
            return graph.choose(graph.add(.condition(test), type: .boolean), then: between, else: otherwise)
        }
        let viewClass = shapes[index].laidOutClass
        if viewClass.sizesItself(on: axis) { return graph.metric(axis == .horizontal ? .fittedWidth : .auto(axis)) }
        return viewClass.kind == .stackView ? graph.metric(.auto(axis)) : container(axis)
    }

    private mutating func origin(on axis: Axis, ofShape index: Int, by rules: FrameRules) -> TermID {
        guard let anchor = rules.anchor(on: axis) else { return graph.number(0) }
        let leftToRight = origin(from: anchor, ofShape: index, isRightToLeft: false)
        guard anchor == .leading || anchor == .trailing, let mirrored = rules.anchor(on: axis, isRightToLeft: true)
        else {
            return leftToRight
        }
        let rightToLeft = origin(from: mirrored, ofShape: index, isRightToLeft: true)
        return graph.choose(graph.metric(.isRightToLeft), then: rightToLeft, else: leftToRight)
    }

    private mutating func origin(from anchor: FrameAttribute, ofShape index: Int, isRightToLeft: Bool) -> TermID {
        let value = stated(anchor, ofShape: index) ?? graph.frame(anchor)
        let size = graph.frame(.size(on: anchor.axis))
        switch anchor {
        case .left, .top, .width, .height:
            return value
        case .leading where !isRightToLeft, .trailing where isRightToLeft:
            return value
        case .right where compilation.options.isLegacy, .bottom where compilation.options.isLegacy:
            return graph.arithmetic(value, .subtract, size)
        case .leading, .trailing, .right, .bottom:
            return graph.arithmetic(graph.arithmetic(container(anchor.axis), .subtract, value), .subtract, size)
        case .centerX, .centerY:
            let key = Setting.Key(setting: .anchorPoint, member: anchor == .centerX ? 0 : 1)
            let share = shapes[index].settings[key] ?? graph.number(0.5)
            return graph.arithmetic(value, .subtract, graph.arithmetic(size, .multiply, share))
        case .firstBaseline, .lastBaseline:
            return graph.arithmetic(value, .subtract, graph.metric(.baselineOffset(anchor)))
        }
    }

    /// A bar at the top stands below the safe area's edge; one at the bottom reaches to the screen's.
    private mutating func barFrame(isAtTop: Bool) -> [FrameAttribute: TermID] {
        let inset = graph.metric(.safeArea(isAtTop ? .top : .bottom), of: [.parent])
        let height = isAtTop ? graph.metric(.barHeight) : graph.arithmetic(graph.metric(.barHeight), .add, inset)
        let top = isAtTop ? inset : graph.arithmetic(container(.vertical), .subtract, height)
        return [.left: graph.number(0), .top: top, .width: container(.horizontal), .height: height]
    }

    /// Reports each frame attribute that neither position nor size reads, even through an expression.
    func reportRedundantAttributes(of index: Int) {
        guard !outlines[nodes[index].node.shape].unread.isEmpty else { return }
        let node = nodes[index].node
        let (shape, rules) = (shapes[node.shape], frameRules(ofShape: node.shape))
        var reads = rules.read.reduce(into: OwnReads()) { $0.insert(.frame($1)) }
        var settled = OwnReads()
        while reads != settled {
            settled = reads
            for (ordinal, target) in shape.targets.enumerated() {
                let key: OwnReads =
                    if case .frame(let attribute) = target.role { .frame(attribute) } else { .binding(ordinal) }
                if reads.contains(key) { reads.formUnion(graph[bindings[node.firstBinding + ordinal].term].ownReads) }
            }
        }
        for attribute in outlines[node.shape].unread where !reads.contains(.frame(attribute)) {
            let deciding = FrameAttribute.allCases.filter {
                $0.axis == attribute.axis && rules.stated.contains($0) && rules.read.contains($0)
            }
            let others = deciding.map { quoted($0.name) }.joined(separator: " and ")
            compilation.report(
                .error(
                    "redundant-attribute", "\(quoted(attribute.name)) has no effect beside \(others)",
                    at: shape.ordinal(of: attribute).flatMap { bindings[node.firstBinding + $0].origin.position }))
        }
    }
}
