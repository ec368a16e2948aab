import Documents
import InterfaceBuilder
import SourceText

/// Registers the prototypes of tables and collections, and gives a static table its cells.
struct ListWriter {
    let method: MethodDraft
    private var ledger: Ledger { method.ledger }

    func addRows(of list: MethodDraft.Object) {
        guard ["tableView", "collectionView"].contains(list.element.name) else { return }
        for name in ["prototypes", "cells", "sections"] { _ = ledger.items(name, of: list.element) }
        for prototype in list.element.prototypes { register(prototype, with: list) }
        if !list.element.sections.isEmpty { addStaticCells(to: list) }
    }

    private func register(_ prototype: XMLTag, with list: MethodDraft.Object) {
        // Nothing could dequeue a prototype that has no identifier.
        guard let identifier = ledger.take("reuseIdentifier", of: prototype).map(Code.string) else { return }
        let type: Code = .type(
            prototype.customClass == nil
                ? method.scene.names.subclass(of: prototype) : method.scene.useClass(of: prototype))
        guard prototype.name == "collectionReusableView" else {
            let label: String =
                list.element.name == "tableView" ? "forCellReuseIdentifier" : "forCellWithReuseIdentifier"
            return method.add(
                .run(list.code.call("register($0, \(label): $1)", "registerClass:$0 \(label):$1", type, identifier)))
        }
        let end: String = prototype["key"]?.value == "sectionFooterView" ? "Footer" : "Header"
        let kind: Code = Code("UICollectionView.elementKindSection\(end)", "UICollectionElementKindSection\(end)")
        let call: Code = list.code.call(
            "register($0, forSupplementaryViewOfKind: $1, withReuseIdentifier: $2)",
            "registerClass:$0 forSupplementaryViewOfKind:$1 withReuseIdentifier:$2", type, kind, identifier)
        method.add(.run(call))
    }

    private func addStaticCells(to table: MethodDraft.Object) {
        let name: String = method.scene.names.dataSourceClass(of: table.element)
        method.scene.add(.staticCells(name))
        method.add(.gap)
        let source: Code = method.declare("static cells", noun: "Source", type: name, .new(name))
        for section in table.element.sections {
            ledger.open(section)
            let cells: [Code] = ledger.items("cells", of: section).compactMap { cell in
                // A height of its own is the delegate's to give, so only one that repeats the table's is accounted for.
                if cell["rowHeight"]?.value == table.element["rowHeight"]?.value { ledger.take("rowHeight", of: cell) }
                return ObjectWriter(method: method).make(cell, placement: .system)
            }
            let titles: [Code] = ["headerTitle", "footerTitle"].map { title in
                ValueWriter(method: method).text(title, of: section, key: section.id.map { "\($0).\(title)" }) ?? .null
            }
            let call: Code = source.call(
                "addSection($0, header: $1, footer: $2)", "addSection:$0 header:$1 footer:$2", .array(cells), titles[0],
                titles[1])
            method.add(.gap, .run(call))
        }
        method.add(.run(source.call("attach(to: $0)", "attachTo:$0", table.code)))
        method.scene.requireChange(
            "\(name) is now the table's data source. Move into it any data source method that the controller overrides."
        )
    }
}
