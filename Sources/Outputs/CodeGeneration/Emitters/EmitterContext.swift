import Expressions
import SourceText
import Templates

/// All that an emitter may ask for: what the template says, the code for a value, and a name that is free.
///
/// An emitter has no state, and returns its `Contribution`s. It cannot see the class, nor what another has returned.
struct EmitterContext {
    private var method: MethodContext
    private var namer: Namer

    var tree: UnitTree { method.tree }
    var template: Template { method.template }
    var views: ViewReferences { method.views }
    var home: CodeHome { method.views.home }
    var literals: LiteralTranslator { method.literals }

    init(_ tree: UnitTree, home: CodeHome, literals: LiteralTranslator) {
        let views = ViewReferences(tree, home: home)
        let state = StateTable(tree, home: home)
        method = MethodContext(tree, views: views, literals: literals, state: state, purpose: .layout)
        namer = views.names.namer
    }

    // MARK: Names

    /// A name for a property of the class, or for an object that a few statements use.
    mutating func newName(_ text: String, noun: String) -> String { namer.name(text, noun: noun) }

    /// A constant of the layout method, for a value that a statement reads more than once.
    mutating func local(_ code: Code, named name: String, type: String) -> Code {
        method.declare(code, as: name, type: type)
    }

    // MARK: Values

    mutating func binding(_ ordinal: Int, of node: Int) throws(Diagnostic) -> TypedCode {
        try TermTranslator.binding(ordinal, of: node, in: &method)
    }

    mutating func setting(_ setting: Setting, _ member: Int = 0, of node: Int, as type: ValueType = .points)
        throws(Diagnostic) -> Code?
    {
        try TermTranslator.setting(setting, member, of: node, as: type, in: &method)
    }

    mutating func value(_ term: TermID, of node: Int, as type: ValueType = .any) throws(Diagnostic) -> TypedCode {
        try method.reading(from: node) { method throws(Diagnostic) in
            try TermTranslator.translate(term, as: type, in: &method)
        }
    }

    /// A term's value, if it is known before the app runs.
    mutating func constant(_ term: TermID, of node: Int) throws(Diagnostic) -> Value? {
        try TermTranslator.constant(term, of: node, in: &method)
    }

    /// The value that the request gives a name.
    func sample(of input: Input) -> Value? { InputTranslator.sample(named: input.name, in: method) }

    mutating func test(_ condition: Guard) throws(Diagnostic) -> Code {
        try GuardTranslator.test(condition, in: &method)
    }

    mutating func shouldHide(_ node: Int) throws(Diagnostic) -> Code {
        try GuardTranslator.shouldHide(node, in: &method)
    }

    mutating func size(_ axis: Axis, of node: Int) throws(Diagnostic) -> Code {
        try FrameTranslator.size(axis, of: node, in: &method)
    }

    mutating func origin(_ axis: Axis, of node: Int) throws(Diagnostic) -> Code {
        try FrameTranslator.origin(axis, of: node, in: &method)
    }

    mutating func contentExtent(_ axis: Axis, of node: Int) throws(Diagnostic) -> Code {
        try AutoTranslator.contentExtent(axis, of: node, in: &method)
    }

    // MARK: Whole methods

    /// The properties that the values so far read.
    var state: StateTable { method.state }

    /// Makes setting a view's frame one of the prerequisites, unless an earlier value has needed that already.
    mutating func requireFrame(of node: Int) throws(Diagnostic) { try FrameAssigner.place(node, in: &method) }

    /// The statements that must run before the values that have been handed out since the last call.
    mutating func takePrerequisites() -> [Statement] { method.takePending() }

    func finished(_ body: [Statement]) -> [Statement] { method.finished(body) }

    /// From here on, values are for the methods that tell the root's owner what frame it wants.
    mutating func beginFittingMethods() {
        method = MethodContext(tree, views: views, literals: literals, state: state, purpose: .fitting)
    }
}
