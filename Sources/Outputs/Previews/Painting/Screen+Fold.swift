import Expressions
import Screens
import Templates

extension Screen {
    /// How far one must scroll down to see all of a view; 0 if it is in sight, or in no scroll view.
    package func distanceBelowFold(of index: Int) -> Double {
        let folds: [Double] = ancestors(of: index).filter { views[$0].kind.scrolls }.map { views[$0].rect.maxY }
        return folds.min().map { max(views[index].rect.maxY - min($0, tree.viewport.height), 0) } ?? 0
    }

    /// From the parent to the root.
    func ancestors(of index: Int) -> [Int] {
        Array(sequence(first: index) { views[$0].parent < 0 ? nil : views[$0].parent }.dropFirst())
    }
}
