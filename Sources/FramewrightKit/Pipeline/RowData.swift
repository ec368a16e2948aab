import Documents
import Expressions
import LayoutEngine

/// Reads the field `data`: the rows of each table and collection.
enum RowData {
    private static let sectionMembers = ["header", "rows", "footer"]

    static func sections(in fields: Fields) throws(Problem) -> [String: [RowSection]] {
        try fields.object(.data).table { list throws(Problem) in
            guard let first = list.json.array?.first else { return try list.list(section) }
            let holdsRows = first["template"] != nil || !sectionMembers.contains { first[$0] != nil } && first != [:]
            return holdsRows ? [RowSection(rows: try list.list(row))] : try list.list(section)
        }
    }

    /// The reuse identifiers and files that rows name: sorted, and each once.
    static func templates(in data: [String: [RowSection]]) -> [String] {
        var names: Set<String> = []
        for section in data.values.joined() {
            names.formUnion(section.rows.lazy.map(\.template))
            names.formUnion([section.header, section.footer].compactMap { $0?.template })
        }
        return names.sorted()
    }

    private static func section(_ value: FieldValue) throws(Problem) -> RowSection {
        let section = try value.record(of: sectionMembers)
        return RowSection(
            header: try section["header"].map(row), rows: try section["rows"]?.list(row) ?? [],
            footer: try section["footer"].map(row))
    }

    private static func row(_ value: FieldValue) throws(Problem) -> RowSection.Row {
        let row = try value.record(of: ["template", "state"])
        if let state = row["state"], state.json.object == nil { throw state.mismatch("an object") }
        return RowSection.Row(
            template: try row.required("template").string(),
            state: row.json["state"]?.object?.mapValues(Value.init) ?? [:])
    }
}
