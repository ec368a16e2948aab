import Expressions
import SourceText
import Templates

/// Values that take several statements to set.
extension Planner {
    /// Whether the binding was one of these.
    func setCompound(_ ordinal: Int, of node: Int) throws(Diagnostic) -> Bool {
        let (target, binding) = (scope.shape(node).targets[ordinal], scope.binding(ordinal, of: node))
        if target.name == "minimumFontSize", scope.kind(node) == .label {
            try setMinimumScale(ordinal, of: node)
            return true
        }
        guard target.type == .color || target.type == .attributedText || target.name == "configuration" else {
            return false
        }
        translator.current = node
        if target.type == .attributedText {
            return translator.hasMarkup(node) ? try setMarkup(ordinal, of: node) : false
        }
        switch try constant(binding.term, of: node) {
        case .object(let members)? where target.name == "backgroundColor":
            guard case .array(let stops)? = members["gradient"] else { return false }
            try addGradient(stops, to: node)
        case .string(let style)?
        where target.name == "configuration" && scope.kind(node) == .button && Scope.isPath(style):
            let configuration = Code(".\(style)()", "[UIButtonConfiguration \(style)ButtonConfiguration]")
            // It goes first, since the other properties change it.
            result.hierarchy.append(.assign(scope.view(node)["configuration"], configuration))
        default: return false
        }
        return true
    }

    /// A term's value, if it reads nothing but constants and its view's own constant properties.
    func constant(_ term: TermID, of node: Int) throws(Diagnostic) -> Value? {
        try translator.nested { () throws(Diagnostic) in
            switch template.graph[term].term {
            case .constant(let value): return value
            case .binding(let ordinal, []): return try constant(scope.binding(ordinal, of: node).term, of: node)
            case .apply(let operation, let operands):
                let values = try operands.map { operand throws(Diagnostic) in try constant(operand, of: node) }
                guard !values.contains(nil) else { return nil }
                return try? operation.apply(to: values.compactMap { $0 }, in: FontNames(scope))
            default: return nil
            }
        }
    }

    /// Swift has no `minimumFontSize` for a label.
    private func setMinimumScale(_ ordinal: Int, of node: Int) throws(Diagnostic) {
        let size: Code =
            if case .font(let font)? = scope.constant(.font, of: node) { .number(font.size) } else {
                try translator.setting(.font, of: node, as: .font)?["pointSize"] ?? .number(Font.standard.size)
            }
        var scale = try translator.binding(ordinal, of: node).code.applying(.divide, size)
        if case .number(let number) = scale { scale = .ratio(number) }
        emit(.assign(scope.view(node)["minimumScaleFactor"], scale))
    }

    private func addGradient(_ stops: [Value], to node: Int) throws(Diagnostic) {
        let name = scope.newName("\(scope.names[node] ?? "background") gradient", noun: "Gradient")
        let (gradient, view) = (scope.part == nil ? Code.own(name) : .word(name), scope.view(node))
        guard scope.part?.isForCell != true else { throw .inexpressible("a gradient in a cell's part") }
        let colors = try stops.map { stop throws(Diagnostic) in
            Code("$0.cgColor", "(id)$0.CGColor", try translator.literal(stop, as: .color).code)
        }
        let creation = Code.new("CAGradientLayer")
        result.views.append(.init(name: name, type: "CAGradientLayer", value: creation, isPrivate: true))
        emit(.assign(gradient["colors"], .array(colors)))
        emit(.run(view["layer"].call("insertSublayer($0, at: 0)", "insertSublayer:$0 atIndex:0", gradient)))
        translator.current = node
        let size = (try translator.size(.horizontal, of: node), try translator.size(.vertical, of: node))
        finishing += [
            .assign(
                gradient["frame"],
                .structure("CGRect", [("x", .zero), ("y", .zero), ("width", size.0), ("height", size.1)])),
            .assign(gradient["cornerRadius"], view["layer"]["cornerRadius"]),
        ]
    }

    /// Replaces a control's action with one that state chooses.
    func retarget(_ control: Code, to action: Code, for event: String) throws(Diagnostic) -> Statement {
        guard action.stage == .update else { throw .inexpressible("an action that depends on a frame") }
        let events = Code.options([event], of: "UIControl.Event")
        result.updates.append(
            .run(
                control.call(
                    "removeTarget(nil, action: nil, for: $0)", "removeTarget:nil action:NULL forControlEvents:$0",
                    events)))
        return .run(
            control.call(
                "addTarget(nil, action: $0, for: $1)", "addTarget:nil action:$0 forControlEvents:$1",
                .function("NSSelectorFromString", [action]), events))
    }
}
