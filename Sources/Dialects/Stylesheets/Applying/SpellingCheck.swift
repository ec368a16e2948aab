import SourceText
import Templates

/// Warns of custom keys that are probably slips of the pen, such as `backgrund-color`.
final class SpellingCheck {
    private let compilation: Compilation
    /// A rule may reach thousands of views, and the search for a name is slow. So it is made once for each class.
    private var searched: Set<[String]> = []

    init(compilation: Compilation) {
        self.compilation = compilation
    }

    func check(customKey declaration: Declaration, on viewClass: ViewClass) throws(Diagnostic) {
        let name = declaration.name
        guard compilation.diagnostics.hasRoom(for: .warning), searched.insert([name, viewClass.name]).inserted else {
            return
        }
        try compilation.budget.spend(steps: 64)
        let aliases = StyleKey.layerKeys + StyleKey.frameKeys.map(\.key) + ["frame", "applyToSubclasses"]
        let candidates = aliases + [viewClass.nearestProperty(to: name)].compactMap(\.self)
        // A custom key is allowed, so only a very near name is a slip: `right` is not a misspelt `weight`.
        guard let nearest = nearestName(to: name, among: candidates, mostEdits: name.utf8.count < 10 ? 1 : 2),
            !isSpelledRight(name)
        else { return }
        let message = "\(viewClass.name) has no property \(quoted(name)), so this is a custom key, which nothing reads"
        compilation.report(.warning(.unknownProperty, message, suggestion: nearest, at: declaration.position))
    }

    /// A trait may be shared by views of several classes, so a name that any class has is no slip.
    private func isSpelledRight(_ name: String) -> Bool {
        compilation.catalog.classNames.compactMap(compilation.catalog.viewClass(named:)).contains {
            if case .custom = StyleKey(name, on: $0) { false } else { true }
        }
    }
}
