import Expressions
import Templates

/// The size that a view asks for, whatever holds it. All sizes here are of frames.
enum IntrinsicSize {
    /// How much less a text that can wrap resists being narrowed, so that it gives way before one that cannot.
    static var wrappingDiscount: Double { 0.5 }

    /// The size that a view's own content gives it; `nil` where it has none.
    static func length(_ axis: Axis, of view: ViewID, in context: inout LayoutContext) throws -> Double? {
        guard context.tree.sizePlan(axis, of: view).isMeasured else {
            return context.tree.sizePlan(axis, of: view).fixedLength
        }
        switch context.tree[view].kind {
        case .label, .textView: return try TextSizes.length(axis, of: view, in: &context)
        case .imageView: return try ImageSizes.size(in: view, in: &context)?[axis]
        case .button:
            let wraps = try axis == .vertical && ViewText.wraps(view, in: &context)
            let width = wraps ? abs(try context.size(.horizontal, of: view)) : 0
            return try ControlSizes.button(view, wrappingAt: width, in: &context)[axis]
        case .textField: return try ControlSizes.textField(view, in: &context)[axis]
        case .segmentedControl:
            return axis == .horizontal ? try ControlSizes.segmentsWidth(of: view, in: &context) : nil
        case .activityIndicator: return try ControlSizes.activityIndicator(view, in: &context)[axis]
        case .pageControl: return axis == .horizontal ? try ControlSizes.pageControlWidth(of: view, in: &context) : nil
        case .progressView: return try ControlSizes.progressView(axis, of: view, in: &context)
        case .datePicker: return try ControlSizes.datePicker(axis, of: view, in: &context)
        case .view, .searchBar, .control, .scrollView, .stackView, .tableView, .tableViewCell, .tableViewHeaderFooter,
            .collectionView, .collectionViewCell, .navigationBar, .tabBar, .toolbar, .viewController,
            .tableViewController, .collectionViewController, .tabBarController, .navigationController:
            return nil
        }
    }

    /// The intrinsic size as Auto Layout has it, in which a text view that scrolls has none.
    @inline(__always)
    static func arranged(_ axis: Axis, of view: ViewID, in context: inout LayoutContext) throws -> Double? {
        guard context.tree.sizePlan(axis, of: view).isMeasured else {
            return context.tree.sizePlan(axis, of: view).fixedLength
        }
        let kind = context.tree[view].kind
        // Their `auto` is the same size, and remembers it.
        if kind == .label || kind == .button { return try context.read(.auto(axis), of: view) }
        if kind == .textView, try context.flag(.isScrollEnabled, of: view) ?? true { return nil }
        return try length(axis, of: view, in: &context)
    }

    /// As `arranged`, but a stack view, which has no intrinsic size, counts as large as its content.
    @inline(__always)
    static func content(_ axis: Axis, of view: ViewID, in context: inout LayoutContext) throws -> Double? {
        if context.tree[view].container == .stack { return try context.read(.auto(axis), of: view) }
        return try arranged(axis, of: view, in: &context)
    }

    /// The size that a child has before its container shares out any room: the one that it states, or its content's.
    static func natural(_ axis: Axis, of view: ViewID, in context: inout LayoutContext) throws -> Double {
        if let written = context.activeSlot(stating: .size(on: axis), of: view) {
            return max(try context.read(written, of: view), 0)
        }
        return try content(axis, of: view, in: &context) ?? 0
    }

    /// How much a view minds being smaller than its intrinsic size, and being larger.
    @inline(__always)
    static func priorities(_ axis: Axis, of view: ViewID, in context: inout LayoutContext) throws
        -> (resistance: Double, hugging: Double)
    {
        (
            try context.number(.compressionResistance, axis.index, of: view)
                ?? context.tree.sizePlan(axis, of: view).resistance,
            try context.number(.hugging, axis.index, of: view) ?? context.tree.sizePlan(axis, of: view).hugging
        )
    }
}
