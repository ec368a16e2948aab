import Checks
import Documents
import SourceText
import SourceTools

/// Tells layouts from the other files that have their extensions.
final class LayoutDetector: Sendable {
    enum Verdict: Equatable {
        /// A layout, sound or broken.
        case layout
        /// It may be meant as a layout, and may as well hold something else. It is checked, but never published.
        case doubtful
        /// An app's own Swift.
        case code
        /// XML of another kind.
        case foreign
        /// A layout's file that cannot be checked.
        case skipped(SkippedFile.Reason, String)
    }

    private let files: ProjectFiles
    private let settings: SettingsStore
    private let verdicts = FileMemo<String, Verdict?>()

    init(files: ProjectFiles, settings: SettingsStore) {
        self.files = files
        self.settings = settings
    }

    /// `nil` if there is no such file. One with no extension is a layout only if it is sound Layout XML.
    func verdict(on path: String) throws(Problem) -> Verdict? {
        try verdicts.value(for: path) { () throws(Problem) in
            let dialect = Dialect(fileName: path) ?? .layout
            do throws(Problem) {
                return try examine(path, in: dialect)
            } catch {
                // Laying the file out will say why it cannot be read.
                guard error.status == 422 else { throw error }
                return dialect == .lima ? .code : .layout
            }
        }
    }

    private func examine(_ path: String, in dialect: Dialect) throws(Problem) -> Verdict? {
        if ["swift", "xml", ""].contains(path.fileExtension), case .noLayout? = try files.glance(at: path) {
            return dialect == .lima ? .code : .foreign
        }
        guard let file = try files.skimmedSource(at: path) else { return nil }
        let isBlank = file.bytes.allSatisfy { $0 <= UInt8(ascii: " ") }
        if isBlank { return dialect == .lima ? .foreign : .skipped(.empty, "the file is empty") }
        switch dialect {
        case .htll: return .layout
        case .xib: return Self.verdict(onInterfaceFile: file)
        case .layout: return try verdict(onXML: file, at: path)
        case .lima:
            switch LimaOutline(of: file) {
            case .layout: return .layout
            case .layoutAndCode: return .doubtful
            case .code, .blank: return .code
            }
        }
    }

    private func verdict(onXML file: SourceFile, at path: String) throws(Problem) -> Verdict {
        let outline = XMLOutline(of: file)
        guard let root = try? XMLTree.parse(file, budget: Budget(files.limits)).root else {
            guard !path.fileExtension.isEmpty else { return .foreign }
            if outline.showsView { return .layout }
            if try isDeclaredClass(outline.firstName, for: path) { return .layout }
            return outline.isOfAnotherKind ? .foreign : .doubtful
        }
        guard root.name.first?.isUppercase == true else { return .foreign }
        if outline.startsWithView || SourceTools.isLayout(file) { return .layout }
        return try isDeclaredClass(root.name, for: path) ? .layout : .foreign
    }

    private func isDeclaredClass(_ name: String?, for path: String) throws(Problem) -> Bool {
        guard let name else { return false }
        let defaults = try Problem.unlessFaulty { () throws(Problem) in try settings.defaults(for: path, on: .frames) }
        return defaults?[.views]?[name] != nil
    }

    private static func verdict(onInterfaceFile file: SourceFile) -> Verdict {
        guard let root = try? XMLTree.parse(file, budget: Budget()).root else { return .layout }
        if root.name == "archive" {
            return .skipped(.oldFormat, "it is in the format of Xcode 4; open it in a later Xcode, and save it again")
        }
        guard let runtime = root["targetRuntime"]?.value, !runtime.hasPrefix("iOS") else { return .layout }
        let platforms = ["MacOSX.Cocoa": "macOS", "watchKit": "watchOS", "AppleTV": "tvOS"]
        return .skipped(.otherPlatform, "it is for \(platforms[runtime] ?? "another platform than iOS")")
    }
}
