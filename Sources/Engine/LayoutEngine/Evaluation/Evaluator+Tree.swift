import Buffers
import Expressions
import SourceText
import Templates

/// Evaluating every view, and writing down where it has landed.
extension Evaluator {
    /// A view whose descendants are being visited.
    private struct Ancestor {
        let view: Int
        let node: Int
        /// Its origin in the root's coordinates, before rounding.
        let x: Double
        let y: Double
        let roundedX: Double
        let roundedY: Double
        /// The nearest controller or row, in which outlets are unique.
        let outletScope: Int
    }

    private struct Outlet: Hashable {
        let scope: Int
        let name: String
    }

    mutating func layOut(includesText: Bool) -> LayoutOutcome {
        var tree: FrameTree?
        do {
            warnOfMissingConditions()
            try stampViews()
            tree = try frameTree(includesText: includesText)
        } catch {
            // The refusal goes first, since a list that is full would drop it.
            let refusal = (error as? Diagnostic)?.located(at: program.template.nodes.first?.position)
            diagnostics = DiagnosticList([refusal].compactMap { $0 } + diagnostics.inSourceOrder)
        }
        return LayoutOutcome(
            tree: diagnostics.hasErrors ? nil : tree, diagnostics: diagnostics.inSourceOrder, missing: missing)
    }

    private mutating func frameTree(includesText: Bool) throws -> FrameTree {
        var (values, details): ([Value], [FrameTree.Detail]) = ([], [])
        let nodes = try [FrameTree.Node](unsafeUninitializedCapacity: views.count) { nodes, count in
            count = try visitViews(includesText: includesText, into: nodes, values: &values, details: &details)
        }
        let height = environment.height ?? max(nodes[0].frame.y + nodes[0].frame.height, 0)
        return FrameTree(
            template: program.template, viewport: Size(width: environment.width, height: height),
            scale: environment.scale, traits: traits, safeArea: environment.safeArea,
            isRightToLeft: environment.isRightToLeft, appearance: environment.appearance, nodes: nodes,
            properties: program.properties, values: values, details: details)
    }

    /// - Parameter nodes: Room for every view.
    /// - Returns: How many nodes it has written.
    private mutating func visitViews(
        includesText: Bool, into nodes: UnsafeMutableBufferPointer<FrameTree.Node>, values: inout [Value],
        details: inout [FrameTree.Detail]
    ) throws -> Int {
        var count = 0
        var outlets: Set<Outlet> = []
        var ancestors = FlatBuffer<Ancestor>()
        ancestors.append(Ancestor(view: View.viewport, node: -1, x: 0, y: 0, roundedX: 0, roundedY: 0, outletScope: 0))

        let (hasFinalFrames, allHaveDetails) = (program.template.hasFinalFrames, includesText || program.hasConstraints)
        var view = View.root
        while view >= 0 {
            let parent = ancestors[ancestors.count &- 1]
            let (exact, isHidden) = try settle { evaluator in
                (try evaluator.standardFrame(of: view), try evaluator.isHidden(view) || !evaluator.isDisplayable(view))
            }
            var frame = views[view].isRounded ? rounded(exact, in: parent) : exact
            if hasFinalFrames { frame = try finalFrame(of: view, laidOutAt: frame) }
            if !(frame.x + frame.y + frame.width + frame.height).isFinite { reportNotFinite("frame", of: view) }
            let firstValue = values.count
            try appendProperties(of: view, to: &values)
            var detailIndex = -1
            if plan(of: view).scrolls || plan(of: view).placement == .row || allHaveDetails,
                let detail = try detail(of: view, frame, includesText)
            {
                detailIndex = details.count
                details.append(detail)
            }
            if states(.outlet, on: view) { try checkOutlet(of: view, in: parent.outletScope, seen: &outlets) }

            precondition(count < nodes.count)
            nodes[count] = FrameTree.Node(
                source: views[view].source, frame: frame, isHidden: isHidden, end: count &+ 1, firstValue: firstValue,
                detail: detailIndex)
            count &+= 1
            if views[view].firstChild >= 0 {
                let (x, y) = (parent.x + exact.x, parent.y + exact.y)
                let isScope = plan(of: view).controllerKind != nil || plan(of: view).placement == .row
                ancestors.append(
                    Ancestor(
                        view: view, node: count &- 1, x: x, y: y, roundedX: snap(x), roundedY: snap(y),
                        outletScope: isScope ? view : parent.outletScope))
                view = views[view].firstChild
                continue
            }
            view = views[view].next
            while view < 0, ancestors.count > 1 {
                let finished = ancestors.removeLast()
                nodes[finished.node].end = count
                view = views[finished.view].next
            }
        }
        return count
    }

