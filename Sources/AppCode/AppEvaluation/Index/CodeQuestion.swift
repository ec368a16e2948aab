import SourceText

/// Something that a run has asked of a project's code, in words that mean the same in a later version of the project.
package enum CodeQuestion: Hashable, Sendable {
    /// Where a type is declared, which decides what code is near it and may use it.
    package struct Scope: Hashable, Sendable {
        let file: String
        let isPrivate: Bool
    }

    /// All that is declared or extended under this name at the top of a file, with all that lies inside it.
    case name(String)
    /// What the file of this name holds.
    case file(String)
    /// Which types conform to the protocols of this name.
    case conformers(String)
    /// The nearest files that name a type.
    case mentions(of: String, Scope, count: Int)
    /// A file that is no code, such as a XIB, by the name under which code loads it.
    case resource(String)
}

/// Two answers are the same if their facts are, and the names and the contents of their files.
package struct CodeAnswer {
    package internal(set) var facts: [String]
    package internal(set) var files: [SourceFile] = []
}

/// Gathers the questions of some work. Only one thread at a time may use it.
package final class CodeLog: @unchecked Sendable {
    package private(set) var questions: Set<CodeQuestion> = []
    private var mentioned: Set<ObjectIdentifier> = []

    package init() {}

    package func note(_ question: CodeQuestion) { questions.insert(question) }

    package func note(_ others: some Sequence<CodeQuestion>) { questions.formUnion(others) }

    /// Spares noting the same questions again, each time that a remembered result is used.
    func isFirstMention(of result: AnyObject) -> Bool { mentioned.insert(ObjectIdentifier(result)).inserted }
}
