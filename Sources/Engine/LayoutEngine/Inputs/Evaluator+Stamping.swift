import Expressions
import SourceText
import Templates

/// One copy of a unit: the layout itself, or one row.
struct Stamp {
    /// The template's nodes that it copies.
    let nodes: Range<Int>
    let firstView: Int
    /// Where a template's input stands in `inputs`, less that input's own index.
    let inputOffset: Int
    /// The stamp that holds this row's table.
    let outer: Int?
    let position: RowPosition?
    let state: [String: Value]
}

/// Making the views of one layout from the program's prototypes and the request's rows.
extension Evaluator {
    mutating func stampViews() throws {
        views.append(
            View(source: -1, plan: plans.count - 1, firstSlot: program.slots.count, variables: 0..<0))
        (views[View.viewport].firstSlot, views[View.viewport].parent) = (0, View.viewport)
        for value in [0, 0, environment.width, environment.height, 0, 0] {
            slots.append(value.map(Slot.init(constant:)) ?? Slot())
        }
        views[View.viewport].firstChild = try stamp(unit: 0, in: View.viewport, as: nil, state: [:])

        guard !environment.data.isEmpty else { return }
        var unusedKeys = Set(environment.data.keys)
        var names: [String] = []
        // Rows are appended as they are made, so this also reaches the tables inside them.
        var view = View.root
        while view < views.count {
            defer { view += 1 }
            guard plan(of: view).kind.holdsRows else { continue }
            let keys = try dataKeys(of: view)
            if names.count < 100 { names += keys }
            guard let key = keys.first(where: { environment.data[$0] != nil }) else { continue }
            unusedKeys.remove(key)
            try fill(view, with: environment.data[key] ?? [])
        }
        for key in unusedKeys.sorted().prefix(DiagnosticList.capacity) {
            diagnostics.add(
                .warning(
                    "unused-data",
                    "'data' has rows for \(quoted(key)), but no table or collection has that id or outlet",
                    suggestion: nearestName(to: key, among: names), at: nil))
        }
    }

    private mutating func dataKeys(of view: Int) throws -> [String] {
        tableToFill = view
        defer { tableToFill = nil }
        let outlet = try settle { evaluator in try evaluator.value(.outlet, of: view) }
        return [program.template.nodes[views[view].source].id, outlet?.text].compactMap { $0 }
    }

    /// Rows that are arranged before all of them are there would keep wrong frames.
    mutating func requireAllRows() {
        guard let tableToFill else { return }
        let position = program.template.nodes[views[tableToFill].source].position
        diagnostics.add(
            .error("variable-outlet", "'outlet' chooses rows, so it cannot read their frames", at: position))
    }

    /// Gives a table or a collection its rows, which come after its first plain child and before any other.
    private mutating func fill(_ table: Int, with sections: [RowSection]) throws {
        var (depth, ancestor) = (1, table)
        while ancestor != View.viewport { (depth, ancestor) = (depth + 1, views[ancestor].parent) }
        let position = program.template.nodes[views[table].source].position
        try budget.checkNesting(depth, of: "views", at: position)

        var last = views[table].firstChild
        let following = last < 0 ? -1 : views[last].next
        func add(_ row: RowSection.Row?, at position: RowPosition) throws {
            guard let row, let unit = unit(named: row.template, in: table) else { return }
            let view = try stamp(unit: unit, in: table, as: position, state: row.state)
            if last < 0 { views[table].firstChild = view } else { views[last].next = view }
            (views[view].previous, last) = (last, view)
        }
        for (index, section) in sections.enumerated() {
            // Any number of tables may share these, and one that is empty or at fault adds no view to count.
            try budget.allocate(bytes: 16 * (1 + section.rows.count))
            try add(section.header, at: RowPosition(section: index, row: 0, kind: .header))
            for (number, row) in section.rows.enumerated() {
                try add(row, at: RowPosition(section: index, row: number, kind: .row))
            }
            try add(section.footer, at: RowPosition(section: index, row: 0, kind: .footer))
        }
        if following >= 0 { (views[last].next, views[following].previous) = (following, last) }
    }

    private mutating func unit(named name: String, in table: Int) -> Int? {
        let (template, source) = (program.template, views[table].source)
        if let unit = template.rowUnits[source]?[name] ?? template.fileUnits[name] { return unit }
        guard diagnostics.hasRoom(for: .error), unknownNames.isFirstMention(ofTemplate: name) else { return nil }
        diagnostics.add(
            .error(
                "unknown-template", "'data' names the template \(quoted(name)), which is no reuseIdentifier or file",
                suggestion: nearestName(to: name, among: (template.rowUnits[source] ?? [:]).keys),
                at: template.nodes[source].position))
        return nil
    }

    /// Takes the views whose guards fail out of the tree.
    private mutating func removeAbsentViews(_ range: Range<Int>) {
        for view in range {
            let (parent, previous, next) = (views[view].parent, views[view].previous, views[view].next)
            views[view].isAbsent = views[parent].isAbsent
            guard program.template.conditions[views[view].source]?.holds(for: traits) == false else { continue }
            views[view].isAbsent = true
            if previous < 0 { views[parent].firstChild = next } else { views[previous].next = next }
            if next >= 0 { views[next].previous = previous }
        }
    }

    /// Copies a unit's views and slots, binds its inputs, and gives its root.
    private mutating func stamp(unit index: Int, in parent: Int, as row: RowPosition?, state: [String: Value])
        throws -> Int
    {
        let unit = program.template.units[index]
        let (first, prototypes) = (views.count, program.views)
        let firstSlot = prototypes[unit.nodes.lowerBound].firstSlot
        let endOfSlots =
            unit.nodes.upperBound < prototypes.count ? prototypes[unit.nodes.upperBound].firstSlot : program.slots.count
        let position = program.template.nodes[max(views[parent].source, 0)].position
        try budget.checkViewCount(first - 1 + unit.nodes.count, at: position)
        try budget.allocate(bytes: unit.nodes.count * 192 + (endOfSlots - firstSlot + unit.inputs.count) * 32)

        let (viewShift, slotShift) = (first - unit.nodes.lowerBound, slots.count - firstSlot)
        func shifted(_ link: Int) -> Int { link < 0 ? -1 : link + viewShift }
        program.slots[firstSlot..<endOfSlots].withUnsafeBufferPointer { slots.append(contentsOf: $0) }
        views.reserve(unit.nodes.count)
        for var view in prototypes[unit.nodes] {
            (view.parent, view.firstChild) = (shifted(view.parent), shifted(view.firstChild))
            (view.previous, view.next) = (shifted(view.previous), shifted(view.next))
            (view.firstSlot, view.stamp) = (view.firstSlot + slotShift, stamps.count)
            views.append(view)
        }
        views[first].parent = parent
        placed.pad(to: views.count, with: .zero)
        if !program.template.conditions.isEmpty { removeAbsentViews(first + 1..<views.count) }
        stamps.append(
            Stamp(
                nodes: unit.nodes, firstView: first, inputOffset: inputs.count - unit.inputs.lowerBound,
                outer: row == nil ? nil : views[parent].stamp, position: row, state: state))
        for input in unit.inputs { inputs.append(bind(program.template.inputs[input], in: stamps.count - 1)) }
        return first
    }
}
