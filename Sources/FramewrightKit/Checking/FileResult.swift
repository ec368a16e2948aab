import Checks
import SourceText
import Typesetting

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
    /// How many of the scenes that were laid out are built in code.
    var classCount = 0
    var ranOutOfTime = false
    /// `nil` if the file's settings could not be read.
    var options: CheckOptions?
    var outline: ProjectOutline?
    /// The code and the strings tables that its scenes have read.
    var code: ProjectCode?
    var codeTables: CodeTables?
}

extension FileResult {
    /// A file that could not be read is a finding, and no reason to leave the others unchecked.
    init(unreadable file: String, faults: [Diagnostic], failOn: FailureLevel, pipeline: Pipeline) throws(Problem) {
        var inspector = Inspector(file: file, scene: nil)
        inspector.record(
            try Sightings(
                ofFaults: faults, ignoring: [], typesetter: pipeline.typesetter, budget: Budget(pipeline.limits)),
            in: nil)
        self.init(
            subjects: [Report.Subject(file: file, scene: nil, findings: inspector.findings, failOn: failOn)],
            skipped: [SkippedFile(file: file, reason: .invalidSource, message: faults.first?.message ?? "")])
    }
}

extension Sightings {
    /// Those of a source that could not be laid out.
    init(ofFaults faults: [Diagnostic], ignoring ignored: Set<String>, typesetter: Typesetter, budget: Budget)
        throws(Problem)
    {
        let inspection = Inspection(
            screen: nil, diagnostics: faults, strings: .init(), typesetter: typesetter, budget: budget)
        var texts = TextInventory()
        do { try self.init(of: inspection, texts: &texts, ignoring: ignored) } catch { throw Problem([error]) }
    }
}
