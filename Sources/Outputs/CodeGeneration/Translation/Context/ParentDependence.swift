import Templates

/// For each axis, the condition under which a value follows from the size of its view's parent, as `50%` always does.
/// The parent's `auto` must leave such a value out.
struct ParentDependence {
    private var horizontal: Code = .boolean(false)
    private var vertical: Code = .boolean(false)

    subscript(axis: Axis) -> Code {
        get { axis == .horizontal ? horizontal : vertical }
        set { if axis == .horizontal { horizontal = newValue } else { vertical = newValue } }
    }

    mutating func formUnion(_ other: ParentDependence) {
        for axis in Axis.allCases { self[axis] = self[axis].applying(.or, other[axis]) }
    }
}
