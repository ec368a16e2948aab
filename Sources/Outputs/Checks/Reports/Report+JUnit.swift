import Documents

extension Report {
    /// One test case for each layout. It fails by the findings that fail the check, and prints the others.
    var junit: String {
        let failures = subjects.count { $0.findings.contains(where: fails) }
        let counts = #"tests="\#(subjects.count)" failures="\#(failures)" errors="0""#
        let cases = subjects.map { subject in
            func text(_ findings: [Finding]) -> String {
                findings.map(\.diagnostic.description).joined(separator: "\n").escapedForMarkup
            }
            let (failing, others) = (
                subject.findings.filter(fails), subject.findings.filter { !fails($0) && !$0.isAccepted }
            )
            var xml =
                #"    <testcase classname="framewright" name="\#(subject.name.escapedForMarkup)" file="\#(subject.file.escapedForMarkup)">"#
            if let first = failing.first {
                xml +=
                    #"<failure type="\#(first.rule)" message="\#(first.message.escapedForMarkup)">\#(text(failing))</failure>"#
            }
            if !others.isEmpty { xml += "<system-out>\(text(others))</system-out>" }
            return xml + "</testcase>\n"
        }
        return """
            <?xml version="1.0" encoding="UTF-8"?>
            <testsuites \(counts)>
              <testsuite name="framewright" \(counts)>
            \(cases.joined())  </testsuite>
            </testsuites>

            """
    }
}
