import AppEvaluation
import SourceText

extension AppCode {
    /// The class that a XIB names, then its superclasses, then their protocols; `nil` if the app does not declare it.
    package func lineage(ofClassNamed name: String, near file: SourceFile) -> [AppType]? {
        index.appClass(named: name, near: file).map { index.lineage(of: $0) }
    }
}
