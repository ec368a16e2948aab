import Documents
import SourceText

/// One page that needs no other file and runs no script, so that it can be mailed to a translator.
enum HTMLReport {
    /// The findings and their pictures each stop at a size, which together keep the page under 10 MB.
    private static let textBytes: Int = 4_000_000

    private static let style: String = """
        :root { color-scheme: light dark; font: 15px/1.45 system-ui, sans-serif; }
        body { max-width: 62rem; margin: 2rem auto; padding: 0 1rem; }
        form { position: sticky; top: 0; z-index: 1; display: flex; flex-wrap: wrap; gap: .5rem 1.5rem; \
        padding: .75rem 0; background: Canvas; }
        select { font: inherit; max-width: 20rem; }
        article { border-left: 4px solid var(--mark); --mark: #e08600; margin: 1.75rem 0; padding-left: 1rem; \
        overflow-wrap: anywhere; content-visibility: auto; contain-intrinsic-size: auto 24rem; }
        article.error { --mark: #e0352b; }
        h2 { font-size: 1rem; margin: 0; }
        h2 b { color: var(--mark); }
        p { margin: .4rem 0; }
        section + section { display: none; }
        dl { display: grid; grid-template-columns: max-content 1fr; gap: 0 1rem; margin: .4rem 0; }
        dd { margin: 0; white-space: pre-wrap; }
        figure { display: inline-block; vertical-align: top; margin: .4rem 1rem 0 0; max-width: min(45%, 430px); }
        figure svg { max-width: 100%; height: auto; border: 1px solid #8886; }
        text { white-space: pre; }
        .mark { fill: none; stroke: var(--mark); stroke-width: 2; }
        .reference .mark { stroke: #8e8e93; stroke-dasharray: 4 3; }
        figcaption, small, dt { color: GrayText; display: block; font-size: .85rem; }
        """

    static func page(of report: Report) -> String {
        let open: [(screen: String, finding: Finding)] = report.subjects.flatMap { subject in
            subject.findings.filter { !$0.isAccepted }.map { (subject.name, $0) }
        }
        let ordered = open.filter { $0.finding.severity == .error } + open.filter { $0.finding.severity != .error }
        var filters: FindingFilters = FindingFilters()
        var shelf: PictureShelf = PictureShelf()
        shelf.stock(with: ordered.map(\.finding))
        var (articles, listed): (String, Int) = ("", 0)
        for (screen, finding) in ordered where articles.utf8.count < textBytes {
            articles += article(of: finding, on: screen, filters: &filters, shelf: shelf)
            listed += 1
        }
        let omissions: [String] = [
            listed < open.count ? "the last \(counted(open.count - listed, "finding"))" : nil,
            shelf.omittedCount > 0 ? counted(shelf.omittedCount, "picture") : nil,
        ].compactMap(\.self)
        let note: String =
            "<p>To stay small, this page leaves out \(omissions.joined(separator: " and ")). "
            + "A check of fewer files or locales has room for them.</p>\n"
        return """
            <!doctype html>
            <html lang="en">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
            <title>Framewright: \(report.summary)</title>
            <style>
            \(style)
            \(filters.style)</style>
            <h1>The check \(report.hasFailed ? "failed" : "passed")</h1>
            <p>\(report.summary).</p>
            \(coverage(of: report))\(omissions.isEmpty ? "" : note)\(open.isEmpty ? "" : filters.form)
            <main>
            \(articles)</main>
            \(shelf.definitions)</html>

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

    /// A finding has a section for each text that it is about. Only the first shows, until a language is chosen.
    private static func article(
        of finding: Finding, on screen: String, filters: inout FindingFilters, shelf: PictureShelf
    ) -> String {
        var cases: [(occurrence: Finding.Occurrence, locales: [String])] = []
        for occurrence in finding.worstInEachLocale {
            let locales: [String] = occurrence.setup.map { [$0.locale] } ?? []
            if let same = cases.firstIndex(where: {
                $0.occurrence.message == occurrence.message && $0.occurrence.shown?.text == occurrence.shown?.text
            }) {
                cases[same].locales += locales
            } else {
                cases.append((occurrence, locales))
            }
        }
        let pictured: String? = finding.pictures.first?.setup.locale ?? finding.worst.setup?.locale
        cases.swapAt(0, cases.firstIndex { $0.locales.contains { $0 == pictured } } ?? 0)
        var sections: String = ""
        for (occurrence, locales) in cases {
            let classes: String = locales.map { filters.className(for: $0, in: .language) }.joined(separator: " ")
            let picture: Illustration? = finding.pictures.first { locales.contains($0.setup.locale) }
            sections += """
                <section class="\(classes)"><p>\(occurrence.message.capitalizingFirst.escapedForMarkup)</p>\
                \(facts(of: occurrence, in: locales, of: finding))\(picture.map(shelf.figures) ?? "")</section>

                """
        }
        let locales: [String] = cases.flatMap(\.locales)
        let classes: [String] =
            [filters.className(for: screen, in: .screen), filters.className(for: finding.rule, in: .rule)]
            + locales.map { filters.className(for: $0, in: .language) }
        let place: String = finding.file + (finding.position.map { ":\($0.line):\($0.column)" } ?? "")
        let others: String = locales.count > 1 ? " · in \(locales.joined(separator: ", "))" : ""
        return """
            <article class="\(finding.severity.rawValue) \(classes.joined(separator: " "))">\
            <h2><b>\(finding.severity.rawValue):</b> \(finding.rule) in \(screen.escapedForMarkup)</h2>\
            <small>\((place + others).escapedForMarkup)</small>
            \(sections)</article>

            """
    }

    private static func facts(of occurrence: Finding.Occurrence, in locales: [String], of finding: Finding) -> String {
        let setups: [Setup] = finding.environments.filter { locales.contains($0.locale) }
        let more: String = setups.count > 3 ? "; and \(setups.count - 3) more" : ""
        let sourceText: String? = finding.pictures.first { $0.text == occurrence.shown?.text }?.sourceText
        let facts: KeyValuePairs<String, String?> = [
            "Key": occurrence.shown?.key, "Text": occurrence.shown?.text,
            "Source": sourceText == occurrence.shown?.text ? nil : sourceText,
            "On": setups.isEmpty ? nil : setups.prefix(3).map(\.description).joined(separator: "; ") + more,
        ]
        let rows: [String] = facts.compactMap { name, value in
            value.map { "<dt>\(name)<dd><bdi>\(String($0.prefix(1000)).escapedForMarkup)</bdi>" }
        }
        return "<dl>\(rows.joined())</dl>"
    }
}
