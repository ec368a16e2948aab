import Documents
import SourceText

/// One test case for each layout or scene, for each file that was skipped, and for each fault of the check itself.
enum JUnitReport {
    static func xml(of report: Report) -> String {
        // GitLab shows only the first of the cases that share a name.
        let uses = Dictionary(report.subjects.map { ($0.name, 1) }, uniquingKeysWith: +)
        var cases = report.subjects.map { subject in
            let id = uses[subject.name] == 1 ? nil : subject.scene?.id
            return testCase(subject.name + (id.map { " (\($0))" } ?? ""), file: subject.file, outcome(of: subject))
        }
        cases += report.coverage.skipped.map {
            testCase(
                "\($0.file), skipped as \($0.reason.rawValue)", file: $0.file,
                #"<skipped message="\#($0.message.escapedForMarkup)"/>"#)
        }
        cases += report.faults.enumerated().map { index, fault in
            testCase(
                "coverage" + (index == 0 ? "" : " \(index + 1)"), file: nil,
                failure(type: fault.code, message: fault.message, text: fault.description))
        }
        let failures = report.subjects.count(where: \.hasFailed) + report.faults.count
        let counts = #"tests="\#(cases.count)" failures="\#(failures)" errors="0""#
        let coverage = (report.coverage.explanations + ["coverage: \(report.coverage.summary)"]).joined(separator: "\n")
        return """
            <?xml version="1.0" encoding="UTF-8"?>
            <testsuites \(counts)>
              <testsuite name="framewright" \(counts) skipped="\(report.coverage.skipped.count)">
            \(cases.joined())    <system-out>\(coverage.escapedForMarkup)</system-out>
              </testsuite>
            </testsuites>

            """
    }

    /// A case fails by the findings that fail the check, and prints the others.
    private static func outcome(of subject: Report.Subject) -> String {
        func text(_ findings: [Finding]) -> String { findings.map(TextReport.text(of:)).joined(separator: "\n") }
        let failing = subject.findings.filter(subject.fails)
        let others = subject.findings.filter { !subject.fails($0) && !$0.isAccepted }
        return (failing.first.map { failure(type: $0.rule, message: $0.message, text: text(failing)) } ?? "")
            + (others.isEmpty ? "" : "<system-out>\(text(others).escapedForMarkup)</system-out>")
    }

    private static func failure(type: String, message: String, text: String) -> String {
        #"<failure type="\#(type)" message="\#(message.escapedForMarkup)">\#(text.escapedForMarkup)</failure>"#
    }

    private static func testCase(_ name: String, file: String?, _ content: String) -> String {
        let place = file.map { #" file="\#($0.escapedForMarkup)""# } ?? ""
        return
            #"    <testcase classname="framewright" name="\#(name.escapedForMarkup)"\#(place)>\#(content)</testcase>\#n"#
    }
}
