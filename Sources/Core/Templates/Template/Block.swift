/// A loop or a condition. The views inside it are a unit, which is stamped once for each item, or not at all.
package struct Block: Sendable {
    /// Where a block stands among the nodes.
    package struct Place: Sendable {
        /// The node that its views become children of.
        package let parent: Int
        /// The unit that it is written in: its parent's, or that of a block round it.
        package let outerUnit: Int
        /// The last child of its parent that stands before it in that unit.
        package let previous: Int?
    }

    package let draft: BlockDraft
    package let place: Place
    /// The list or the test, and a loop's key. Both name views from the parent.
    package let subject: TermID
    package let key: TermID?
}