    @inline(__always)
    private mutating func standardFrame(of view: Int) throws -> Rect {
        let (width, height) = (try size(.horizontal, of: view), try size(.vertical, of: view))
        let (x, y) = (try origin(.horizontal, of: view), try origin(.vertical, of: view))
        if width <= 0 { warnOfLegacyMode(.horizontal, of: view, size: width) }
        if height <= 0 { warnOfLegacyMode(.vertical, of: view, size: height) }
        return Rect(x: x + min(width, 0), y: y + min(height, 0), width: abs(width), height: abs(height))
    }

    /// Rounds each edge in the root's coordinates, as Auto Layout does.
    private func rounded(_ frame: Rect, in parent: Ancestor) -> Rect {
        let (left, top) = (snap(parent.x + frame.x), snap(parent.y + frame.y))
        return Rect(
            x: left - parent.roundedX, y: top - parent.roundedY, width: snap(parent.x + frame.x + frame.width) - left,
            height: snap(parent.y + frame.y + frame.height) - top)
    }

    private func snap(_ position: Double) -> Double { position.roundedToPixel(scale: environment.scale) }

    /// Many apps turn legacy mode off in Swift, where a layout file does not show it.
    @inline(never)
    private mutating func warnOfLegacyMode(_ axis: Axis, of view: Int, size: Double) {
        let end: FrameAttribute = axis == .horizontal ? .right : .bottom
        guard let endSlot = slot(stating: end, of: view), slot(stating: .origin(on: axis), of: view) != nil,
            slot(stating: .size(on: axis), of: view) == nil, program.template.options.legacyLayout == nil,
            diagnostics.hasRoom(for: .warning), !marks(at: SlotOffset.size(axis), of: view).contains(.failed)
        else { return }
        let (start, sizeName) = (FrameAttribute.origin(on: axis).name, FrameAttribute.size(on: axis).name)
        diagnostics.add(
            .warning(
                "legacy-layout",
                "'\(end.name)' counts from the \(start), which makes the \(sizeName) \(size.text); "
                    + "if it should count from the \(end.name), send legacyLayout=false",
                at: site(of: Step(view: view, offset: endSlot)).position))
    }

    @inline(__always)
    private mutating func appendProperties(of view: Int, to values: inout [Value]) throws {
        for index in views[view].firstVariable..<views[view].endOfVariables {
            let variable = program.variables[index]
            let value: Value = try settle { evaluator in
                switch variable.kind {
                case .number: .number(try evaluator.read(Int(variable.slot), of: view))
                case .boolean: .boolean(try evaluator.read(Int(variable.slot), of: view) != 0)
                case .value: try evaluator.value(at: Int(variable.slot), of: view)
                }
            }
            if variable.isReported { values.append(value) }
        }
    }

    private mutating func detail(of view: Int, _ frame: Rect, _ includesText: Bool) throws
        -> FrameTree.Detail?
    {
        try settle { evaluator in
            var detail = FrameTree.Detail(row: evaluator.rowPosition(of: view))
            if evaluator.plan(of: view).scrolls { detail.scrolling = try evaluator.scrolling(of: view) }
            if includesText {
                detail.intrinsicSize = try evaluator.controlSize(of: view)
                detail.text = try evaluator.setText(of: view, in: Size(width: frame.width, height: frame.height))
            }
            if evaluator.program.hasConstraints { detail.constraints = try evaluator.heldConstraints(of: view) }
            return detail.constraints.isEmpty && detail.intrinsicSize == nil && detail.row == nil
                && detail.scrolling == nil && detail.text == nil
                ? nil : detail
        }
    }

    private mutating func checkOutlet(of view: Int, in scope: Int, seen: inout Set<Outlet>) throws {
        guard
            case .valueSlot(let offset) = settings[plan(of: view).firstSetting + Setting.outlet.sourceIndex(member: 0)],
            case .string(let name) = try settle({ evaluator in
                try evaluator.value(at: Int(offset), of: view)
            }), !name.isEmpty
        else { return }
        let position = site(of: Step(view: view, offset: Int(offset))).position
        if marks(at: Int(offset), of: view).contains(.readsState) {
            let message = "'outlet' is bound once, so it can read constants and parameters but not state"
            diagnostics.add(.error("variable-outlet", message, at: position))
        } else if !seen.insert(Outlet(scope: plan(of: view).placement == .row ? view : scope, name: name)).inserted {
            diagnostics.add(.error("duplicate-outlet", "the outlet \(quoted(name)) is already in use", at: position))
        }
    }
}
