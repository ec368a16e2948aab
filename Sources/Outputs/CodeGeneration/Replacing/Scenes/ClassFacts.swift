/// What the app's code says of one of its classes.
package struct ClassFacts {
    /// The names of its superclasses and protocols.
    package var ancestors: Set<String> = []
    /// For each property, whether another file can set it.
    package var properties: [String: Bool] = [:]
    /// The first labels of its initializers, if it has an `init(coder:)` of its own.
    package var initializerLabels: Set<String> = []
    package var awakesFromNib: Bool = false
    /// The second labels of its `tableView(_:…)` methods, such as `cellForRowAt`.
    package var tableMethods: Set<String> = []

    package init() {}
}
