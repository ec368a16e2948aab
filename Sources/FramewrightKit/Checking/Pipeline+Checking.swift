import Checks
import Documents
import LayoutEngine
import Previews
import Screens
import SourceText

extension Pipeline {
    /// The check of one source.
    package func check(_ fields: Fields, isColored: Bool = false) throws(Problem) -> Answer {
        let result = try LayoutCheck(fields, pipeline: self, deadline: Deadline(for: "check", limits: limits))
        return try report([result], fields: fields, isColored: isColored)
    }

    func report(_ results: [LayoutCheck], fields: Fields, isColored: Bool) throws(Problem) -> Answer {
        guard fields[.format] != "baseline" else { return try baseline(of: results) }
        if let accepted = fields[.accepted], accepted["findings"]?.array == nil {
            throw Field.accepted.invalid("must be an earlier report in JSON, with its 'findings'")
        }
        let report = Report(
            subjects: results.flatMap(\.subjects), environmentCount: Set(results.flatMap(\.setups)).count,
            diagnostics: DiagnosticList(results.flatMap(\.warnings.inSourceOrder)).inSourceOrder,
            failOn: fields.choice(.failOn) ?? .error, accepted: fields[.accepted], version: Self.version)
        let format: ReportFormat = fields.choice(.format) ?? .json
        var answer = Answer(report.bytes(as: format, isColored: isColored), as: format.mediaType)
        try limits.checkResponse(bytes: answer.body.count)
        answer.hasFailed = report.hasFailed
        answer.isCacheable = !report.hasFailed && !results.contains(where: \.ranOutOfTime)
        return answer
    }

    /// Every frame tree, one to a line, so that a change shows in a diff.
    private func baseline(of results: [LayoutCheck]) throws(Problem) -> Answer {
        var writer = JSONWriter()
        writer.raw(#"{"version":1,"screens":{"#)
        for (index, (key, tree)) in results.flatMap(\.recorded).enumerated() {
            writer.raw(index == 0 ? "\n" : ",\n")
            writer.string(key)
            writer.raw(":")
            writer.raw(bytes: tree)
            try limits.checkResponse(bytes: writer.count)
        }
        writer.raw("\n}}\n")
        return Answer(json: writer.bytes)
    }

    func preview(_ fields: Fields) throws(Problem) -> Answer {
        var fields = fields
        fields.override([.include: "text"])
        let budget = Budget(limits)
        let layout = try layOut(fields, budget: budget)
        let screen = Screen(layout.tree)
        var inspector = Inspector(file: "", scene: nil, ignoring: try fields.ignoredRules())
        let answer = try Problem.catching { () throws(Diagnostic) in
            let inspection = Inspection(screen: screen, diagnostics: layout.warnings, budget: budget)
            let faulty = fields[.findings] == true ? try inspector.inspect(inspection, in: nil) : []
            let picture = Painter.picture(of: screen, highlights: faulty.map(Highlight.init), typesetter: typesetter)
            return fields[.format] == "png"
                ? Answer(try picture.png(budget: budget), as: "image/png")
                : Answer(Array(picture.svg().utf8), as: "image/svg+xml")
        }
        try limits.checkResponse(bytes: answer.body.count)
        return answer
    }
}

extension Fields {
    /// The request with a locale's own strings, which stand in place of `strings`. A made-up locale, or one that
    /// `localizations` lacks, has `strings`, or else the English ones.
    func localized(_ locale: String) throws(Problem) -> Fields {
        var own = self
        let tables = try object(.localizations).members()
        let language = locale.prefix { $0 != "-" && $0 != "_" }
        let isMadeUp = locale.hasSuffix("-XA") || locale.hasSuffix("-XB")
        var table = tables.first { $0.name == locale } ?? tables.first { $0.name == language && !isMadeUp }
        if self[.strings] == nil, stringFiles.isEmpty {
            table = table ?? tables.first { $0.name == "en" } ?? (isMadeUp ? tables.first : nil)
        }
        guard let table else {
            own.keepStringFiles(for: isMadeUp ? "en" : locale)
            return own
        }
        guard table.value.json.object != nil else { throw table.value.mismatch("an object of keys and texts") }
        try own.set(.strings, to: table.value.json)
        return own
    }
}
