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

    /// The attributes that the size or the position comes from.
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
