import Documents
import Expressions
import SourceText
import Templates

/// Makes drafts of the views that UIKit adds by itself, for which a file has no view's element.
struct PartMaker {
    private let file: InterfaceFile
    private let compilation: Compilation
    private let values: PropertyValueReader

    init(file: InterfaceFile, compilation: Compilation) {
        self.file = file
        self.compilation = compilation
        values = PropertyValueReader(file: file, compilation: compilation)
    }

    /// - Parameter element: What the view comes from, for messages to point at.
    func view(_ className: String, as part: SystemPart, from element: XMLTag) -> ViewDraft {
        guard let viewClass = compilation.catalog.viewClass(named: className) else {
            preconditionFailure("the catalogue has every class of UIKit")
        }
        var draft = ViewDraft(className: className, viewClass: viewClass, position: element.position)
        draft.part = part
        draft.facts.hasSyntheticID = true
        return draft
    }

    /// A label that shows one of an element's texts, and is translated by the key that Xcode exports for that text.
    func label(_ text: ElementText, as part: SystemPart, font: AttributeOrigin) -> ViewDraft {
        var draft = view("UILabel", as: part, from: text.element)
        draft.position = text.position
        identify(&draft, as: text.nodeID, from: text.element, role: text.role)
        draft.facts.translationKeys[.text] = text.key
        if let string = text.string(reading: values) {
            let origin: AttributeOrigin = .localized(key: text.key, text: string, from: text.position)
            draft.attributes.append(.init(name: "text", origin: origin))
        }
        draft.attributes.append(.init(name: "font", origin: font))
        // The system chooses these colours, and adapts them to the user's contrast setting.
        draft.set("checkIgnore", to: .string("low-contrast"))
        return draft
    }

    func image(named name: String, of element: XMLTag, as part: SystemPart) -> ViewDraft {
        var draft = view("UIImageView", as: part, from: element)
        draft.set("image", to: values.image(named: name, in: element, on: element))
        return draft
    }

    /// - Parameter role: What messages call the view, unless an outlet names it.
    func identify(_ draft: inout ViewDraft, as id: String?, from element: XMLTag, role: String) {
        guard let id, let source = element.id else { return }
        draft.id = id
        draft.label = "\(role)[\(id)]"
        draft.facts.isReachableFromCode = file.outlets[source] != nil || file.collected.contains(source)
    }
}

/// A text that an element holds although it is no view, such as a navigation item's title.
struct ElementText {
    let element: XMLTag
    /// The attribute or the keyed child that holds the text.
    let name: String
    /// What a message calls the text's label.
    let role: String
    /// The element's own id for its main text, and a longer name for any other.
    let nodeID: String?
    let key: String

    /// - Parameters:
    ///   - owner: What stands before `name` in the key, if that is not the element's id.
    ///   - isMain: Whether its label takes the element's id as it is.
    init(_ name: String, of element: XMLTag, role: String, owner: String? = nil, isMain: Bool = true) {
        (self.element, self.name, self.role) = (element, name, role)
        key = "\(owner ?? element.id ?? "").\(name)"
        nodeID = isMain ? element.id : owner ?? element.id == nil ? nil : key
    }

    var isPresent: Bool { element.hasText(name) }
    var position: SourcePosition { element[name]?.position ?? element.child(keyed: name)?.position ?? element.position }

    /// Xcode writes a text of several lines as a child.
    fileprivate func string(reading values: PropertyValueReader) -> String? {
        element[name]?.value
            ?? element.child(keyed: name).flatMap { values.value(of: $0, as: .string, on: element)?.text }
    }
}

extension ViewDraft {
    mutating func set(_ name: String, to value: Value) {
        attributes.removeAll { $0.name == name }
        attributes.append(.init(name: name, origin: .value(value, from: position)))
    }

    /// Leaves parts of the frame to the engine, which knows where a scene's bars are.
    mutating func takeFromScene(_ frame: [FrameAttribute]) {
        for attribute in frame {
            let formula = Formula([.metric(.sceneFrame(attribute), of: [])])
            attributes.append(.init(name: attribute.name, origin: .formula(formula, from: position)))
        }
    }
}

extension AttributeOrigin {
    static func font(size: Double, weight: Font.Weight = .regular) -> AttributeOrigin {
        .value(.font(Font(size: size, weight: weight)), from: nil)
    }
}
