import Expressions
import SourceText

/// What each attribute of a shape sets, and which of them set nothing that they may.
struct AttributeTargets {
    private enum Fault {
        case unknown, readOnly, noBaseline
        /// A property of a controller's view, without `view.`.
        case unprefixed(String)
    }

    /// One for each attribute. An index into these is an ordinal.
    private(set) var all: [Shape.Target] = []
    /// The ordinals of the attributes that layout and expressions can read, by name.
    private(set) var ordinals: [String: Int] = [:]
    /// The structures of which a member is stated, such as `contentInset` for `contentInset.top`.
    private(set) var partlyStated: Set<String> = []
    /// The frame attributes that a stylesheet has added, each with the guard under which it is there.
    private(set) var styledFrame: [FrameAttribute: Guard?] = [:]
    private let viewClass: ViewClass
    private var faults: [(ordinal: Int, fault: Fault)] = []

    init(of attributes: [ViewDraft.Attribute], on draft: ViewDraft, as placement: Placement, assumesUnknown: Bool) {
        viewClass = draft.viewClass
        let parameters = Dictionary(draft.parameters.map { ($0.name, $0.type) }) { $1 }
        for (ordinal, attribute) in attributes.enumerated() {
            let (target, fault) = Self.target(
                of: attribute, on: viewClass, as: placement, parameters: parameters, assumesUnknown: assumesUnknown)
            all.append(target)
            if let fault { faults.append((ordinal, fault)) }
            guard target.role != .ignored, attribute.use != .customKey, attribute.use != .afterLayout else { continue }
            if case .styledFrame(let test) = attribute.use, case .frame(let frame) = target.role {
                styledFrame[frame] = .some(test)
            }
            ordinals[target.name] = ordinal
            if let member = viewClass.property(target.name)?.member { partlyStated.insert(member.whole) }
        }
    }

    var hasFaults: Bool { !faults.isEmpty }

    /// The types that unknown properties have been given, which depend on their values.
    var guessedTypes: [ValueType] {
        faults.compactMap { ordinal, fault in if case .unknown = fault { all[ordinal].type } else { nil } }
    }

    private static func target(
        of attribute: ViewDraft.Attribute, on viewClass: ViewClass, as placement: Placement,
        parameters: [String: ValueType], assumesUnknown: Bool
    ) -> (Shape.Target, Fault?) {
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
        let guess = ValueType(guessedFor: attribute.name, setTo: attribute.text)
        return (target(guess, assumesUnknown ? .property : .ignored), .unknown)
    }

    /// Reports the faults of the shape, where one of its views has them.
    func reportFaults(in attributes: [ViewDraft.Attribute], ofClassNamed className: String, to compilation: Compilation)
    {
        for (ordinal, fault) in faults {
            let (target, position) = (all[ordinal], attributes[ordinal].origin.position)
            let name = quoted(target.name)
            switch fault {
            case .unknown:
                reportUnknown(target, ofClassNamed: className, at: position, to: compilation)
            case .readOnly:
                let placesView = ["frame", "bounds", "position"].contains {
                    target.name.split(separator: ".").contains($0)
                }
                let advice = placesView ? " (use left, top, width and height)" : ""
                compilation.report(.error(.readOnlyProperty, "\(name) is read-only\(advice)", at: position))
            case .noBaseline:
                let message = "a \(className) has no \(name): only labels and text views have baselines"
                compilation.report(.error(.unknownProperty, message, at: position))
            case .unprefixed(let name):
                let message = "this property belongs to the controller's view"
                compilation.report(.warning(.unprefixedProperty, message, suggestion: name, at: position))
            }
        }
    }

    private func reportUnknown(
        _ target: Shape.Target, ofClassNamed className: String, at position: SourcePosition?,
        to compilation: Compilation
    ) {
        compilation.missing.declareProperty(target.name, type: target.type.name, of: className)
        let severity = compilation.options.unknownSeverity
        // The class's own error says it all: its properties cannot be known either.
        let isClassKnown = compilation.catalog.viewClass(named: className) != nil
        guard isClassKnown || severity == .warning, compilation.diagnostics.hasRoom(for: severity) else { return }
        let nearest =
            nearestName(to: target.name, among: FrameAttribute.allCases.map(\.name))
            ?? viewClass.nearestProperty(to: target.name)
        compilation.report(
            Diagnostic(
                severity, kind: .unknownProperty, message: "\(className) has no property \(quoted(target.name))",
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
    package init(guessedFor property: String, setTo text: String) {
        let name = property.split(separator: ".").last ?? ""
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
