import CatalogExport
import SourceText
import SourceTools
import Templates

enum CatalogFormat: String, CaseIterable {
    case json, xsd, sublime

    func answer(for catalog: Catalog) -> Answer {
        switch self {
        case .json: Answer(json: CatalogExport.json(catalog))
        case .xsd: Answer(CatalogExport.xsd(catalog), as: "application/xml; charset=utf-8")
        case .sublime: Answer(json: CatalogExport.sublime(catalog))
        }
    }

    /// UIKit's own catalogue, which is slow to write and so is written once.
    var standardAnswer: Answer {
        switch self {
        case .json: Self.standardJSON
        case .xsd: Self.standardXSD
        case .sublime: Self.standardSublime
        }
    }

    private static let standardJSON = json.answer(for: .standard)
    private static let standardXSD = xsd.answer(for: .standard)
    private static let standardSublime = sublime.answer(for: .standard)
}

extension Pipeline {
    /// The source in the standard format, after any renaming that the request asks for.
    package func rewrite(_ fields: Fields) throws(Problem) -> String {
        let file = try Sources(fields).layoutXML()
        guard fields.route == .rename else {
            return try runTool { budget throws(ToolFailure) in try SourceTools.format(file, budget: budget) }
        }
        guard let old = fields[.from]?.string, let new = fields[.to]?.string, !old.isEmpty, !new.isEmpty else {
            throw .badRequest("missing-field", "renaming needs the names 'from' and 'to'")
        }
        return try runTool { budget throws(ToolFailure) in
            try SourceTools.rename(file, from: old, to: new, budget: budget)
        }
    }

    /// One `.strings` file for the sources of several requests, with the values that the first of them gives.
    package func stringsFile(for requests: [Fields]) throws(Problem) -> String {
        guard let first = requests.first else { return "" }
        var keys: Set<String> = []
        for fields in requests {
            let file = try Sources(fields).layoutXML()
            keys.formUnion(
                try runTool { budget throws(ToolFailure) in try SourceTools.stringKeys(in: file, budget: budget) })
        }
        return SourceTools.stringsFile(keys: keys, values: try .init(first, in: .init(screenOf: first)))
    }

    func catalog(_ fields: Fields) throws(Problem) -> Answer {
        let format: CatalogFormat = fields.choice(.format) ?? .json
        return fields[.views] == nil ? format.standardAnswer : format.answer(for: try catalog(of: fields))
    }

    private func runTool<Output>(_ tool: (Budget) throws(ToolFailure) -> Output) throws(Problem) -> Output {
        do { return try tool(Budget(limits)) } catch { throw Problem(error.diagnostics) }
    }
}
