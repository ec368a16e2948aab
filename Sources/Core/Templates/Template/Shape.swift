import Expressions

/// What views of one class with the same attributes share: everything but the attributes' values.
package struct Shape: Sendable {
    /// What one of a view's bindings sets.
    package struct Target: Sendable {
        package let name: String
        package let type: ValueType
        package let role: Role

        /// Whether it tells a check what to pass over, and so is not listed among the view's properties.
        package var isForChecks: Bool { name == "checkIgnore" }
    }

    package enum Role: Sendable, Hashable {
        /// A property, which the frame tree reports.
        case property
        case parameter
        case frame(FrameAttribute)
        /// What a stylesheet makes of the view's position or size after layout. No other view sees it.
        case finalFrame(FrameAttribute)
        /// A frame attribute that the parent overrules, or a property that is not known.
        case ignored
    }

    package let viewClass: ViewClass
    package let placement: Placement
    package let targets: [Target]
    package let intrinsicSize: ViewDraft.IntrinsicSize
    package let part: SystemPart?
    /// The terms for `left`, `top`, `width` and `height`, with Layout's defaults. The parent decides one that is absent.
    package internal(set) var frame: [FrameAttribute: TermID] = [:]
    /// The stated properties that layout depends on.
    package internal(set) var settings: [Setting.Key: TermID] = [:]

    /// The class of the view that is laid out: for a controller, that of its view.
    package var laidOutClass: ViewClass { viewClass.viewClass ?? viewClass }

    package var container: ContainerKind { part?.container ?? laidOutClass.container }

    package func ordinal(of attribute: FrameAttribute) -> Int? {
        targets.firstIndex { $0.role == .frame(attribute) }
    }
}

/// Who decides a view's frame.
@usableFromInline
package enum Placement: UInt8, Sendable, BitwiseCopyable {
    /// Its own attributes.
    case free
    case stacked
    /// A child of a container that gives it its whole frame, such as one of Lima's.
    case arranged
    /// A cell, or a section's header or footer, in a table or a collection.
    case row
    /// A table's header or footer view, which has only its height to choose.
    case tableAccessory
    /// A child controller, or a collection's background.
    case filling
    /// A bar of a tab bar or navigation controller.
    case bar

    func honours(_ attribute: FrameAttribute) -> Bool {
        switch self {
        case .free: true
        case .stacked, .arranged, .row: attribute.isSize
        case .tableAccessory: attribute == .height
        case .filling, .bar: false
        }
    }
}

extension ViewKind {
    @inlinable @inline(__always) package var scrolls: Bool {
        self == .scrollView || self == .textView || holdsRows
    }

    @inlinable @inline(__always) package var holdsRows: Bool { self == .tableView || self == .collectionView }

    @inlinable @inline(__always) package var isRow: Bool {
        self == .tableViewCell || self == .tableViewHeaderFooter || self == .collectionViewCell
    }

    /// Whether the view's content gives it a size on both axes.
    package var measuresContent: Bool {
        switch self {
        case .label, .imageView, .button, .textField, .segmentedControl, .activityIndicator, .pageControl: true
        default: false
        }
    }
}

extension ViewClass {
    package func fixedIntrinsicSize(on axis: Axis) -> Double? {
        axis == .horizontal ? intrinsicWidth : intrinsicHeight
    }

    /// Whether a view of this class takes its intrinsic size when its attributes give it none.
    package func sizesItself(on axis: Axis) -> Bool {
        !kind.scrolls && !kind.isRow && (kind.measuresContent || fixedIntrinsicSize(on: axis) != nil)
    }
}
