import SourceText

/// `first relation second × multiplier + constant`, as in Auto Layout. A draft names its views and spells its numbers
/// as its language does; a template has node indexes and terms.
package struct Constraint<ViewName: Sendable, Number: Sendable>: Sendable {
    package typealias Item = ConstraintItem<ViewName>

    package var first: Item
    package var relation: ConstraintRelation
    package var second: Item?
    package var multiplier: Number
    package var constant: Number
    /// Above 0, and at most 1000, which is required.
    package var priority: Number
    package var identifier: String?
    /// The id by which an outlet leads to it.
    package var sourceID: String?
    package var condition: Guard?
    /// How the source wrote it, for messages; `nil` to have it spelled out from its items.
    package var text: String?
    package var position: SourcePosition?
    /// Whether it stands for something else, such as an autoresizing mask, and so is in no view's list.
    package var isImplicit = false
    /// Drafts are installed by rising order, and then as they stand in the tree.
    package var order = 0

    package init(
        _ first: Item, _ relation: ConstraintRelation, _ second: Item?, multiplier: Number, constant: Number,
        priority: Number, at position: SourcePosition?
    ) {
        self.first = first
        self.relation = relation
        self.second = second
        self.multiplier = multiplier
        self.constant = constant
        self.priority = priority
        self.position = position
    }
}

package struct ConstraintItem<ViewName: Sendable>: Sendable {
    package var view: ViewName
    package var attribute: ConstraintAttribute
    package var guide: LayoutGuide

    package init(_ view: ViewName, _ attribute: ConstraintAttribute, of guide: LayoutGuide = .view) {
        self.view = view
        self.attribute = attribute
        self.guide = guide
    }
}

package enum ConstraintRelation: String, Sendable {
    case equal, lessThanOrEqual, greaterThanOrEqual

    package var symbol: String { self == .equal ? "==" : self == .lessThanOrEqual ? "<=" : ">=" }

    /// The relation with its sides swapped.
    package var reversed: Self {
        self == .equal ? self : self == .lessThanOrEqual ? .greaterThanOrEqual : .lessThanOrEqual
    }
}

@usableFromInline
package enum ConstraintAttribute: String, Sendable, CaseIterable {
    case left, right, leading, trailing, centerX, width
    case top, bottom, centerY, firstBaseline, height
    /// The last baseline.
    case baseline

    @inlinable @inline(__always) package var axis: Axis {
        switch self {
        case .left, .right, .leading, .trailing, .centerX, .width: .horizontal
        case .top, .bottom, .centerY, .firstBaseline, .baseline, .height: .vertical
        }
    }

    @inlinable @inline(__always) package var isSize: Bool { self == .width || self == .height }
    /// Whether it changes sides from right to left.
    @inlinable @inline(__always) package var isDirectional: Bool { self == .leading || self == .trailing }
}

/// Which of a view's rectangles a constraint acts on.
@usableFromInline
package enum LayoutGuide: String, Sendable {
    /// Its alignment rectangle; to its descendants, a scroll view's edges are those of its content.
    case view
    case margins
    case safeArea
    /// The strips above and below the safe area.
    case aboveSafeArea, belowSafeArea
    case scrollContent, scrollFrame
}

/// A template's constraint, with where it belongs.
package struct InstalledConstraint: Sendable {
    package let constraint: Constraint<Int, TermID>
    /// The nearest common ancestor of its views.
    package let holder: Int
}
