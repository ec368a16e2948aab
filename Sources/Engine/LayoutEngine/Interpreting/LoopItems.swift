import Expressions
import SourceText
import Templates

/// The item that each stamp of a loop stands for, and the keys that loops have given.
struct LoopItems {
    struct Item {
        let unit: Int
        let value: Value
        let index: Int
    }

    /// One fault of one attribute, whichever item has it.
    private struct Mention: Hashable {
        let fault: ValueFault
        let position: SourcePosition?
    }

    /// By stamp.
    private var items: [Item?] = []
    private var keys: [String?] = []
    private var mentions: Set<Mention> = []

    var isEmpty: Bool { items.isEmpty }

    mutating func add(_ item: Item, as stamp: StampID) {
        while items.count < stamp.index { items.append(nil) }
        items.append(item)
    }

    mutating func set(key: String, of stamp: StampID) {
        while keys.count < stamp.index { keys.append(nil) }
        keys.append(key)
    }

    func key(of stamp: StampID) -> String? { stamp.index < keys.count ? keys[stamp.index] : nil }

    /// The item of one of the loops round a view.
    static func item(ofUnit unit: Int, for view: ViewID, in context: inout LayoutContext) -> Item {
        context.mark(.readsState)
        var next: StampID? = context.stamp(seenBy: view)
        while let stamp = next {
            if let item = context.items[stamp], item.unit == unit { return item }
            next = context.tree.stamp(around: stamp)
        }
        return Item(unit: unit, value: .null, index: 0)
    }

    /// A fault that says which item has it, such as `shelves[2].products[7]`; `nil` if an earlier item had it too.
    mutating func naming(_ fault: ValueFault, in stamp: StampID, at position: SourcePosition?, tree: borrowing ViewTree)
        -> ValueFault?
    {
        var enclosing: [Item] = []
        var next: StampID? = stamp
        while let stamp = next {
            if let item = self[stamp] { enclosing.append(item) }
            next = tree.stamp(around: stamp)
        }
        guard !enclosing.isEmpty else { return fault }
        guard mentions.insert(Mention(fault: fault, position: position)).inserted else { return nil }
        var (paths, path): ([String: String], String) = ([:], "")
        for item in enclosing.reversed() {
            guard let draft = tree.template.blocks[item.unit]?.draft, let name = draft.itemName else { continue }
            path = "\(Self.path(ofList: draft.subject.text, outerItems: paths))[\(item.index)]"
            paths[name] = path
        }
        return ValueFault(fault.kind, "in the item \(path), \(fault.message)", suggestion: fault.suggestion)
    }

    private subscript(stamp: StampID) -> Item? { stamp.index < items.count ? items[stamp.index] : nil }

    private static func path(ofList expression: String, outerItems: [String: String]) -> String {
        let text = String(expression.trimmed.unicodeScalars.prefix(80))
        let head = text.prefix { $0.isLetter || $0.isNumber || $0 == "_" }
        guard text.dropFirst(head.count).allSatisfy({ $0.isLetter || $0.isNumber || "_.[]".contains($0) }) else {
            return "(\(text))"
        }
        return (outerItems[String(head)] ?? String(head)) + text.dropFirst(head.count)
    }
}
