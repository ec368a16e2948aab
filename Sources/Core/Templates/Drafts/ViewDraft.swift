import Expressions
import SourceText

/// A view as a language describes it, before any name is resolved. Each `Frontend` makes a tree of these, and
/// `TemplateBuilder` turns the tree into a template.
package struct ViewDraft: Sendable {
    package struct Attribute: Sendable {
        /// The part that an attribute plays, where a stylesheet has set it.
        package enum Use: Sendable, Hashable {
            case ordinary
            /// A frame attribute that may take the place of the view's own, where the guard holds.
            case styledFrame(when: Guard?)
            /// A name that the class lacks. It is reported, and nothing reads it.
            case customKey
            /// A property or a part of the frame that is reported, and moves no view.
            case afterLayout
            /// What layout reads in place of a property that is set after it.
            case layoutOnly
        }

        package let name: String
        package let origin: AttributeOrigin
        package let use: Use

        /// Whether it is blank or commented out.
        package var isAbsent: Bool { origin.isLayoutText && ParsedExpression.isAbsent(text) }

        /// The value, as a message spells it.
        package var text: String { origin.text }

        package init(name: String, origin: AttributeOrigin, use: Use = .ordinary) {
            self.name = name
            self.origin = origin
            self.use = use
        }

        /// A width or a height that is all of the parent's.
        package static func fillingParent(on axis: Axis, at position: SourcePosition?) -> Attribute {
            let whole = Formula([.metric(.container(axis), of: [.parent])])
            return Attribute(
                name: FrameAttribute.size(on: axis).name, origin: .expression(whole, spelling: "100%", from: position))
        }
    }

    package struct Parameter: Sendable, Hashable {
        package let name: String
        package let type: ValueType

        package init(name: String, type: ValueType) {
            self.name = name
            self.type = type
        }
    }

    /// What stands in for a view's own intrinsic size, on each axis. A negative length means none at all.
    package struct IntrinsicSize: Sendable, Hashable {
        package var width: Double?
        package var height: Double?
    }

    /// The class as the source names it.
    package var className: String
    /// That class, or the one that an unknown class is taken for.
    package var viewClass: ViewClass
    package var id: String?
    package var position: SourcePosition?
    package var attributes: [Attribute] = []
    package var parameters: [Parameter] = []
    package var macros: [Attribute] = []
    package var children: [ViewDraft] = []
    /// The loops and conditions between its parent and itself, the outermost first.
    package var blocks: [BlockDraft] = []
    /// The constraints that it is the host of.
    package var constraints: [ConstraintDraft] = []
    /// Its `<constraints>` elements, until they are read.
    package var constraintTexts: [ConstraintText] = []
    /// Whether constraints place it even if none names it.
    package var isSolved = false
    /// Where it fails, the view and its descendants are absent.
    package var condition: Guard?
    package var intrinsicSize = IntrinsicSize()
    package var part: SystemPart?
    /// What messages call it, where its id means little to a person.
    package var label: String?
    package var facts = NodeFacts()
    package var codeNotes: [CodeNote] = []

    package init(className: String, viewClass: ViewClass, position: SourcePosition?) {
        self.className = className
        self.viewClass = viewClass
        self.position = position
    }
}
