/// What the app's code says of one of its classes.
package struct ClassFacts {
    /// The names of its superclasses and protocols.
    package var ancestors: Set<String> = []
    /// For each property, whether another file can set it.
    package var properties: [String: Bool] = [:]
    /// The first labels of its initializers, if it has an `init(coder:)` of its own.
    package var initializerLabels: Set<String> = []
    package var awakesFromNib: Bool = false
    /// Whether it has a `tableView(_:heightForRowAt:)`.
    package var givesRowHeights: Bool = false

    package init() {}
}
