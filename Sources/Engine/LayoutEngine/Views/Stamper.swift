import Expressions
import SourceText
import Templates

/// Makes the views of one layout: a copy of the layout itself, those that its blocks ask for, and one of a row template
/// for each row of the request.
struct Stamper {
    /// How many ids and outlets are kept, to suggest one for a key of `data` that matches none.
    private static var candidateLimit: Int { 100 }

    /// The table or collection whose outlet is being read, to find its rows.
    private var tableToFill: ViewID?
    /// The row templates that have been reported as unknown.
    private var unknownTemplates: Set<String> = []

    static func stampViews(in context: inout LayoutContext) throws {
        _ = try context.stamp(unit: 0, in: .viewport, after: nil, at: nil, state: [:])
        let data = context.environment.data
        guard !data.isEmpty || !context.tree.template.blocks.isEmpty else { return }

        var unusedKeys = Set(data.keys)
        var candidates: [String] = []
        // Views are appended as they are made, so this also reaches the blocks and tables inside them.
        var view = ViewID.root
        while view.index < context.tree.count {
            defer { view = view.advanced(by: 1) }
            let made = context.tree[view].holdsBlocks ? try context.expandBlocks(in: view) : (nil, 0)
            guard context.tree[view].kind.holdsRows, !data.isEmpty else { continue }
            let keys = try dataKeys(of: view, in: &context)
            if candidates.count < candidateLimit { candidates += keys }
            guard let key = keys.first(where: { data[$0] != nil }) else { continue }
            unusedKeys.remove(key)
            try fill(view, with: data[key] ?? [], after: made, in: &context)
        }
        for key in unusedKeys.sorted().prefix(DiagnosticList.capacity) {
            context.faults.add(.unusedData(key, among: candidates))
        }
    }

    /// Reports an outlet that reads the frames of rows. Rows that are placed before all are there would keep wrong ones.
    static func requireAllRows(in context: inout LayoutContext) {
        guard let table = context.stamper.tableToFill else { return }
        context.faults.add(.outletReadsRows(at: context.tree.position(of: table)))
    }

    private static func dataKeys(of table: ViewID, in context: inout LayoutContext) throws -> [String] {
        context.stamper.tableToFill = table
        defer { context.stamper.tableToFill = nil }
        let outlet = try context.settle { context in try context.value(.outlet, of: table) }
        return [context.tree.node(of: table).id, outlet?.text].compactMap { $0 }
    }

    /// Gives a table or a collection its rows, which come after its first plain child and before any other.
    /// - Parameter made: The rows that its blocks have made, which come first.
    private static func fill(
        _ table: ViewID, with sections: [RowSection], after made: (lastRow: ViewID?, sectionCount: Int),
        in context: inout LayoutContext
    ) throws {
        var (depth, ancestor) = (1, table)
        while ancestor != .viewport { (depth, ancestor) = (depth + 1, context.tree.parent(of: ancestor)) }
        try context.budget.checkNesting(depth, of: "views", at: context.tree.position(of: table))

        var last = made.lastRow ?? context.tree[table].firstChild
        func add(_ row: RowSection.Row?, at position: RowPosition) throws {
            guard let row, let unit = unit(named: row.template, for: table, in: &context) else { return }
            last = try context.stamp(unit: unit, in: table, after: last, at: position, state: row.state)
        }
        for (index, section) in zip(made.sectionCount..., sections) {
            // Any number of tables may share these, and one that is empty or at fault adds no view to count.
            try context.budget.allocate(bytes: 16 * (1 + section.rows.count))
            try add(section.header, at: RowPosition(section: index, row: 0, kind: .header))
            for (number, row) in section.rows.enumerated() {
                try add(row, at: RowPosition(section: index, row: number, kind: .row))
            }
            try add(section.footer, at: RowPosition(section: index, row: 0, kind: .footer))
        }
    }

    private static func unit(named name: String, for table: ViewID, in context: inout LayoutContext) -> Int? {
        let template = context.tree.template
        let ownUnits = template.rowUnits[context.tree[table].node.index] ?? [:]
        if let unit = ownUnits[name] ?? template.fileUnits[name] { return unit }
        if context.faults.hasRoom(for: .error), context.stamper.unknownTemplates.insert(name).inserted {
            context.faults.add(
                .unknownTemplate(name, among: Array(ownUnits.keys), at: context.tree.position(of: table)))
        }
        return nil
    }
}

extension Diagnostic {
    fileprivate static func unusedData(_ key: String, among names: [String]) -> Diagnostic {
        .warning(
            .unusedData, "'data' has rows for \(quoted(key)), but no table or collection has that id or outlet",
            suggestion: nearestName(to: key, among: names), at: nil)
    }

    fileprivate static func outletReadsRows(at position: SourcePosition?) -> Diagnostic {
        .error(.variableOutlet, "'outlet' chooses rows, so it cannot read their frames", at: position)
    }

    fileprivate static func unknownTemplate(_ name: String, among names: [String], at position: SourcePosition?)
        -> Diagnostic
    {
        .error(
            .unknownTemplate, "'data' names the template \(quoted(name)), which is no reuseIdentifier or file",
            suggestion: nearestName(to: name, among: names), at: position)
    }
}
