import Expressions
import SourceText

struct ShapeKey: Hashable {
    let viewClass: ObjectIdentifier
    let placement: Placement
    /// Only their names and uses count.
    let attributes: [ViewDraft.Attribute]
    let parameters: [ViewDraft.Parameter]
    let intrinsicSize: ViewDraft.IntrinsicSize
    /// The guessed types of unknown properties, which depend on their values.
    var guesses: [ValueType] = []

    static func == (left: Self, right: Self) -> Bool {
        left.viewClass == right.viewClass && left.placement == right.placement
            && left.attributes.count == right.attributes.count
            && left.attributes.indices.allSatisfy {
                left.attributes[$0].name == right.attributes[$0].name
                    && left.attributes[$0].use == right.attributes[$0].use
            } && left.parameters == right.parameters && left.intrinsicSize == right.intrinsicSize
            && left.guesses == right.guesses
    }

    func hash(into hasher: inout Hasher) {
        hasher.combine(viewClass)
        for index in attributes.indices {
            hasher.combine(attributes[index].name)
            if attributes[index].use != .ordinary { hasher.combine(attributes[index].use) }
        }
        if !parameters.isEmpty { hasher.combine(parameters) }
        if intrinsicSize != ViewDraft.IntrinsicSize() { hasher.combine(intrinsicSize) }
        if !guesses.isEmpty { hasher.combine(guesses) }
    }
}

/// What building knows of a shape beyond what the template keeps.
struct ShapeOutline {
    enum Fault {
        case unknown, readOnly, noBaseline
        /// A property of a controller's view, without `view.`.
        case unprefixed(String)
    }

    var ordinals: [String: Int] = [:]
    /// The structures of which a member is stated.
    var partlyStated: Set<String> = []
    var faults: [(ordinal: Int, fault: Fault)] = []
    /// Frame attributes that no rule reads. They are redundant unless an expression does.
    var unread: [FrameAttribute] = []
    /// The frame attributes that a stylesheet has added, each with the guard under which it is there.
    var styledFrame: [FrameAttribute: Guard?] = [:]
}

extension TemplateBuilder {
    /// A view's attributes that are not blank, then those of its class's defaults that still apply.
    func statedAttributes(of draft: ViewDraft, placement: Placement) -> [ViewDraft.Attribute] {
        var stated = draft.attributes
        if stated.indices.contains(where: { isBlank(stated[$0].origin) }) { stated.removeAll { isBlank($0.origin) } }
        let defaults = draft.viewClass.defaults
        guard !defaults.isEmpty else { return stated }
        var frame = Set(stated.compactMap { FrameAttribute(name: $0.name) })
        let names = Set(stated.map(\.name))
        // Sizes go first, so that a default size wins over a default far edge.
        func rank(_ name: String) -> (Int, String) { (FrameAttribute(name: name)?.isSize == true ? 0 : 1, name) }
        for (name, text) in defaults.sorted(by: { rank($0.key) < rank($1.key) }) {
            guard !names.contains(name), !isBlank(text) else { continue }
            if let attribute = FrameAttribute(name: name) {
                let before = FrameRules(stated: frame).unread.count
                guard placement.honours(attribute), FrameRules(stated: frame.union([attribute])).unread.count <= before
                else { continue }
                frame.insert(attribute)
            }
            stated.append(ViewDraft.Attribute(name: name, origin: .derived(text, from: draft.position)))
        }
        return stated
    }

    private func isBlank(_ origin: AttributeOrigin) -> Bool { origin.isLayoutText && isBlank(origin.text) }

    /// Whether an attribute holds nothing but white space, a comment, or empty braces.
    private func isBlank(_ text: String) -> Bool {
        if let first = text.utf8.first, first > 0x20, first != UInt8(ascii: "/"), first != UInt8(ascii: "{") {
            return false
        }
        if ParsedExpression.isAbsent(text) { return true }
        var bytes = text.utf8.drop(while: { $0 == 0x20 })
        guard bytes.popFirst() == UInt8(ascii: "{") else { return false }
        let first = bytes.first(where: { $0 != 0x20 })
        guard first == UInt8(ascii: "}") || first == UInt8(ascii: "/") else { return false }
        return (try? ParsedExpression.parse(text, nestingLimit: 1)).map { $0.syntax == nil } ?? false
    }

    mutating func shapeIndex(
        for draft: ViewDraft, attributes: [ViewDraft.Attribute], placement: Placement
    ) throws(Diagnostic) -> Int {
        var key = ShapeKey(
            viewClass: ObjectIdentifier(draft.viewClass), placement: placement, attributes: attributes,
            parameters: draft.parameters, intrinsicSize: draft.intrinsicSize)
        if let index = shapeIndexes[key] { return index }

        try budget.allocate(bytes: 4096 + attributes.count * 256)
        var outline = ShapeOutline()
        let parameters = Dictionary(draft.parameters.map { ($0.name, $0.type) }) { $1 }
        let targets = attributes.enumerated().map { ordinal, attribute in
            let (target, fault) = target(of: attribute, on: draft.viewClass, as: placement, parameters: parameters)
            if let fault { outline.faults.append((ordinal, fault)) }
            if case .unknown? = fault { key.guesses.append(target.type) }
            guard target.role != .ignored, attribute.use != .customKey, attribute.use != .afterLayout else {
                return target
            }
            if case .styledFrame(let test) = attribute.use, case .frame(let frame) = target.role {
                outline.styledFrame[frame] = .some(test)
            }
            outline.ordinals[target.name] = ordinal
            if let member = draft.viewClass.property(target.name)?.member { outline.partlyStated.insert(member.whole) }
            return target
        }
        if let index = shapeIndexes[key] { return index }

        let index = shapes.count
        shapeIndexes[key] = index
        shapes.append(
            Shape(
                viewClass: draft.viewClass, placement: placement, targets: targets, intrinsicSize: draft.intrinsicSize))
        outlines.append(outline)
        lowerSettings(ofShape: index)
        lowerFrame(ofShape: index)
        return index
    }

