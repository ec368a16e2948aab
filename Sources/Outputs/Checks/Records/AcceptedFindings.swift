import Documents
import Resources
import SourceText

/// The findings of an earlier run that a team has chosen to live with.
///
/// Each covers the same fault, at no higher severity, in the locales that it was recorded for.
package struct AcceptedFindings: Sendable {
    /// One fault in one locale. A member that a record leaves out is `nil`, and matches anything.
    fileprivate struct Fault: Hashable {
        let file: String
        let rule: String
        let id: String?
        var detail: String?
        var locale: LocaleName?
        var severity: Diagnostic.Severity
    }

    /// Hands out what was accepted to the findings of one run.
    package struct Allowances {
        private var left: [Fault: Int]
        private let alignment: PathAlignment

        package init(_ accepted: AcceptedFindings, alignment: PathAlignment) {
            left = accepted.counts
            self.alignment = alignment
        }

        /// Marks the findings that are covered, and narrows those that are covered only in some of their locales.
        package mutating func apply(to findings: inout [Finding]) {
            // Errors go first, so that a warning does not use up what was recorded for an error.
            let errorsFirst = [Diagnostic.Severity.error, .warning].flatMap { severity in
                findings.indices.filter { findings[$0].severity == severity }
            }
            for index in errorsFirst {
                let finding = findings[index]
                guard !finding.leavesUnchecked, let file = alignment.recordedName(of: finding.file) else { continue }
                let open = finding.worstInEachLocale.filter { !take($0, of: finding, in: file) }
                if open.count < finding.worstInEachLocale.count { findings[index].narrow(to: open) }
            }
        }

        private mutating func take(_ occurrence: Finding.Occurrence, of finding: Finding, in file: String) -> Bool {
            let details = [finding.detail(in: occurrence), finding.detail(in: finding.worst), nil]
            for severity in occurrence.severity == .error ? [.error] : [Diagnostic.Severity.warning, .error] {
                for detail in details {
                    for locale in [occurrence.setup.map { LocaleName($0.locale) }, nil] {
                        let fault = Fault(
                            file: file, rule: finding.rule, id: finding.id, detail: detail, locale: locale,
                            severity: severity)
                        guard let count = left[fault], count > 0 else { continue }
                        // A view with an id is the same in every layout that takes its file in. One without is used
                        // up, or it would excuse every new view like it.
                        if finding.id == nil { left[fault] = count - 1 }
                        return true
                    }
                }
            }
            return false
        }
    }

    /// The files that it names.
    package private(set) var files: Set<String> = []
    private var counts: [Fault: Int] = [:]

    /// Accepts nothing.
    package init() {}

    /// Reads what `bytes(of:)` wrote, or a JSON report; `nil` if it is neither.
    package init?(_ json: JSONValue) {
        guard let findings = json["findings"]?.array else { return nil }
        for finding in findings {
            guard let file = finding["file"]?.string, let rule = finding["rule"]?.string else { return nil }
            files.insert(file)
            let id = finding["id"]?.string
            let detail = Self.detail(
                id: id, otherID: finding["with"]?.string, key: finding["key"]?.string, text: finding["text"]?.string,
                locale: finding["worst"]?["locale"]?.string)
            let named = finding["locales"]?.array ?? finding["environments"]?.array?.compactMap { $0["locale"] }
            let locales: [String?] = named.map { Array(Set($0.compactMap(\.string))) } ?? [nil]
            let onlyWarned = Set(finding["onlyWarnsIn"]?.array ?? [])
            for locale in locales {
                let isWarning = finding["severity"] == "warning" || onlyWarned.contains(.string(locale ?? ""))
                let fault = Fault(
                    file: PathAlignment.normalized(file), rule: rule, id: id, detail: detail,
                    locale: locale.map { LocaleName(LocaleName.modernized($0)) },
                    severity: isWarning ? .warning : .error)
                counts[fault, default: 0] += 1
            }
        }
    }

    /// What tells a fault from others of its rule and id: the second view, or for a view without an id, its text.
    fileprivate static func detail(id: String?, otherID: String?, key: String?, text: String?, locale: String?)
        -> String?
    {
        guard id == nil else { return otherID }
        // A made-up locale changes the text, which a run without that locale would then not recognize.
        return key ?? (locale.map { LocaleName($0).isMadeUp } == true ? nil : text)
    }

    /// The findings that can be accepted, with only what matching needs. They are sorted and one to a line, so that
    /// the file changes only where a finding does.
    static func bytes(of findings: [Finding]) -> [UInt8] {
        var lines: [[UInt8]] = []
        var seen: Set<[UInt8]> = []
        for finding in findings where !finding.leavesUnchecked {
            let line = line(for: finding)
            if finding.id == nil || seen.insert(line).inserted { lines.append(line) }
        }
        lines.sort { $0.lexicographicallyPrecedes($1) }
        let body = lines.map { Array("\n".utf8) + $0 }.joined(separator: ",".utf8)
        return Array(#"{"version":1,"findings":["#.utf8) + body + "\n]}\n".utf8
    }

    private static func line(for finding: Finding) -> [UInt8] {
        func locales(_ occurrences: [Finding.Occurrence]) -> JSONValue {
            .array(occurrences.compactMap(\.setup?.locale).sorted().map(JSONValue.string))
        }
        var members: [String: JSONValue] = [
            "file": .string(finding.file), "rule": .string(finding.rule),
            "severity": .string(finding.severity.rawValue), "locales": locales(finding.worstInEachLocale),
        ]
        members["id"] = finding.id.map(JSONValue.string)
        let detailName = finding.id != nil ? "with" : finding.worst.shown?.key != nil ? "key" : "text"
        members[detailName] = finding.detail(in: finding.worst).map(JSONValue.string)
        let milder = finding.worstInEachLocale.filter { $0.severity != finding.severity }
        if !milder.isEmpty { members["onlyWarnsIn"] = locales(milder) }
        var writer = JSONWriter()
        writer.value(.object(members))
        return writer.bytes
    }
}

extension Finding {
    fileprivate func detail(in occurrence: Occurrence) -> String? {
        AcceptedFindings.detail(
            id: id, otherID: otherID, key: occurrence.shown?.key, text: occurrence.shown?.text,
            locale: occurrence.setup?.locale)
    }
}
