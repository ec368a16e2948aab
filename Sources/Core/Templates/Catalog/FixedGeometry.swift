import Expressions

/// What a class fixes of its views' sizes, in one release of iOS.
package struct FixedGeometry: Sendable {
    /// `nil` where the content decides, or nothing does.
    let width: Double?
    let height: Double?
    /// How far inside the frame constraints act.
    package let alignmentInsets: Insets

    package func length(on axis: Axis) -> Double? { axis == .horizontal ? width : height }

    /// A size that an app declares for a class holds in every release.
    func overridden(by declaration: ClassDeclaration) -> FixedGeometry {
        FixedGeometry(
            width: declaration.intrinsicWidth ?? width, height: declaration.intrinsicHeight ?? height,
            alignmentInsets: declaration.alignmentInsets ?? alignmentInsets)
    }
}
