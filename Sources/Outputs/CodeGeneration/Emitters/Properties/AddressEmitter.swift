import Expressions
import SourceText
import Templates

/// UIKit has no property for a tap's URL or an image's. Each becomes a property of the class, for the app to act on.
enum AddressEmitter {
    /// `nil` if the attribute is no such URL.
    static func address(_ ordinal: Int, of node: Int, in context: inout EmitterContext) throws(Diagnostic)
        -> [Contribution]?
    {
        let (shape, graph) = (context.tree.shape(node), context.template.graph)
        let (target, view) = (shape.targets[ordinal], context.views.names[node])
        var term = context.tree.binding(ordinal, of: node).term
        let isTap = shape.viewClass.isTapAddress(target.name)
        if !isTap {
            guard target.type == .image, case .apply(.convert, let operands) = graph[term].term,
                startsAsWebAddress(operands[0], in: context)
            else { return nil }
            term = operands[0]
        }
        guard context.home.isOwnClass else { throw .inexpressible("a URL in a part") }
        let name = context.newName("\(view ?? "") \(isTap ? "tap" : "image") URL", noun: "URL")
        let subject = view.map { "`\($0)`" } ?? "this view"
        return [
            .variable(ClassPlan.Property(name: name, type: "String", value: nil, isOptional: true, isObject: false)),
            .assign(context.home.member(name), try context.value(term, of: node, as: .string).code),
            .note(isTap ? "Open `\(name)` when \(subject) is tapped." : "Load `\(name)` into \(subject)."),
        ]
    }

    /// Whether a text starts with a URL's scheme, as it is written or as the request's state has it.
    private static func startsAsWebAddress(_ term: TermID, in context: EmitterContext) -> Bool {
        switch context.template.graph[term].term {
        case .constant(let value): return value.text.isWebAddress
        case .apply(.interpolate, let parts): return startsAsWebAddress(parts[0], in: context)
        case .input(let index): return context.sample(of: context.template.inputs[index])?.text.isWebAddress == true
        default: return false
        }
    }
}
