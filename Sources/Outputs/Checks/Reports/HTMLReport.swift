import Documents
import SourceText

enum HTMLReport {
    private static let style = """
        :root { color-scheme: light dark; font: 15px/1.45 system-ui, sans-serif; }
        body { max-width: 68rem; margin: 2rem auto; padding: 0 1rem; }
        h2 { font-size: 1.1rem; margin-top: 2.5rem; overflow-wrap: anywhere; }
        section { display: flex; flex-wrap: wrap; gap: 1.5rem; align-items: flex-start; margin: 1rem 0; }
        figure { margin: 0; width: 300px; }
        svg { max-width: 100%; max-height: 640px; width: auto; height: auto; outline: 1px solid #8886; }
        ul { flex: 1 1 24rem; list-style: none; margin: 0; padding: 0; }
        li { border-left: 3px solid #e08600; margin-bottom: 1rem; padding-left: .75rem; overflow-wrap: anywhere; }
        li.error { border-color: #e0352b; }
        figcaption, small { color: GrayText; display: block; font-size: .85rem; }
        """

    /// One page that needs no other file, with a picture of each screen that has a finding.
    static func page(of report: Report) -> String {
        let body = report.subjects.map { subject in
            let open = subject.findings.filter { !$0.isAccepted }
            guard !open.isEmpty else { return "" }
            var groups: [(picture: Illustration?, findings: [Finding])] = []
            for finding in open {
                if let index = groups.firstIndex(where: { $0.picture === finding.picture }) {
                    groups[index].findings.append(finding)
                } else {
                    groups.append((finding.picture, [finding]))
                }
            }
            return "<h2>\(subject.name.escapedForMarkup)</h2>\n" + groups.map(Self.section).joined()
        }
        return """
            <!doctype html>
            <html lang="en">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
            <title>Framewright: \(report.summary)</title>
            <style>
            \(Self.style)
            </style>
            <h1>The check \(report.hasFailed ? "failed" : "passed")</h1>
            <p>\(report.summary).</p>
            \(coverage(of: report))\(body.joined())</html>

            """
    }

    private static func coverage(of report: Report) -> String {
        let faults = report.faults.map { "<p><b>error:</b> \($0.message.escapedForMarkup)</p>\n" }
        let explanations = report.coverage.explanations.map { "<p>\($0.capitalizingFirst.escapedForMarkup).</p>\n" }
        let skipped = report.coverage.skipped.map {
            "<small>\($0.file.escapedForMarkup): \($0.message.escapedForMarkup) · \($0.reason.rawValue)</small>\n"
        }
        return faults.joined() + "<p><b>Coverage:</b> \(report.coverage.summary).</p>\n" + explanations.joined()
            + (skipped.isEmpty ? "" : "<details><summary>What was skipped</summary>\n\(skipped.joined())</details>\n")
    }

    private static func section(picture: Illustration?, findings: [Finding]) -> String {
        let figure = picture.map {
            "<figure>\($0.svg)<figcaption>\($0.setup.description.escapedForMarkup)</figcaption></figure>"
        }
        let items = findings.map { finding in
            let place = finding.file + (finding.position.map { ":\($0.line):\($0.column)" } ?? "")
            let key = finding.worst.shown?.key.map { " · \($0.escapedForMarkup)" } ?? ""
            let environments = finding.environmentsFromWorst.map(\.description).joined(separator: "; ")
            return """
                <li class="\(finding.severity.rawValue)"><b>\(finding.severity.rawValue):</b> \(finding.message.escapedForMarkup)
                <small>\(place.escapedForMarkup) · \(finding.rule)\(key)</small><small>\(environments.escapedForMarkup)</small></li>

                """
        }
        return "<section>\(figure ?? "")<ul>\n\(items.joined())</ul></section>\n"
    }
}