    private func target(
        of attribute: ViewDraft.Attribute, on viewClass: ViewClass, as placement: Placement,
        parameters: [String: ValueType]
    ) -> (Shape.Target, ShapeOutline.Fault?) {
        func target(_ type: ValueType, _ role: Shape.Role, name: String = attribute.name) -> Shape.Target {
            Shape.Target(name: name, type: type, role: role)
        }
        if attribute.use == .customKey { return (target(.any, .property), nil) }
        if attribute.use == .layoutOnly {
            return (target(viewClass.property(attribute.name)?.type ?? .any, .parameter), nil)
        }
        if let frame = FrameAttribute(name: attribute.name) {
            if attribute.use == .afterLayout { return (target(.points, .finalFrame(frame)), nil) }
            if frame.isBaseline, viewClass.kind != .label, viewClass.kind != .textView {
                return (target(.points, .ignored), .noBaseline)
            }
            return (target(.points, placement.honours(frame) ? .frame(frame) : .ignored), nil)
        }
        if let type = parameters[attribute.name] { return (target(type, .parameter), nil) }
        for name in viewClass.spellings(of: attribute.name) {
            guard let property = viewClass.property(name) else { continue }
            if property.isReadOnly { return (target(property.type, .ignored), .readOnly) }
            return (target(property.type, .property, name: name), name == attribute.name ? nil : .unprefixed(name))
        }
        let guess = ValueType(guessedFrom: attribute)
        return (target(guess, compilation.options.assumesUnknown ? .property : .ignored), .unknown)
    }

    func reportFaults(ofShape shape: Int, at index: Int) {
        let node = nodes[index].node
        for (ordinal, fault) in outlines[shape].faults {
            let (target, position) = (
                shapes[shape].targets[ordinal], bindings[node.firstBinding + ordinal].origin.position
            )
            let name = quoted(target.name)
            switch fault {
            case .unknown:
                reportUnknown(target, of: node, at: position)
            case .readOnly:
                let placesView = ["frame", "bounds", "position"].contains {
                    target.name.split(separator: ".").contains($0)
                }
                let advice = placesView ? " (use left, top, width and height)" : ""
                compilation.report(.error("read-only-property", "\(name) is read-only\(advice)", at: position))
            case .noBaseline:
                let message = "a \(node.className) has no \(name): only labels and text views have baselines"
                compilation.report(.error("unknown-property", message, at: position))
            case .unprefixed(let name):
                let message = "this property belongs to the controller's view"
                compilation.report(.warning("unprefixed-property", message, suggestion: name, at: position))
            }
        }
    }

    private func reportUnknown(_ target: Shape.Target, of node: Template.Node, at position: SourcePosition?) {
        compilation.missing.declareProperty(target.name, type: target.type.name, of: node.className)
        let severity = compilation.options.unknownSeverity
        // The class's own error says it all: its properties cannot be known either.
        let isClassKnown = compilation.catalog.viewClass(named: node.className) != nil
        guard isClassKnown || severity == .warning, compilation.diagnostics.hasRoom(for: severity) else { return }
        let nearest =
            nearestName(to: target.name, among: FrameAttribute.allCases.map(\.name))
            ?? shapes[node.shape].viewClass.nearestProperty(to: target.name)
        compilation.report(
            Diagnostic(
                severity, code: "unknown-property", message: "\(node.className) has no property \(quoted(target.name))",
                suggestion: nearest, at: position))
    }
}

extension ViewClass {
    /// The paths that may mean a property: on a controller, also those of its view.
    package func spellings(of path: String) -> [String] {
        guard isController else { return [path] }
        let own =
            kind == .tableViewController ? "tableView." : kind == .collectionViewController ? "collectionView." : nil
        return [path] + (own.map { [$0 + path] } ?? []) + ["view." + path]
    }
}

extension ValueType {
    /// The likeliest type of a property that nothing declares. Text is the safest, since any value reads as text.
    fileprivate init(guessedFrom attribute: ViewDraft.Attribute) {
        let (name, text) = (attribute.name.split(separator: ".").last ?? "", attribute.text)
        self =
            if name.readsAsFlag || text == "true" || text == "false" {
                .boolean
            } else if name.hasSuffix("Color") || name == "color" {
                .color
            } else if text.first?.isLetter == false, Double(text) != nil {
                .points
            } else {
                .string
            }
    }
}
