import Expressions
import SourceText
import Templates

/// The properties of a class's `State`, which grow as the layout is found to read more names.
struct StateTable {
    /// The class's own property that holds the state.
    let name: String
    private(set) var properties: [ClassPlan.Property] = []
    private let isAllowed: Bool
    private let expectedTypes: [String: ValueType]
    private let optionalNames: Set<String>
    private var values: [String: TypedCode] = [:]
    private var namer: Namer = Namer()

    init(_ tree: UnitTree, home: CodeHome) {
        // A control has a `state` of its own.
        name = tree.shape(tree.root).viewClass.property("touchUpInside") == nil ? "state" : "viewState"
        isAllowed = home.isOwnClass
        var types: [String: ValueType] = [:]
        for input in tree.template.inputs where input.expected != .any {
            // A number can also serve as a text or a test, but not the other way round.
            let known = types[input.name]
            if known == nil || known == .string || known == .boolean && input.expected.isNumeric {
                types[input.name] = input.expected
            }
        }
        expectedTypes = types
        optionalNames = Set(tree.template.inputs.filter(\.mayBeAbsent).map(\.name))
    }

    /// The code that reads a property which has been added.
    subscript(key: String) -> TypedCode? { values[key] }

    /// The type that all the uses of a name suggest.
    func expectedType(of key: String) -> ValueType? { expectedTypes[key] }

    /// Whether the layout asks if a name is nil.
    func mayBeAbsent(_ key: String) -> Bool { optionalNames.contains(key) }

    /// Adds a property, and gives the code that reads it.
    mutating func add(_ key: String, label: String, startingAs first: TypedCode) throws(Diagnostic) -> TypedCode {
        guard isAllowed else { throw .inexpressible("\(quoted(key)) in a part, which has no state") }
        let member = namer.name(label)
        properties.append(ClassPlan.Property(name: member, holding: first))
        let value = TypedCode(
            Code("$0.\(member)", "$0.\(member)", .own(name)), first.type, isOptional: first.isOptional)
        values[key] = value
        return value
    }
}
