import AppEvaluation
import SourceText
import Templates

/// The views that a script makes, with their drafts and their tree.
///
/// Code that may or may not run is refused if it changes them. So nothing here is ever taken back, and none of it is in the heap.
final class DeclaredViews: ScreenBuilder {
    private final class Node {
        /// Kept, so that no later object can have its address.
        let object: AppObject
        var draft: ViewDraft
        var children: [Int] = []
        var hasParent: Bool = false
        /// Whether it is only a property's value, such as a background view, and so needs no place in the tree.
        var isHeld: Bool = false
        /// Whether it is the first value of a type's stored property.
        var isStored: Bool = false
        /// How many statements deep its id was given. A helper's local name gives way to its caller's.
        var depthOfName: Int = .max

        init(_ object: AppObject, draft: ViewDraft) { (self.object, self.draft) = (object, draft) }

        var needsPlace: Bool { !hasParent && !isHeld && !draft.viewClass.isController }
    }

    /// Rises whenever a view is made, placed or set.
    private(set) var changeCount: Int = 0

    private let index: CodeIndex
    private let ledger: Ledger
    private let compilation: Compilation
    private var nodes: [Node] = []
    private var numbers: [ObjectIdentifier: Int] = [:]
    private var classes: [ObjectIdentifier: ViewClass?] = [:]
    private var root: Int?

    init(index: CodeIndex, ledger: Ledger, compilation: Compilation) {
        (self.index, self.ledger, self.compilation) = (index, ledger, compilation)
    }

    var isEmpty: Bool { nodes.isEmpty }

    private func number(of object: AppObject?) -> Int? { object.flatMap { numbers[ObjectIdentifier($0)] } }

    private func node(of object: AppObject?) -> Node? { number(of: object).map { nodes[$0] } }

    /// `nil` if it is none of these views.
    func viewClass(of view: AppObject) -> ViewClass? { node(of: view)?.draft.viewClass }

    func className(of view: AppObject) -> String { node(of: view)?.draft.className ?? view.type.name }

    /// The catalogue's class that a type is, or descends from.
    func viewClass(of type: AppType) -> ViewClass? {
        if let known = classes[ObjectIdentifier(type)] { return known }
        let found = index.lineage(of: type).lazy.compactMap { self.compilation.catalog.viewClass(named: $0.name) }.first
        classes[ObjectIdentifier(type)] = .some(found)
        return found
    }

    /// The first view that a value is, may be, or lists.
    func first(in value: AppValue, depth: Int = 0) -> AppObject? {
        switch value {
        case .object(let object): return viewClass(of: object)?.isController == false ? object : nil
        case .array(let items), .oneOf(let items):
            guard depth < 3,
                ledger.recording({ () throws(Diagnostic) in try ledger.budget.spend(steps: items.count) }) != nil
            else { return nil }
            for item in items {
                if let view = first(in: item, depth: depth + 1) { return view }
            }
            return nil
        case .dictionary(let pairs): return first(in: .array(pairs.map(\.value)), depth: depth)
        case .tuple(let items): return first(in: .array(items.map(\.value)), depth: depth)
        default: return nil
        }
    }

    // MARK: What the evaluation tells

    /// A class that is not known counts if its name is like a view's. The script's own controllers do not.
    func isPart(_ type: AppType) -> Bool {
        guard let known = viewClass(of: type) else {
            return type.isExternal && (type.name.hasPrefix("LM") || type.name.hasSuffix("View"))
        }
        return type.isExternal || !known.isController
    }

    func adopt(_ part: AppObject, at position: SourcePosition) {
        let known = viewClass(of: part.type)
        guard !ledger.isInDoubt, let viewClass = known ?? compilation.catalog.viewClass(named: "UIView") else { return }
        if known == nil { compilation.reportUnknownClass(part.type.name, takenFor: viewClass, at: position) }
        ledger.recording { () throws(Diagnostic) in
            try ledger.budget.checkViewCount(nodes.count + 1, at: position)
            try ledger.budget.allocate(bytes: 512)
        }
        (part.isBuilt, part.isOnScreen, part.isView) = (true, true, true)
        numbers[ObjectIdentifier(part)] = nodes.count
        nodes.append(
            Node(
                part,
                draft: ViewDraft(className: known?.name ?? part.type.name, viewClass: viewClass, position: position)))
        changeCount += 1
    }

