import SourceText

/// What some calls and properties from outside the app mean. It is asked only where the app declares no such member.
///
/// Each method gives `nil` or `false` for what is not its business, and the next vocabulary is asked.
package protocol Vocabulary {
    /// Whether it has anything to say of a value of which nothing at all is known. Most have not, and most values are such.
    var speaksOfUnknowns: Bool { get }

    func member(_ name: String, of receiver: AppValue, in evaluation: Evaluation) -> AppValue?
    func result(of call: Call, in evaluation: Evaluation) -> AppValue?
    func assign(
        _ value: AppValue, to name: String, of object: AppObject, at place: AssignmentSite, in evaluation: Evaluation
    ) -> Bool
    /// Is asked only where an operand is no plain value.
    func apply(_ symbol: String, _ left: AppValue, _ right: AppValue, in evaluation: Evaluation) -> AppValue?
}

extension Vocabulary {
    package var speaksOfUnknowns: Bool { false }
    package func apply(_ symbol: String, _ left: AppValue, _ right: AppValue, in evaluation: Evaluation) -> AppValue? {
        nil
    }
    package func member(_ name: String, of receiver: AppValue, in evaluation: Evaluation) -> AppValue? { nil }
    package func result(of call: Call, in evaluation: Evaluation) -> AppValue? { nil }

    package func assign(
        _ value: AppValue, to name: String, of object: AppObject, at place: AssignmentSite, in evaluation: Evaluation
    ) -> Bool {
        false
    }
}

/// A call whose arguments have been evaluated. An initializer's is `init`, on the type or on the new object.
package struct Call {
    /// `.unset` for a global function.
    package var receiver: AppValue
    package var name: String
    package var arguments: [CallArgument]
    package let site: Site
    package let offset: Int
    /// Puts a new value where the receiver came from, for a method that changes a value in place.
    package var replaceReceiver: ((AppValue) -> Void)?

    package var position: SourcePosition { site.file.position(offset) }

    package subscript(index: Int) -> AppValue? { index < arguments.count ? arguments[index].value : nil }
    package subscript(label: String) -> AppValue? { arguments.first { $0.label == label }?.value }

    /// The name of the type that it is a static call on, or that it makes.
    package var typeName: String? { if case .type(let type) = receiver { type.name } else { nil } }
}

/// Where code sets a property.
package struct AssignmentSite {
    package let site: Site
    let offset: Int

    package var position: SourcePosition { site.file.position(offset) }
}

extension Call {
    /// For a call that sets a property, as `setTitle(_:for:)` does.
    package var place: AssignmentSite { AssignmentSite(site: site, offset: offset) }
}
