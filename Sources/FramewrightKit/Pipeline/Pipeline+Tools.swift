import SourceText
import SourceTools

extension Pipeline {
    /// The source in the standard format, after any renaming that the request asks for.
    package func rewrite(_ fields: Fields) throws(Problem) -> String {
        let file = try EntrySource(fields).layoutXML()
        guard fields.route == .rename else {
            return try runTool { budget throws(ToolFailure) in try SourceTools.format(file, budget: budget) }
        }
        guard let old = fields[.from]?.string, let new = fields[.to]?.string, !old.isEmpty, !new.isEmpty else {
            throw .badRequest("missing-field", "renaming needs the names 'from' and 'to'")
        }
        return try runTool { budget throws(ToolFailure) in
            let others = fields.files.values.filter { $0.name != file.name && $0.name.fileExtension == "xml" }
            let renamed = try Renaming(from: old, to: new) { budget }
                .apply(to: [file], beside: others.sorted { $0.name < $1.name }, knowsAllLayouts: false)
            if let text = renamed[file.name] { return text }
            return try SourceTools.format(file, budget: budget)
        }
    }

    /// One `.strings` file for the sources of several requests, with the values that the first of them gives.
    package func stringsFile(for requests: [Fields]) throws(Problem) -> String {
        guard let first = requests.first else { return "" }
        var keys: Set<String> = []
        for fields in requests {
            let file = try EntrySource(fields).layoutXML()
            keys.formUnion(
                try runTool { budget throws(ToolFailure) in try SourceTools.stringKeys(in: file, budget: budget) })
        }
        let values = try AppStrings(first).table(for: ScreenSettings(first).locale, isPad: false)
        return SourceTools.stringsFile(keys: keys, values: values)
    }

    private func runTool<Output>(_ tool: (Budget) throws(ToolFailure) -> Output) throws(Problem) -> Output {
        do { return try tool(Budget(limits)) } catch { throw Problem(error.diagnostics) }
    }
}
