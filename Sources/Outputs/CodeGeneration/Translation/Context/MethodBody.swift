/// What one method must run before the values that have been translated can be used: its constants, in the order of
/// dependency, and the frames that UIKit must have by then.
struct MethodBody {
    /// Something that a method does at most once.
    enum Chore: Hashable {
        case setFrame(of: Int)
        case layOutChildren(of: Int)
    }

    private var namer: Namer
    private var pending: [Statement] = []
    private var constants: [Code: String] = [:]
    private var chores: Set<Chore> = []
    private var provisionalNames: Set<String> = []
    private var finalNames: [String: String] = [:]

    /// - Parameter namer: One in which the names that a constant must not hide are taken.
    init(namer: Namer) { self.namer = namer }

    /// Declares a constant, unless the code is as short as a name or has one already.
    mutating func declare(_ code: Code, as name: String, type: String) -> Code {
        switch code {
        case .local(let provisional) where provisionalNames.remove(provisional) != nil:
            finalNames[provisional] = namer.name(name)
            return code
        case .number, .boolean, .local, .member(.local, _): return code
        default: break
        }
        if let known = constants[code] { return .local(known) }
        let name = namer.name(name)
        constants[code] = name
        pending.append(.constant(name, type: type, code))
        return .local(name)
    }

    /// Declares a length that has no name in the source, such as the half that a split gives two views. If it is
    /// later declared again, say as one view's width, it takes that better name.
    mutating func declareProvisionally(_ code: Code, as name: String) -> Code {
        let count = constants.count
        let local = declare(code, as: name, type: "CGFloat")
        if constants.count > count { provisionalNames.formUnion(local.locals) }
        return local
    }

    func hasDone(_ chore: Chore) -> Bool { chores.contains(chore) }

    /// Adds the statements for a chore, unless it has been done.
    mutating func perform(_ chore: Chore, by statements: [Statement]) {
        if chores.insert(chore).inserted { pending += statements }
    }

    /// Hands over the statements that have been added since the last call.
    mutating func takePending() -> [Statement] {
        defer { pending = [] }
        return pending
    }

    /// A whole method, without the constants that it does not read, and with their final names for the rest.
    func finished(_ statements: [Statement]) -> [Statement] { statements.pruned.map { $0.renaming(finalNames) } }
}
