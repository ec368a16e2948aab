import Checks
import Documents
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
}
