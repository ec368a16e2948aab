import Templates

/// The properties that each of a template's nodes reports, as plain numbers, so that listing them touches no binding.
@usableFromInline
package struct ReportedProperties: Sendable {
    @usableFromInline
    package struct Entry: Sendable {
        /// An index into `names`.
        @usableFromInline package let name: Int
        @usableFromInline package let constant: TermID?
        /// Whether it may be absent on some screens.
        @usableFromInline package let isOptional: Bool
        /// Whether it appears among the view's properties. One that does not can still be read by its name.
        @usableFromInline package let isListed: Bool
        let binding: Int
        /// For one that is not a constant, its place among its node's values.
        let variable: Int
    }

    /// The names of each shape's targets in turn.
    @usableFromInline package internal(set) var names: [String] = []
    @usableFromInline package internal(set) var entries: [Entry] = []
    /// Where each node's entries start, and where the last node's end.
    @usableFromInline var starts = [0]

    /// In source order.
    @inlinable
    package func range(ofNode node: Int) -> Range<Int> { starts[node]..<starts[node + 1] }
}
