import SourceText

/// A loop or a condition round some sibling views. It is no view itself: each view that it holds refers to it.
package final class BlockDraft: Sendable {
    package enum Kind: Sendable {
        /// The views stand once for each item of a list. The names are those of the item and of its index.
        case loop(item: String, index: String?, key: AttributeOrigin?)
        /// The views stand where the test gives this result.
        case condition(Bool)
    }

    package let kind: Kind
    /// The list, or the test.
    package let subject: AttributeOrigin

    package init(_ kind: Kind, subject: AttributeOrigin) {
        self.kind = kind
        self.subject = subject
    }

    /// What a loop calls its item; `nil` for a condition.
    package var itemName: String? { if case .loop(let item, _, _) = kind { item } else { nil } }

    package var keyOrigin: AttributeOrigin? { if case .loop(_, _, let key) = kind { key } else { nil } }

    /// What messages call its subject.
    package var subjectName: String { itemName == nil ? "test" : "in" }
}
