import Templates

/// What `auto` is.
extension Evaluator {
    mutating func auto(_ axis: Axis, of view: Int) throws -> Double {
        if let line = try sizeOfOneLine(in: view) {
            offer(line[axis.crossing], to: SlotOffset.auto(axis.crossing), of: view)
            return line[axis]
        }
        if let intrinsic = try intrinsicSize(axis, of: view) { return intrinsic }
        return try contentSize(axis, of: view)
    }

    private mutating func contentSize(_ axis: Axis, of view: Int) throws -> Double {
        let kind = plan(of: view).kind
        if kind == .imageView, views[view].firstChild < 0 { return 0 }
        let groups = fittingGroups(axis, of: view)
        guard try groups != nil || hasContent(view, on: axis) else {
            let parent = views[view].parent
            let isUnbounded = parent == View.viewport && axis == .vertical && environment.height == nil
            return isUnbounded ? 0 : try containerRead(axis, of: parent)
        }

        beginTrial(of: view, on: axis)
        var size: Double
        if let groups {
            size = try fittedSize(axis, of: view, by: groups)
        } else if kind == .stackView {
            size = try naturalSize(axis, ofStack: view)
        } else if plan(of: view).scrolls {
            size = try measureContent(axis, of: view) + adjustedContentInsets(axis, of: view)
        } else {
            size = try childrenExtent(axis, of: view)
            if kind.isRow, axis == .vertical { size = max(size, try builtInLabelsHeight(of: view)) }
        }
        endTrial()
        return size
    }

    /// Whether anything in a view gives it a size. Rows are as wide as their table, so they give it no width.
    private mutating func hasContent(_ view: Int, on axis: Axis) throws -> Bool {
        let kind = plan(of: view).kind
        if kind.holdsRows { return try scrollAxis(of: view) == axis }
        return views[view].firstChild >= 0 || kind == .stackView || kind.isRow && axis == .vertical
    }

    /// How far the visible children reach, leaving out what follows from the view's own size.
    mutating func childrenExtent(_ axis: Axis, of view: Int, skipsSolved: Bool = false) throws -> Double {
        var extent = 0.0
        var child = views[view].firstChild
        while child >= 0 {
            defer { child = views[child].next }
            try spend(steps: 4)
            if try skipsSolved && views[child].group >= 0 || isHidden(child) { continue }
            let size = try read(SlotOffset.size(axis), of: child)
            if marks(at: SlotOffset.size(axis), of: child).contains(.readsParent(axis)) { continue }
            let origin = try origin(axis, of: child)
            let floats = marks(at: SlotOffset.origin(axis), of: child).contains(.readsParent(axis))
            extent = max(extent, floats ? abs(size) : origin + max(size, 0))
        }
        return extent
    }
}
