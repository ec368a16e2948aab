import Templates

/// Stacks a table's sections, with the room that UIKit leaves for each one's header and footer, also where it has none.
struct TableSections {
    /// One of the table's children, and where it belongs. The table's own header and footer views are in no section.
    private struct Entry {
        let view: ViewID
        let section: Int?
        let kind: RowPosition.Kind
    }

    private let table: ViewID
    private let isGrouped: Bool
    private let metrics: TableMetrics
    private let grouped: TableMetrics.Grouped
    private var bottom: Double = 0

    /// Gives the height of all the children together.
    static func placeChildren(of table: ViewID, isGrouped: Bool, in context: inout LayoutContext) throws -> Double {
        let metrics = TableMetrics.on(context.system)
        var sections = TableSections(
            table: table, isGrouped: isGrouped, metrics: metrics,
            grouped: metrics.grouped(at: context.environment.textSize))
        var entries: ArraySlice<Entry> = []
        for child in context.tree.children(of: table) {
            try context.spend(steps: 8)
            entries.append(entry(for: child, in: context.tree))
        }
        var nextSection = 0
        while let first = entries.first {
            let run = entries.prefix { $0.section == first.section }
            entries = entries.dropFirst(run.count)
            guard let section = first.section else {
                for entry in run { try sections.stack(entry.view, in: &context) }
                continue
            }
            // A section with nothing in it still takes its room.
            for _ in nextSection..<max(section, nextSection) { try sections.place([], isFirst: false, in: &context) }
            try sections.place(run, isFirst: section == 0, in: &context)
            nextSection = section + 1
        }
        return sections.bottom
    }

    /// The height of a header or footer view that neither it nor its table states.
    static func standardHeight(
        of view: ViewID, _ kind: RowPosition.Kind, in table: ViewID, in context: inout LayoutContext
    ) throws -> Double {
        let metrics = TableMetrics.on(context.system)
        guard try context.choice(.style, of: table) ?? "plain" != "plain" else { return metrics.plainTitleHeight }
        let grouped = metrics.grouped(at: context.environment.textSize)
        guard kind == .header else { return grouped.footerPadding + grouped.line }
        let isFirst = context.tree.rowPosition(of: view)?.section == 0
        return grouped.headerPadding + grouped.line + (isFirst ? grouped.untitledHeight : 0)
    }

    private static func entry(for view: ViewID, in tree: borrowing ViewTree) -> Entry {
        if let row = tree.rowPosition(of: view) { return Entry(view: view, section: row.section, kind: row.kind) }
        let kind: RowPosition.Kind =
            switch tree.plan(of: view).part {
            case .sectionHeader, .customHeader: .header
            case .sectionFooter, .customFooter: .footer
            default: .row
            }
        return Entry(view: view, section: tree.node(of: view).facts.section.map(Int.init), kind: kind)
    }

    private mutating func place(_ section: ArraySlice<Entry>, isFirst: Bool, in context: inout LayoutContext) throws {
        try context.spend(steps: 4)
        let hasFooter = section.last?.kind == .footer
        if section.first?.kind != .header { bottom += try untitledHeight(.headerHeight, in: &context) }
        for entry in section {
            switch context.tree.plan(of: entry.view).part {
            case .sectionHeader: try place(header: entry.view, isFirst: isFirst, hasFooter: hasFooter, in: &context)
            case .sectionFooter: try place(footer: entry.view, in: &context)
            default: try stack(entry.view, in: &context)
            }
        }
        if !hasFooter { bottom += try untitledHeight(.footerHeight, in: &context) }
    }

    private mutating func stack(_ view: ViewID, in context: inout LayoutContext) throws {
        let height = abs(try context.read(.size(.vertical), of: view))
        context.place(view, at: Span(start: bottom, length: height), on: .vertical)
        bottom += height
    }

    private func untitledHeight(_ setting: Setting, in context: inout LayoutContext) throws -> Double {
        guard isGrouped else { return 0 }
        return try context.number(setting, of: table).flatMap { $0 >= 0 ? $0 : nil } ?? grouped.untitledHeight
    }

    private mutating func place(header: ViewID, isFirst: Bool, hasFooter: Bool, in context: inout LayoutContext) throws
    {
        guard isGrouped else {
            bottom += metrics.plainHeaderPadding
            return try place(plainTitle: header, in: &context)
        }
        let (height, lines) = try measure(header, in: &context)
        if !isFirst {
            bottom += hasFooter ? grouped.headerGainWithFooter : 0
        } else if try context.number(.footerHeight, of: table) != 1 {
            bottom += grouped.untitledHeight
        }
        bottom += grouped.headerPadding + lines
        context.place(header, at: Span(start: bottom - grouped.titleDistance - height, length: height), on: .vertical)
    }

    private mutating func place(footer: ViewID, in context: inout LayoutContext) throws {
        guard isGrouped else { return try place(plainTitle: footer, in: &context) }
        let (height, lines) = try measure(footer, in: &context)
        context.place(footer, at: Span(start: bottom + grouped.titleDistance, length: height), on: .vertical)
        // An empty footer is as high as an empty header.
        bottom += lines > 0 ? grouped.footerPadding + lines : grouped.headerPadding
    }

    private mutating func place(plainTitle title: ViewID, in context: inout LayoutContext) throws {
        let height = try context.read(.size(.vertical), of: title)
        let band = max(metrics.plainTitleHeight, height + grouped.titleDistance)
        context.place(title, at: Span(start: bottom + (band - height) / 2, length: height), on: .vertical)
        bottom += band
    }

    /// A title's height, and the room that its lines take: each has a whole number of points.
    private func measure(_ title: ViewID, in context: inout LayoutContext) throws -> (height: Double, lines: Double) {
        let height = try context.read(.size(.vertical), of: title)
        let line = max(try ViewText.lineHeight(of: title, in: &context), 1)
        return (height, (height / line).rounded() * line.rounded())
    }
}
