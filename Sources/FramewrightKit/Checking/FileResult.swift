import Checks
import SourceText

/// What the check of one file has found, and what it covered.
struct FileResult: Sendable {
    var subjects: [Report.Subject] = []
    var texts: [ListedText] = []
    var skipped: [SkippedFile] = []
    /// The locales that the request itself has strings for, beside its project's.
    var foundLocales: Set<String> = []
    var checkedLocales: Set<String> = []
    var setups: Set<Setup> = []
    var warnings = DiagnosticList()
    var frames = Baseline.Recorder()
    var wasLaidOut = false
    var ranOutOfTime = false
    /// `nil` if the file's settings could not be read.
    var options: CheckOptions?
    var outline: ProjectOutline?
}

extension FileResult {
    /// A file that could not be read is a finding, and no reason to leave the others unchecked.
    init(unreadable file: String, faults: [Diagnostic], failOn: FailureLevel, pipeline: Pipeline) throws(Problem) {
        var inspector = Inspector(file: file, scene: nil, ignoring: [])
        let inspection = Inspection(
            screen: nil, diagnostics: faults, strings: .init(), typesetter: pipeline.typesetter,
            budget: Budget(pipeline.limits))
        try Problem.catching { () throws(Diagnostic) in _ = try inspector.inspect(inspection, in: nil) }
        self.init(
            subjects: [Report.Subject(file: file, scene: nil, findings: inspector.findings, failOn: failOn)],
            skipped: [SkippedFile(file: file, reason: .invalidSource, message: faults.first?.message ?? "")])
    }
}
