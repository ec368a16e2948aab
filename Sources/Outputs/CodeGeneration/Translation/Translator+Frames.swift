import Expressions
import SourceText
import Templates

/// A view's frame and metrics. Each function mirrors the engine's of the same name.
extension Translator {
    func size(_ axis: Axis, of node: Int) throws(Diagnostic) -> Code {
        if let trial = trials.lastIndex(where: { $0 == (node, axis) }) {
            level = min(level, trial)
            return .zero
        }
        guard node != Scope.container else {
            if isFitting { return .member(.word("size"), axis.sizeName) }
            let root = scope.view(scope.root)
            let bounds = Code("($0 ?? $1).bounds", "($0 ?: $1).bounds", root["superview"], root)
            return declare(bounds.length(on: axis), as: "outer \(axis.sizeName)")
        }
        return try length(.size(on: axis), slot: .size(axis), label: axis.sizeName, of: node)
    }

    func origin(_ axis: Axis, of node: Int) throws(Diagnostic) -> Code {
        guard node != Scope.container else { return .zero }
        return try length(.origin(on: axis), slot: .origin(axis), label: axis.originName, of: node)
    }

    private func length(_ attribute: FrameAttribute, slot: Slot, label: String, of node: Int) throws(Diagnostic) -> Code
    {
        guard scope.nodes.contains(node) else {
            throw .inexpressible("a row that reads the frame of a view outside it")
        }
        return try read(slot, of: node) { () throws(Diagnostic) in
            let (axis, shape) = (attribute.axis, scope.shape(node))
            let outer = wanted
            wanted = (node, attribute)
            defer { wanted = outer }
            var code: Code
            if node == scope.root, isFitting, shape.placement == .row || shape.viewClass.kind.isRow {
                code = attribute.isSize ? try size(axis, of: Scope.container) : .zero
                if attribute.isSize, let stated = try stated(attribute, of: node) {
                    code = stated
                } else if attribute == .height {
                    code = try auto(axis, of: node)
                }
            } else if node == scope.root ? !isFitting : scope.isManaged(node) {
                try settle(node)
                code =
                    attribute.isSize
                    ? scope.content(node)["bounds"].length(on: axis) : scope.view(node)["frame"]["origin"][label]
            } else {
                code = try shape.frame[attribute].map(number) ?? .zero
            }
            return TypedCode(declare(code, as: name(label, of: node)), .points)
        }.code
    }

    /// Has UIKit lay out a view that it manages, so that its frame can be read.
    private func settle(_ node: Int) throws(Diagnostic) {
        guard !isFitting, node != scope.root else { return }
        var ancestor = scope.parent(node)
        while ancestor != scope.root, scope.isManaged(ancestor) { ancestor = scope.parent(ancestor) }
        try place(ancestor)
        let holder = ancestor == scope.root ? scope.parent(node) : ancestor
        guard scope.content(holder) != scope.view(scope.root), settled.insert(holder).inserted else { return }
        statements.append(.run(scope.content(holder).call("layoutIfNeeded()", "layoutIfNeeded")))
    }