    func name(_ part: AppObject, _ name: String, in holder: AppObject?, at position: SourcePosition) {
        guard holder != nil else { return }
        self.name(.object(part), name, isOutlet: true)
        node(of: part)?.isStored = true
    }

    func doubtUse(of part: AppObject) {}

    // MARK: Changes

    /// Gives a view an id, if a value is one. The first name stays.
    func name(_ value: AppValue, _ name: String, isOutlet: Bool) {
        guard let node = node(of: value.object) else { return }
        if isOutlet { node.isStored = false }
        guard ledger.depth < node.depthOfName else { return }
        (node.draft.id, node.depthOfName) = (name, isOutlet ? 0 : ledger.depth)
    }

    /// - Parameter replaces: Whether it takes the place of an earlier root.
    func makeRoot(_ view: AppObject, replaces: Bool) {
        if replaces || root == nil { root = number(of: view) }
    }

    func hold(_ view: AppObject) { node(of: view)?.isHeld = true }

    func set(_ name: String, of view: AppObject, to origin: AttributeOrigin?) throws(Diagnostic) {
        guard let node = node(of: view) else { return }
        try ledger.budget.spend(steps: node.draft.attributes.count)
        node.draft.attributes.removeAll { $0.name == name }
        if let origin { node.draft.attributes.append(ViewDraft.Attribute(name: name, origin: origin)) }
        changeCount += 1
    }

    func add(_ child: CallArgument, to parent: AppObject, in evaluation: Evaluation) {
        guard !ledger.isInDoubt else {
            ledger.refuse(through: "addSubview")
            return
        }
        let place = ledger.position(child.offset)
        var view = child.value.object
        if let term = child.value.term, case .failure(let fault) = term.reading {
            // Where a child stands, a call of a name with a capital can only make a view.
            guard let name = term.call, name.first?.isUppercase == true, !name.contains(".") else {
                return ledger.add(fault)
            }
            let stranger = evaluation.heap.makeObject(index.external(name))
            adopt(stranger, at: place)
            view = stranger
        }
        guard let number = number(of: view), view !== parent, !nodes[number].hasParent else {
            if case .oneOf = child.value {
                return ledger.add(
                    .error(.unsupportedSwift, "this child depends on a condition that is not known", at: place))
            }
            let subject = (node(of: view)?.draft.id ?? child.value.term?.name?.path).map(quoted) ?? "this"
            let reason = node(of: view) == nil ? "is not a view" : "already has its place"
            return ledger.add(.error(.misplacedView, "\(subject) \(reason)", at: place))
        }
        nodes[number].hasParent = true
        node(of: parent)?.children.append(number)
        changeCount += 1
    }

    // MARK: The result

    /// The root is the view assigned to `view`, else the first without a parent.
    func finishedTree() throws(Diagnostic) -> ViewDraft? {
        guard let top = root ?? nodes.firstIndex(where: \.needsPlace) ?? nodes.firstIndex(where: { !$0.hasParent })
        else { return nil }
        // A view outside the tree is shown by code that was not understood, so its frames would go unchecked.
        for (number, node) in nodes.enumerated()
        where node.needsPlace && (number != top || node.isStored && root == nil) {
            guard !ledger.faults.hasErrors else { break }
            let message =
                "this \(node.draft.className) is made, but nothing that can be read gives it a place in the layout"
            ledger.add(.error(.unsupportedSwift, message, at: node.draft.position))
        }
        var uses: [String: Int] = [:]
        return try tree(of: nodes[top], depth: 1, uses: &uses)
    }

    /// - Parameter uses: How many views have each name. A helper or a loop gives many the same, so the second is `name_2`.
    private func tree(of node: Node, depth: Int, uses: inout [String: Int]) throws(Diagnostic) -> ViewDraft {
        var draft = node.draft
        try ledger.budget.checkNesting(depth, of: "views", at: draft.position)
        if let name = draft.id {
            uses[name, default: 0] += 1
            if let count = uses[name], count > 1 { draft.id = "\(name)_\(count)" }
        }
        for child in node.children { draft.children.append(try tree(of: nodes[child], depth: depth + 1, uses: &uses)) }
        return draft
    }
}
