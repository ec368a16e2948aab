/// What a reader knows of a view that is no property of it. Checks and generated code decide what follows.
package struct NodeFacts: Sendable, Hashable {
    /// One of the texts that a view shows.
    package enum Text: Sendable, Hashable {
        case text
        /// A button's title, in the state that the button is in.
        case title
        case placeholder
        case segment(Int)
    }

    /// Whether a tool made up its id, as Xcode does with `Xy1-ab-9Qz`, so that the id means nothing to a person.
    package var hasSyntheticID = false
    /// Whether an outlet or an outlet collection hands it to the app's code.
    package var isReachableFromCode = false
    /// For a static cell or a section's title, which section of its table it is in.
    package var section: Int32?
    /// For each text that the source gives it, the key by which the file's own strings table would translate that text.
    package var translationKeys: [Text: String] = [:]
    /// Whether it is a layout guide, which constraints place as they would a view, and which no frame tree lists. Guides
    /// are their parents' last children.
    package var isGuide = false
    /// In a stack, the room after it, in place of the stack's `spacing`.
    package var spacingAfter: Double?
    /// `nil` where no code was run for it.
    package var code: CodeFacts?

    package init() {}
}
