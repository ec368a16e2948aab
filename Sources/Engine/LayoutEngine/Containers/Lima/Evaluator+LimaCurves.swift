import Expressions
import Templates

/// What sizes Lima's containers and their children ask for. All are of alignment rectangles.
extension Evaluator {
    /// A Lima container's `auto`. The safe area counts where the overlap cannot depend on the answer.
    mutating func naturalSize(_ axis: Axis, ofLima view: Int) throws -> Double {
        let index = Int(try read(SlotOffset.limaCurve(axis), of: view))
        var size = index > 0 ? curves.size(of: curves.remembered[index - 1]) : 0
        guard try overlapsSafeArea(lima: view) else { return size }
        if views[view].parent == View.viewport { size += try safeAreaOverlap(.end(of: axis), of: view) }
        if hangsFromStart(view, on: axis) { size += try safeAreaOverlap(.start(of: axis), of: view) }
        return size
    }

    @inline(__always)
    mutating func fixedSize(_ axis: Axis, ofLimaChild view: Int) throws -> Double? {
        guard let slot = activeSlot(stating: .size(on: axis), of: view) else { return nil }
        return try fixedSize(axis, writtenAt: slot, ofLimaChild: view)
    }

    private mutating func fixedSize(_ axis: Axis, writtenAt slot: Int, ofLimaChild view: Int) throws -> Double? {
        let written = try read(slot, of: view)
        // A share of the parent says nothing of how large the parent should be.
        if marks(at: slot, of: view).contains(.readsParent(axis)), isSizeOnTrial(axis, of: views[view].parent) {
            return nil
        }
        return max(written - plan(of: view).alignmentInsets.total(on: axis), 0)
    }

    mutating func curve(_ axis: Axis, ofLimaChild view: Int, costs: LimaCosts) throws -> Curve {
        if let fixed = try fixedSize(axis, ofLimaChild: view) { return curves.line(LimaCosts.fixed, from: fixed) }
        var intrinsic: Double?
        if let role = plan(of: view).limaRole, role != .spacer {
            if try role.axis != axis || firstDisplayable(from: views[view].firstChild) >= 0 {
                let index = Int(try read(SlotOffset.limaCurve(axis), of: view))
                return index > 0 ? curves.remembered[index - 1] : CurvePool.flat
            }
            intrinsic = 0
        } else if plan(of: view).kind == .stackView {
            intrinsic = try read(SlotOffset.auto(axis), of: view)
        } else {
            intrinsic = try arrangedIntrinsicSize(axis, of: view)
        }
        guard let intrinsic else { return CurvePool.flat }
        return curves.wish(
            for: intrinsic - plan(of: view).alignmentInsets.total(on: axis), below: Slope(cost: -costs.resistance),
            above: Slope(cost: costs.hugging))
    }

    /// A container's curve, as one more than its index among the remembered ones.
    mutating func limaCurve(_ axis: Axis, of view: Int) throws -> Int {
        let role = plan(of: view).limaRole
        let fills = try alignment(axis, of: view) == .both
        beginTrial(of: view, on: axis)
        var curve: Curve?
        if role?.axis == axis {
            if fills {
                let items = try collectItems(ofBox: view, on: axis)
                curve = merged(items).whole
                limaItems.truncate(to: items.lowerBound)
            }
        } else if try axis == .vertical && alignsBaselines(row: view) {
            if fills { curve = curves.line(.zero, from: try baselineSpan(ofRow: view).height) }
        } else {
            curve = try pinnedCurve(axis, in: view)
        }
        let margins = try limaMargins(axis, of: view)
        curve?.minimum += margins.start + margins.end
        endTrial()
        try chargeCurves()
        curves.remembered.append(curve ?? CurvePool.flat)
        return curves.remembered.count
    }

    /// The sum of the curves of the children that are pinned at both ends, if any is.
    private mutating func pinnedCurve(_ axis: Axis, in view: Int) throws -> Curve? {
        let costs: LimaCosts =
            switch plan(of: view).limaRole {
            case .scroll?: .yielding
            case .cell?: axis == .horizontal ? .yielding : .natural
            default: .stretched
            }
        let first = limaItems.count
        var child = try firstDisplayable(from: views[view].firstChild)
        while child >= 0 {
            if try pins(axis, of: child) == .both {
                let curve = try curve(axis, ofLimaChild: child, costs: costs)
                limaItems.append(LimaItem(view: child, curve: curve, isFixed: false, weight: 0, gap: 0))
            }
            child = try firstDisplayable(from: views[child].next)
        }
        guard limaItems.count > first else { return nil }
        while limaItems.count > first { curves.addOperand(limaItems.removeLast().curve) }
        return curves.combineOperands(by: .sum)
    }

    /// Puts a box's children on `limaItems`, from where the caller takes them off again.
    mutating func collectItems(ofBox box: Int, on axis: Axis, usesGrid: Bool = true) throws -> Range<Int> {
        let means = try usesGrid && isInGrid(box) ? Int(read(SlotOffset.gridCurves, of: views[box].parent)) : 0
        let first = limaItems.count
        let spacing = try number(.spacing, of: box)
        let spacesBaselines = try axis == .vertical && flag(.alignsToBaseline, of: box) == true
        var (previous, child) = (-1, try firstDisplayable(from: views[box].firstChild))
        while child >= 0 {
            let fixed = try fixedSize(axis, ofLimaChild: child)
            let (isFixed, weight) = (fixed != nil, fixed != nil ? 0 : try weight(of: child))
            let curve =
                if let fixed {
                    curves.line(LimaCosts.fixed, from: fixed)
                } else if means > 0 {
                    curves.remembered[means - 1 + limaItems.count - first]
                } else {
                    try curve(axis, ofLimaChild: child, costs: weight > 0 ? .yielding : .along)
                }
            var gap = previous < 0 ? 0 : spacing ?? (spacesBaselines ? 0 : 8)
            if spacesBaselines, previous >= 0, spacing != nil {
                gap -= try limaBaselines(of: previous).last + limaBaselines(of: child).first
            }
            limaItems.append(LimaItem(view: child, curve: curve, isFixed: isFixed, weight: weight, gap: gap))
            (previous, child) = (child, try firstDisplayable(from: views[child].next))
        }
        return first..<limaItems.count
    }

    /// The curve of the items side by side with their gaps, and that of the weighted ones among them.
    mutating func merged(_ items: Range<Int>) -> (whole: Curve, weighted: Curve?, totalWeight: Double) {
        var (totalWeight, taken, isRigid) = (0.0, 0.0, true)
        for item in items { totalWeight += limaItems[item].weight }
        var weighted: Curve?
        if totalWeight > 0 {
            for item in items where limaItems[item].weight > 0 {
                let (curve, share) = (limaItems[item].curve, limaItems[item].weight / totalWeight)
                curves.addOperand(share == 1 ? curve : curves.scaled(curve, lengths: 1 / share, slopes: share))
            }
            let sum = curves.combineOperands(by: .sum)
            curves.addOperand(sum)
            weighted = sum
        }
        for index in items {
            let item = limaItems[index]
            taken += item.gap + (item.isFixed ? item.curve.minimum : 0)
            if !item.isFixed { isRigid = false }
            if !item.isFixed, item.weight == 0 { curves.addOperand(item.curve) }
        }
        var whole = isRigid ? curves.line(LimaCosts.fixed) : curves.combineOperands(by: .merge)
        whole.minimum += taken
        return (whole, weighted, totalWeight)
    }
}
