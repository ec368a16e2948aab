import Expressions
import SourceText
import Templates

/// Reads a view's list of attributes.
struct ViewReader {
    let scene: Scene
    var values: ValueReader
    var view: MadeView

    var heap: Heap { scene.heap }

    /// A fault in one attribute is reported, and the others are still read.
    static func view(_ constructor: ViewConstructor, attributes: Located, in scene: Scene, at offset: Int)
        throws(Diagnostic) -> MadeView
    {
        let (heap, draft) = (scene.heap, try scene.draft(ofClass: constructor.className, at: offset))
        var reader = ViewReader(scene: scene, values: ValueReader(heap: heap), view: MadeView(draft: draft))
        if let type = constructor.buttonType { reader.set("type", to: .value(.string(type), from: draft.position)) }
        var lacksItems = constructor.attributes.contains("items")
        for entry in try heap.elements(of: attributes) where !entry.datum.isEmpty {
            guard let pair = heap.pair(entry.datum), let name = heap.name(pair.first.datum) else {
                throw heap.mismatch(entry, expected: "an attribute, as in '((name . value))")
            }
            lacksItems = lacksItems && name != "items"
            try heap.budget.allocate(bytes: 192)
            guard constructor.attributes.contains(name) else {
                let nearest = nearestName(to: name, among: constructor.attributes)
                let message = "\(quoted(constructor.name)) has no attribute \(quoted(name))"
                try reader.report(heap.error(.unknownProperty, message, suggestion: nearest, at: pair.first.offset))
                continue
            }
            do {
                try reader.read(name, Located(datum: pair.rest, offset: pair.first.offset))
            } catch {
                if error.isForLimit { throw error }
                try reader.report(error.within(name))
            }
        }
        if lacksItems {
            try reader.report(heap.error(.missingAttribute, "\(quoted(constructor.name)) needs 'items'", at: offset))
        }
        reader.view.draft.codeNotes += reader.values.comments
        return reader.view
    }

    private func report(_ fault: Diagnostic) throws(Diagnostic) {
        scene.compilation.report(fault)
        try heap.budget.spend(steps: 1024)
    }

    /// Of two values for one property, the later wins.
    mutating func set(_ property: String, to origin: AttributeOrigin) {
        view.draft.attributes.removeAll { $0.name == property }
        view.draft.attributes.append(ViewDraft.Attribute(name: property, origin: origin))
    }

    private mutating func read(_ name: String, _ value: Located) throws(Diagnostic) {
        let property = Spelling.property(name)
        switch name {
        case "size":
            let lengths = try heap.elements(of: value).dropFirst(values.constructor(of: value) == .size ? 1 : 0)
            try heap.checkCount(lengths.count, in: 2...2, of: name, at: value.offset)
            let numbers = try lengths.map(values.length)
            view.size = (numbers[0], numbers[1])
        case "trait":
            // As a parameter it is there for a stylesheet, but not in the frame tree.
            view.draft.parameters = [ViewDraft.Parameter(name: name, type: .string)]
            set(name, to: .value(.string(try word(value)), from: heap.file.position(value.offset)))
        case "target": try readTarget(value)
        case "delegate", "data-source": view.draft.codeNotes.append(.object(try word(value), property: property))
        case _ where name.hasSuffix("-view"):
            guard let held = scene.view(value.datum) else { throw heap.mismatch(value, expected: "a view") }
            view.heldViews.removeAll { $0.property == property }
            view.heldViews.append((property, held))
        case "title-text-attributes-for-state": try readTextAttributes(value)
        case _ where name.hasSuffix("-for-state"): try readForState(String(name.dropLast("-for-state".count)), value)
        case _ where name.contains("-for-"): try readCall(name, value)
        default: set(property, to: try values.origin(of: value, as: type(of: property)))
        }
    }

    func type(of property: String) -> ValueType {
        view.draft.viewClass.property(property)?.type ?? .any
    }

    /// A name, written as a symbol or as a string.
    func word(_ value: Located) throws(Diagnostic) -> String {
        guard let name = heap.name(value.datum) else { return try heap.text(value) }
        return name
    }
}

extension Diagnostic {
    /// This fault, with the name of the attribute that has it.
    fileprivate func within(_ attribute: String) -> Diagnostic {
        let sentence =
            suggestion == nil ? message[...] : message.prefix(upTo: message.lastIndex(of: ";") ?? message.endIndex)
        return .fault(ValueFault(kind, String(sentence), suggestion: suggestion), in: attribute, at: position)
    }
}