    /// Sets a view's frame, once.
    func place(_ node: Int) throws(Diagnostic) {
        guard node != scope.root, !placed.contains(node) else { return }
        let (shape, view) = (scope.shape(node), scope.view(node))
        var finals: [FrameAttribute: Int] = [:]
        for (ordinal, target) in shape.targets.enumerated() {
            if case .finalFrame(let attribute) = target.role { finals[attribute] = ordinal }
        }
        if scope.isManaged(node) {
            guard let ordinal = finals.values.min() else { return }
            throw Diagnostic.inexpressible("a stylesheet's frame on a view that constraints or a container place")
                .located(at: scope.binding(ordinal, of: node).origin.position)
        }
        var frame: [FrameAttribute: Code] = [:]
        for attribute in [FrameAttribute.width, .height, .left, .top] {
            frame[attribute] =
                if let ordinal = finals[attribute] {
                    try binding(ordinal, of: node).code
                } else {
                    try attribute.isSize ? size(attribute.axis, of: node) : origin(attribute.axis, of: node)
                }
        }
        guard placed.insert(node).inserted else { return }
        let fields = zip(["x", "y", "width", "height"], [FrameAttribute.left, .top, .width, .height]).map {
            (name: $0, code: frame[$1] ?? .zero)
        }
        // The frame of a view with a transform is undefined.
        if shape.targets.contains(where: { $0.name.hasPrefix("transform") || $0.name.hasPrefix("layer.transform") }) {
            var center: [(name: String, code: Code)] = []
            for (index, axis) in Axis.allCases.enumerated() {
                center.append(
                    (fields[index].name, try fields[index].code + fields[index + 2].code * anchor(axis, of: node)))
            }
            let bounds = [("x", Code.zero), ("y", .zero)] + fields.suffix(2).map { ($0.name, $0.code) }
            statements += [
                .assign(view["bounds"], .structure("CGRect", bounds)),
                .assign(view["center"], .structure("CGPoint", center)),
            ]
        } else if shape.placement == .tableAccessory {
            // A table makes room for its header or footer only when it is given one.
            let size = Code.size(fields[2].code, fields[3].code)
            let differs = Code(
                "$0 != $1", "!CGSizeEqualToSize($0, $1)", view["frame"]["size"],
                declare(size, as: name("size", of: node), type: "CGSize"))
            statements.append(
                .when(differs, [.assign(view["frame"], .structure("CGRect", fields)), scope.accessoryAssignment(node)]))
        } else {
            statements.append(.assign(view["frame"], .structure("CGRect", fields)))
        }
    }

    func setting(_ setting: Setting, _ member: Int = 0, of node: Int, as type: ValueType = .points) throws(Diagnostic)
        -> Code?
    {
        guard node != Scope.container,
            let term = scope.shape(node).settings[Setting.Key(setting: setting, member: member)]
        else { return nil }
        let reader = current
        current = node
        defer { current = reader }
        return try translate(term, as: type).code
    }

    private func anchor(_ axis: Axis, of node: Int) throws(Diagnostic) -> Code {
        try setting(.anchorPoint, Int(axis.rawValue), of: node) ?? .number(0.5)
    }

    func stated(_ attribute: FrameAttribute, of node: Int) throws(Diagnostic) -> Code? {
        guard node != Scope.container, let ordinal = scope.shape(node).ordinal(of: attribute) else { return nil }
        return try binding(ordinal, of: node).code
    }

    func container(_ axis: Axis, of node: Int, isMarked: Bool = true) throws(Diagnostic) -> Code {
        if isMarked, node == scope.parent(current) { marks[axis] = .boolean(true) }
        let length = try size(axis, of: node)
        guard node != Scope.container, !trials.contains(where: { $0 == (node, axis) }) else { return length }
        let room = mayBeNegative(axis, of: node) ? Code.builtin(.abs, length) : length
        guard scope.kind(node).scrolls else { return room }
        return declare(try room - insets(axis, of: node), as: name("inner \(axis.sizeName)", of: node))
    }

    /// Whether a size is worked out, and so may come out below 0, which UIKit takes for its magnitude.
    func mayBeNegative(_ axis: Axis, of node: Int) -> Bool {
        guard node != scope.root || isFitting, node == scope.root || !scope.isManaged(node),
            var term = scope.shape(node).frame[.size(on: axis)].map({ template.graph[$0].term })
        else { return false }
        if case .binding(let ordinal, []) = term { term = template.graph[scope.binding(ordinal, of: node).term].term }
        switch term {
        case .metric, .apply(.builtin(.max), _): return false
        default: return true
        }
    }

    func insets(_ axis: Axis, of node: Int) throws(Diagnostic) -> Code {
        try metric(.adjustedContentInset(.start(of: axis)), of: node)
            + metric(.adjustedContentInset(.end(of: axis)), of: node)
    }

