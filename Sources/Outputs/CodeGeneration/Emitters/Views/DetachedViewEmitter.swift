import Expressions
import SourceText
import Templates

/// Makes the views that are no nodes, but only the values of properties, such as a text field's `leftView`.
enum DetachedViewEmitter {
    struct DetachedViews {
        var contributions: [Contribution] = []
        /// The code for each, in the order of the root's notes.
        var references: [Code] = []
    }

    static func views(in context: inout EmitterContext) throws(Diagnostic) -> DetachedViews {
        let drafts = context.tree.notes(context.tree.root).compactMap {
            if case .detached(let draft) = $0 { draft } else { nil }
        }
        var views = DetachedViews()
        // All are named first, since one may hold another.
        for draft in drafts {
            let noun = draft.viewClass.noun
            let name = context.newName(draft.id ?? "held \(noun)", noun: noun)
            let creation = try creation(of: draft, in: context)
            views.contributions.append(
                .view(.init(name: name, type: draft.className, value: creation, isPrivate: draft.id == nil)))
            views.references.append(context.home.member(name))
        }
        for (draft, view) in zip(drafts, views.references) {
            views.contributions += try attributes(of: draft, on: view, in: &context)
            views.contributions += try ConnectionEmitter.connections(
                draft.codeNotes, of: view, detachedViews: views.references, in: &context)
        }
        return views
    }

    private static func creation(of draft: ViewDraft, in context: EmitterContext) throws(Diagnostic) -> Code {
        guard let attribute = draft.attributes.last(where: { $0.name == "type" || $0.name == "items" }) else {
            return .new(draft.className)
        }
        let type = draft.viewClass.property(attribute.name)?.type ?? .any
        let value = try context.literals.value(of: attribute.origin, as: type, notes: draft.codeNotes).code
        let initializer: Initializer = attribute.name == "type" ? .button(type: value) : .segmentedControl(items: value)
        return initializer.creation(of: draft.className)
    }

    private static func attributes(of draft: ViewDraft, on view: Code, in context: inout EmitterContext)
        throws(Diagnostic) -> [Contribution]
    {
        var contributions: [Contribution] = []
        var frame: [String: Code] = [:]
        for attribute in draft.attributes where !["type", "items", "trait"].contains(attribute.name) {
            let type = draft.viewClass.property(attribute.name)?.type ?? .points
            // An action is among the view's notes too, with its target.
            guard type != .selector else { continue }
            let value = try context.literals.value(of: attribute.origin, as: type, notes: draft.codeNotes)
            if FrameAttribute(name: attribute.name) != nil {
                frame[attribute.name] = value.code
            } else {
                contributions += try SetterEmitter.set(
                    attribute.name, of: view, draft.viewClass, to: value, in: &context)
            }
        }
        guard let width = frame["width"], let height = frame["height"] else {
            return contributions + [.run(view.call("sizeToFit()", "sizeToFit"))]
        }
        return contributions + [.assign(view["frame"], .rectangle(width: width, height: height))]
    }
}
