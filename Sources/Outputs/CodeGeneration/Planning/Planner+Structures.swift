import Expressions
import SourceText
import Templates

extension Planner {
    /// A structure whose members are stated one by one. Objective-C can assign only the whole.
    func structure(_ whole: String, of node: Int) throws(Diagnostic) -> TypedCode {
        let shape = scope.shape(node)
        guard let property = shape.viewClass.property(whole), case .structure(let type) = property.type,
            case .object(let defaults) = property.defaultValue
        else { throw .inexpressible("the members of \(quoted(whole))") }
        var fields = type.fields.map { (name: $0.name, code: Code.number(defaults[$0.name]?.numberValue ?? 0)) }
        if let ordinal = shape.targets.firstIndex(where: { $0.name == whole }) {
            let codes = try translator.binding(ordinal, of: node).code.operands
            guard codes.count == fields.count else {
                throw .inexpressible("a member of a \(quoted(whole)) that comes from state")
            }
            fields = zip(fields, codes).map { ($0.name, $1) }
        }
        var derived: [String: Code] = [:]
        for (ordinal, target) in shape.targets.enumerated() where target.role == .property {
            guard let member = shape.viewClass.property(target.name)?.member, member.whole == whole else { continue }
            let code = try translator.binding(ordinal, of: node).code
            if let index = fields.firstIndex(where: { $0.name == member.field }), !member.path.hasPrefix("scale") {
                fields[index].code = code
            } else {
                derived[member.path] = code
            }
        }
        var code = Code.structure(type.name, fields)
        if type.name == "CGAffineTransform", fields.map(\.code) == type.fields.map({ .number($0.defaultValue) }) {
            code = Code("CGAffineTransform.identity", "CGAffineTransformIdentity")
        }
        guard derived.isEmpty || type.name == "CGAffineTransform" else {
            throw .inexpressible("these members of \(quoted(whole))")
        }
        if let angle = derived["rotation"] {
            code = Code("$0.rotated(by: $1)", "CGAffineTransformRotate($0, $1)", code, angle)
        }
        if derived.keys.contains(where: { $0.hasPrefix("scale") }) {
            let both = derived["scale"] ?? .number(1)
            code = Code(
                "$0.scaledBy(x: $1, y: $2)", "CGAffineTransformScale($0, $1, $2)", code, derived["scale.x"] ?? both,
                derived["scale.y"] ?? both)
        }
        return TypedCode(code, property.type)
    }
}
