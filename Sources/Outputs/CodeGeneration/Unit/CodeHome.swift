/// Where generated code will live, which decides how it names things and what it may declare.
enum CodeHome {
    /// A new class, whose instance is the root.
    case ownClass(CodeTarget)
    /// Statements that one of the app's controllers includes in its own methods.
    case fragment(CodePart)

    var target: CodeTarget { if case .ownClass(let target) = self { target } else { .objc } }

    /// Whether the code can declare stored properties and methods of its own, beside those for its views.
    var isOwnClass: Bool { if case .ownClass = self { true } else { false } }

    /// Whether the views are local variables, which a reused cell finds again by their tags.
    var isCellFragment: Bool { if case .fragment(let part) = self { part.isForCell } else { false } }

    /// The code for a view or a layer that has been declared with this name.
    func member(_ name: String) -> Code { isOwnClass ? .own(name) : .word(name) }
}
