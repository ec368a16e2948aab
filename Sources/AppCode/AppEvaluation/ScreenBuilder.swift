import SourceText

/// Follows the objects that code makes for a screen, while that screen is first put together.
///
/// A screen needs one tree of views and one set of constraints that go together. So where a condition is not known, the
/// cells that hold such objects are not merged: they take their values from one branch, the one that builds most.
package protocol ScreenBuilder: AnyObject {
    /// Whether a screen is made of such objects: views, controllers, guides, anchors and constraints.
    func isPart(_ type: AppType) -> Bool
    /// Code has made a part. No initializer has run yet.
    func adopt(_ part: AppObject, at position: SourcePosition)
    /// Code has put a part in a variable.
    /// - Parameter holder: The object whose property that is; `nil` for a local variable.
    func name(_ part: AppObject, _ name: String, in holder: AppObject?, at position: SourcePosition)
    /// A part is in use in only some branches of a condition that is not known.
    func doubtUse(of part: AppObject)
}

extension AppValue {
    /// The parts that code has made and that it is, or is a list of.
    var builtParts: [AppObject] {
        switch self {
        case .object(let object): object.isBuilt ? [object] : []
        case .array(let items): items.compactMap(\.options[0].object).filter(\.isBuilt)
        default: []
        }
    }
}
