import SourceText
import Templates

/// The attribute behind a slot, as a message names it and points at it.
struct SlotSource {
    let name: String
    /// `nil` where no attribute states the slot.
    let origin: AttributeOrigin?
    let node: Template.Node

    init(_ slot: SlotID, in tree: borrowing ViewTree) {
        node = tree.node(of: slot.view)
        var key = slot.key
        if let attribute = key.attribute, let stated = tree.slot(stating: attribute, of: slot.view) { key = stated }
        let (ordinal, targets) = (
            tree.plan(of: slot.view).ordinal(ofBinding: key), tree.template.shapes[node.shape].targets
        )
        if targets.indices.contains(ordinal) {
            name = targets[ordinal].name
            origin = tree.binding(key, of: slot.view).origin
        } else {
            // The slots after the bindings solve groups of constraints.
            name = ordinal < 0 ? key.attribute?.name ?? "layout" : "constraints"
            origin = nil
        }
    }

    init(constraint index: Int, of template: Template) {
        let installed = template.constraints[index]
        name = "constraints"
        origin = .derived(installed.constraint.text ?? "", from: installed.constraint.position)
        node = template.nodes[installed.holder]
    }

    var position: SourcePosition? { origin?.position ?? node.position }
}