    func frame(_ attribute: FrameAttribute, of node: Int, as reading: FrameReading) throws(Diagnostic) -> Code {
        let axis = attribute.axis
        if attribute.isSize {
            if node == scope.parent(current) { marks[axis] = .boolean(true) }
            return try size(axis, of: node)
        }
        guard attribute.isEdge else {
            if let stated = try stated(attribute, of: node) { return stated }
            let start = try origin(axis, of: node)
            if attribute.isBaseline { return try start + baselineOffset(attribute, of: node) }
            return try start + size(axis, of: node) * anchor(axis, of: node)
        }
        let reader: FrameAttribute? = if case .from(let reader) = reading { reader } else { nil }
        let isDirectional = [attribute, reader].contains { $0 == .leading || $0 == .trailing }
        let direction = isDirectional ? try isRightToLeft(node) : .boolean(false)
        if isDirectional, reader != nil, try isRightToLeft(current) != direction {
            throw .inexpressible("leading or trailing edges of views with different directions")
        }
        return try branch(on: direction) { () throws(Diagnostic) in
            TypedCode(try edge(attribute, of: node, readBy: reader, isRightToLeft: true), .points)
        } else: { () throws(Diagnostic) in
            TypedCode(try edge(attribute, of: node, readBy: reader, isRightToLeft: false), .points)
        }.code
    }

    private func edge(_ edge: FrameAttribute, of node: Int, readBy reader: FrameAttribute?, isRightToLeft: Bool)
        throws(Diagnostic) -> Code
    {
        func countsFromEnd(_ edge: FrameAttribute) -> Bool {
            switch edge {
            case .right, .bottom: !template.options.isLegacy
            case .leading: isRightToLeft
            case .trailing: !isRightToLeft
            default: false
            }
        }
        var (distance, isFromEnd) = (Code.zero, false)
        if edge != .left, edge != .top, let stated = try stated(edge, of: node) {
            (distance, isFromEnd) = (stated, countsFromEnd(edge))
        } else {
            distance = try origin(edge.axis, of: node)
            if edge == .right || edge == .bottom || countsFromEnd(edge) {
                distance = try distance + size(edge.axis, of: node)
            }
        }
        guard countsFromEnd(reader ?? edge) != isFromEnd, node != Scope.container else { return distance }
        return try container(edge.axis, of: scope.parent(node), isMarked: node == current) - distance
    }

    func isRightToLeft(_ node: Int) throws(Diagnostic) -> Code {
        let isOwn =
            node != Scope.container && scope.shape(node).settings[.init(setting: .semanticContentAttribute)] != nil
        let direction = scope.view(isOwn ? node : scope.root)["effectiveUserInterfaceLayoutDirection"]
        let test = Code.infix(direction, .equal, .choice("rightToLeft", of: "UIUserInterfaceLayoutDirection"))
        return declare(test, as: isOwn ? name("isRightToLeft", of: node) : "isRightToLeft", type: "Bool")
    }

    func isHidden(_ node: Int) throws(Diagnostic) -> Code {
        var hidden = try setting(.isHidden, of: node, as: .boolean) ?? .boolean(false)
        if let presence = template.conditions[node] { hidden = try hidden.applying(.or, test(presence).negated) }
        return hidden.stage == .update ? scope.view(node)["isHidden"] : hidden
    }

    /// Translates something of the view at the end of a path. Where siblings may be hidden, that is a choice.
    func following(
        _ path: ArraySlice<NodeStep>, from node: Int, _ work: (Int) throws(Diagnostic) -> TypedCode
    ) throws(Diagnostic) -> TypedCode {
        guard let step = path.first else { return try work(node) }
        guard node != Scope.container else { return TypedCode(.zero, .points) }
        switch step {
        case .parent: return try following(path.dropFirst(), from: scope.parent(node), work)
        case .offset(let distance): return try following(path.dropFirst(), from: node + distance, work)
        case .outer(let other): return try following(path.dropFirst(), from: other, work)
        case .previousVisible, .nextVisible:
            var found = scope.sibling(of: node, isNext: step == .nextVisible)
            while let sibling = found, try isHidden(sibling) == .boolean(true) {
                try scope.budget.spend()
                found = scope.sibling(of: sibling, isNext: step == .nextVisible)
            }
            guard let sibling = found else { return TypedCode(.zero, .points) }
            return try branch(on: isHidden(sibling)) { () throws(Diagnostic) in
                try following(path, from: sibling, work)
            } else: { () throws(Diagnostic) in
                try following(path.dropFirst(), from: sibling, work)
            }
        }
    }
}
