import CodeGeneration

/// The code that a request asks for.
enum CodeOptions: Sendable {
    /// Whole classes. With no name, the first is named after its file.
    case classes(in: CodeTarget, name: String?)
    /// One of HTLL's fragments, which are always Objective-C.
    case fragment(CodePart)

    init(_ fields: Fields) throws(Problem) {
        let part: CodePart? = fields.choice(.part)
        let target: CodeTarget? = fields.choice(.target)
        guard part == nil || target ?? .objc == .objc else {
            throw Field.part.invalid("applies only to the target 'objc'")
        }
        let name = fields[.name]?.string
        guard name.map(CodeGenerator.isClassName) != false else {
            throw Field.name.invalid("must be a class's name: ASCII letters and digits, with a capital first")
        }
        self = part.map(Self.fragment) ?? .classes(in: target ?? .swift, name: name)
    }
}
