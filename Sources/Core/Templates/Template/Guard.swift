import Expressions

/// A condition on the screen, which is decided before layout. What fails its guard is absent.
package indirect enum Guard: Sendable, Hashable {
    /// The viewport's size compares so with a number.
    case viewport(Axis, InfixOperator, Double)
    case sizeClass(Axis, SizeClass)
    case idiom(Idiom)
    /// One of the request's `conditions`.
    case flag(String)
    case not(Guard)
    case all([Guard])
    case any([Guard])

    package func holds(for traits: Traits) -> Bool {
        switch self {
        case .viewport(let axis, let comparison, let size):
            comparison.apply(axis == .horizontal ? traits.viewport.width : traits.viewport.height, size) != 0
        case .sizeClass(let axis, let sizeClass):
            (axis == .horizontal ? traits.horizontalSizeClass : traits.verticalSizeClass) == sizeClass
        case .idiom(let idiom): traits.idiom == idiom
        case .flag(let name): traits.conditions[name.lowercased()] ?? false
        case .not(let other): !other.holds(for: traits)
        case .all(let guards): guards.allSatisfy { $0.holds(for: traits) }
        case .any(let guards): guards.contains { $0.holds(for: traits) }
        }
    }
}

/// What guards can ask about.
package struct Traits: Sendable {
    /// A height that fits the content is infinite.
    package let viewport: Size
    package let horizontalSizeClass: SizeClass
    package let verticalSizeClass: SizeClass
    package let idiom: Idiom
    /// By their names in lower case, since a condition ignores letter case.
    package let conditions: [String: Bool]

    package init(
        viewport: Size, horizontalSizeClass: SizeClass, verticalSizeClass: SizeClass, idiom: Idiom,
        conditions: [String: Bool]
    ) {
        self.viewport = viewport
        self.horizontalSizeClass = horizontalSizeClass
        self.verticalSizeClass = verticalSizeClass
        self.idiom = idiom
        self.conditions = Dictionary(conditions.map { ($0.key.lowercased(), $0.value) }) { $0 || $1 }
    }
}
