import Documents
import SourceText
import Templates

/// Tells layouts from the other files that have their extensions.
final class LayoutDetector: Sendable {
    private let files: ProjectFiles
    private let settings: SettingsStore
    private let verdicts = FileMemo<String, FileKind?>()

    init(files: ProjectFiles, settings: SettingsStore) {
        self.files = files
        self.settings = settings
    }

    /// `nil` if there is no such file. One with no extension is a layout only if it is sound Layout XML.
    func verdict(on path: String) throws(Problem) -> FileKind? {
        try verdicts.value(for: path) { () throws(Problem) in
            let frontend = (Dialect(fileName: path) ?? .layoutXML).frontend
            do throws(Problem) {
                return try examine(path, with: frontend)
            } catch {
                // Laying the file out will say why it cannot be read.
                guard error.status == 422 else { throw error }
                return frontend.otherFiles == .code ? .code : .layout
            }
        }
    }

    private func examine(_ path: String, with frontend: any Frontend) throws(Problem) -> FileKind? {
        if let other = frontend.otherFiles, case .noLayout? = try files.glance(at: path) { return other }
        guard let file = try files.skimmedSource(at: path) else { return nil }
        // Among an app's code, a blank file is no sign of a lost screen.
        let isBlank = file.bytes.allSatisfy { $0 <= UInt8(ascii: " ") }
        if isBlank { return frontend.otherFiles == .code ? .foreign : .empty }
        let recognition = frontend.recognize(file, budget: Budget(files.limits))
        return try isDeclaredClass(recognition.rootClass, for: path) ? .layout : recognition.kind
    }

    private func isDeclaredClass(_ name: String?, for path: String) throws(Problem) -> Bool {
        guard let name else { return false }
        let defaults = try Problem.unlessFaulty { () throws(Problem) in try settings.defaults(for: path, on: .frames) }
        return defaults?[.views]?[name] != nil
    }
}
