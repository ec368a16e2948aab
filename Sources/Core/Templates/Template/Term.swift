import Expressions

/// A term's place in its graph.
@usableFromInline
package struct TermID: Sendable, Hashable {
    @usableFromInline package let index: Int
}

/// One node of the expression graph. Terms name views relative to the one that evaluates them, so the rows of a
/// long list share one set of terms.
package enum Term: Sendable, Hashable {
    case constant(Value)
    /// A name that the request supplies: an index into the template's inputs.
    case input(Int)
    case isBound(Int)
    /// The item of the loop that has this unit, and its index.
    case item(Int)
    case itemIndex(Int)
    case condition(Guard)
    /// The value of a view's nth binding.
    case binding(Int, of: NodePath)
    case frame(FrameAttribute, of: NodePath, as: FrameReading)
    case metric(Metric, of: NodePath)
    case apply(Operation, [TermID])
    /// Evaluates one branch only, unlike `?:`. Layout's defaults and fallbacks are made of these.
    case choose(TermID, then: TermID, else: TermID)
    /// What stands in for an expression whose fault has been reported.
    case invalid
}

/// The way from one view to another; empty for the view itself.
package typealias NodePath = [NodeStep]

extension NodePath {
    /// The node that it leads to; `nil` where the way depends on which views are hidden.
    func node(from start: Int, parent: (Int) -> Int?) -> Int? {
        reduce(start) { (node: Int?, step) in
            switch step {
            case .parent: node.flatMap(parent)
            case .offset(let distance): node.map { $0 + distance }
            case .outer(let index): index
            case .previousVisible, .nextVisible: nil
            }
        }
    }
}

package enum NodeStep: Sendable, Hashable {
    case parent
    /// The nearest sibling that is not hidden.
    case previousVisible
    case nextVisible
    /// The view that many nodes on in the same unit.
    case offset(Int)
    /// The node with that index, in a unit round this one.
    case outer(Int)
}

/// How one view's frame attribute looks to another's.
package enum FrameReading: Sendable, Hashable {
    case raw
    /// An edge, measured from the side that the reading attribute counts from.
    case from(FrameAttribute)
    /// A size, as the sibling in a stack has it before the stack shares out its room.
    case natural
}

package enum Edge: String, Sendable, CaseIterable {
    case top, left, bottom, right

    package var axis: Axis { self == .left || self == .right ? .horizontal : .vertical }

    package static func start(of axis: Axis) -> Edge { axis == .horizontal ? .left : .top }
    package static func end(of axis: Axis) -> Edge { axis == .horizontal ? .right : .bottom }
}

/// A number that the engine works out for a view.
package enum Metric: Sendable, Hashable {
    /// What `100%` is to the view's children.
    case container(Axis)
    /// What `auto` is to the view itself.
    case auto(Axis)
    /// The intrinsic width, but at most the parent's.
    case fittedWidth
    /// The intrinsic size, or -1 where there is none.
    case intrinsic(Axis)
    /// How far the view's content reaches, without insets.
    case contentExtent(Axis)
    case safeArea(Edge)
    case adjustedContentInset(Edge)
    /// How far below the view's top a baseline is.
    case baselineOffset(FrameAttribute)
    /// The height of a bar in a controller, without the safe area.
    case barHeight
    /// A part of the frame that a scene's containers give its root, or one of its bars.
    case sceneFrame(FrameAttribute)
    case isRightToLeft
}

/// A name that a template leaves to the request. It is looked up once for each layout, or for each row.
package struct Input: Sendable, Hashable {
    package enum Namespace: Sendable {
        /// A row's state, then state, constants, and the `strings.`, `UIColor.` and `UIFont.` names.
        case values
        case rowState
        case appColors
        case systemColors
    }

    package let name: String
    package let namespace: Namespace
    /// What the name's use suggests that it holds. It guides suggestions and guesses, and is not enforced.
    package let expected: ValueType
    /// How many arguments it is called with, if it is called.
    package let argumentCount: Int?
    /// Whether it is nil where the name's start is known, but not the member that it goes on to.
    package var mayBeAbsent: Bool = false
}
