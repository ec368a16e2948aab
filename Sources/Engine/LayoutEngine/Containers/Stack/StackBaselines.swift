import Expressions
import Templates

/// The baselines of a stack, and of the children that it lines up.
enum StackBaselines {
    static func baselines(of stack: ViewID, in context: inout LayoutContext) throws -> Baselines {
        Baselines(
            first: try distance(to: .first, of: stack, in: &context),
            last: try distance(to: .last, of: stack, in: &context))
    }

    /// The view that gives a view its baseline: itself, unless it is a stack.
    static func source(of line: Baselines.Line, for view: ViewID, in context: inout LayoutContext) throws -> ViewID {
        var inner = view
        while let child = try child(giving: line, to: inner, in: &context) { inner = child }
        return inner
    }

    /// How far a row's children reach once they are lined up.
    static func band(of stack: ViewID, on line: Baselines.Line, in context: inout LayoutContext) throws -> BaselineBand
    {
        var band = BaselineBand()
        for child in context.tree.children(of: stack) where try StackLayout.isArranged(child, in: &context) {
            let insets = try AlignmentInsets.of(child, in: &context).total(on: .vertical)
            let height = try IntrinsicSize.natural(.vertical, of: child, in: &context) - insets
            let baselines = try Baselines.of(child, height: height, in: &context)
            band.include(height: height, depth: baselines.depth(of: line, inHeight: height))
        }
        return band
    }

    /// The gap between two views that leaves `spacing` between their baselines.
    static func gap(_ spacing: Double, between previous: ViewID, and view: ViewID, in context: inout LayoutContext)
        throws
        -> Double
    {
        func baselines(of view: ViewID) throws -> Baselines {
            try Baselines.of(view, height: IntrinsicSize.natural(.vertical, of: view, in: &context), in: &context)
        }
        return try spacing - baselines(of: previous).last - baselines(of: view).first
    }

    private static func distance(to line: Baselines.Line, of stack: ViewID, in context: inout LayoutContext) throws
        -> Double
    {
        var (inner, distance) = (stack, 0.0)
        while let child = try child(giving: line, to: inner, in: &context) {
            distance += try StackSettings.margins(of: inner, in: &context)[line == .first ? .top : .bottom]
            inner = child
        }
        guard inner != stack else { return distance }
        let height = try IntrinsicSize.natural(.vertical, of: inner, in: &context)
        return try distance + (Baselines.ofText(in: inner, height: height, in: &context)?[line] ?? 0)
    }

    /// A column has the baselines of its first and last views, and a row those of its first view that has text.
    private static func child(giving line: Baselines.Line, to stack: ViewID, in context: inout LayoutContext) throws
        -> ViewID?
    {
        guard context.tree[stack].container == .stack else { return nil }
        let isColumn = try StackSettings.rules(of: stack, in: &context).axis == .vertical
        var last: ViewID?
        for child in context.tree.children(of: stack) where try StackLayout.isArranged(child, in: &context) {
            let hasText =
                try context.tree[child].container == .stack
                || Baselines.ofText(in: child, height: 0, in: &context) != nil
            if isColumn ? line == .first : hasText { return child }
            if isColumn { last = child }
        }
        return last
    }
}
