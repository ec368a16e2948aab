import SourceText
import Templates

/// Connects a view to other objects: targets and actions, delegates, and the views that its properties hold.
enum ConnectionEmitter {
    /// The code for a view's notes. `detachedViews` are what `DetachedViewEmitter` has made.
    static func connections(_ notes: [CodeNote], of view: Code, detachedViews: [Code], in context: inout EmitterContext)
        throws(Diagnostic) -> [Contribution]
    {
        var contributions: [Contribution] = []
        for note in notes {
            switch note {
            case .target(let name, let action, let events):
                let target = try target(named: name, home: context.home)
                contributions.append(try self.action(action, target: target, events: events, of: view))
            case .object(let name, let property):
                let object = try object(named: name)
                if case .own(let owner) = view {
                    contributions.append(.note("Set \(owner).\(property), which the source sets to \(name)."))
                } else {
                    contributions.append(.statements([.assign(view[property], object)], in: .wiring))
                }
            case .node(let node, let property): contributions.append(.assign(view[property], context.views.view(node)))
            case .detachedView(let index, let property):
                guard detachedViews.indices.contains(index) else { continue }
                contributions.append(.assign(view[property], detachedViews[index]))
            case .call(let selector, let arguments):
                contributions += try CallEmitter.call(selector, with: arguments, on: view, notes: notes, in: &context)
            case .repeated(let blocks): contributions.append(.note(BlockPass.note(for: blocks)))
            case .host, .unplaced, .detached, .comment: break
            }
        }
        return contributions
    }

    /// With a target of `nil`, the action goes up the responder chain.
    static func action(_ action: String, target: Code = .null, events: [String], of control: Code) throws(Diagnostic)
        -> Contribution
    {
        guard !action.isEmpty, !action.contains("."),
            action.split(separator: ":").allSatisfy({ String($0).isIdentifierPath })
        else { throw .inexpressible("the action \(quoted(action)), which is no selector") }
        let selector = Code("NSSelectorFromString($0)", "@selector(\(action))", .string(action))
        let call = control.call(
            "addTarget($0, action: $1, for: $2)", "addTarget:$0 action:$1 forControlEvents:$2", target, selector,
            .options(events, of: "UIControl.Event"))
        return .statements([.run(call)], in: .wiring)
    }

    /// Replaces a control's action with one that state chooses.
    static func changingAction(_ action: Code, event: String, of control: Code) throws(Diagnostic) -> Contribution {
        guard action.stage == .update else { throw .inexpressible("an action that depends on a frame") }
        let events = Code.options([event], of: "UIControl.Event")
        let removal = control.call(
            "removeTarget(nil, action: nil, for: $0)", "removeTarget:nil action:NULL forControlEvents:$0", events)
        let addition = control.call(
            "addTarget(nil, action: $0, for: $1)", "addTarget:nil action:$0 forControlEvents:$1",
            .function("NSSelectorFromString", [action]), events)
        return .statements([.run(removal), .run(addition)], in: .updates)
    }

    private static func target(named name: String, home: CodeHome) throws(Diagnostic) -> Code {
        guard home.isOwnClass else { return try object(named: name) }
        // In a class of its own, the responder chain takes the action to the controller that `self` meant.
        guard name == "self" else {
            throw .inexpressible("the target \(quoted(name)) in a class", advice: "ask for a part")
        }
        return .null
    }

    private static func object(named name: String) throws(Diagnostic) -> Code {
        guard name.isIdentifierPath else { throw .inexpressible("an object named \(quoted(name))") }
        return .word(name)
    }
}
