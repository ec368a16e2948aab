import CodeGeneration

/// The code that a request asks for.
enum CodeOptions: Sendable {
    /// Whole classes. With no name, the first is named after its file.
    case classes(in: CodeTarget, name: String?)
    /// Extensions of the app's own classes, which replace a XIB or a storyboard.
    case extensions(in: CodeTarget)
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
        if fields.choice(.style) == CodeStyle.extension {
            // An extension says what the file says, and is named for the file's own classes.
            let others: [(field: Field, isSet: Bool)] = [
                (.part, part != nil), (.name, name != nil), (.stylesheet, fields.stylesheet != nil),
                (.constraints, fields.constraints != nil), (.removeConstraints, fields[.removeConstraints] != nil),
            ]
            if let other = others.first(where: \.isSet) {
                throw other.field.invalid("does not apply to the style 'extension'")
            }
            self = .extensions(in: target ?? .swift)
            return
        }
        self = part.map(Self.fragment) ?? .classes(in: target ?? .swift, name: name)
    }
}
