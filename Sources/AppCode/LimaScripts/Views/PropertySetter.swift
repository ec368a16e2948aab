import AppEvaluation
import Expressions
import SourceText
import Templates
import Vocabularies

/// Makes an attribute of each value that a script gives a view's property, and keeps the value for the script to read back.
final class PropertySetter {
    private struct Key: Hashable {
        let view: ObjectIdentifier
        let name: String
    }

    /// The properties that hold a view which takes no room from any other.
    private static let heldViews: Set<String> = [
        "backgroundView", "selectedBackgroundView", "multipleSelectionBackgroundView", "inputView",
        "inputAccessoryView", "mask",
        "refreshControl",
    ]

    private let views: DeclaredViews
    private let terms: Terms
    private let ledger: Ledger
    private var values: [Key: AppValue] = [:]

    init(views: DeclaredViews, terms: Terms, ledger: Ledger) {
        (self.views, self.terms, self.ledger) = (views, terms, ledger)
    }

    /// What a property was set to. Unless that is a plain value, its members can be set in turn.
    func value(_ name: String, of view: AppObject) -> AppValue {
        let known = values[Key(view: ObjectIdentifier(view), name: name)]
        if let known, known.term == nil, known.constantName != "zero" { return known }
        let term: Term
        if let known {
            term = terms.term { () throws(Diagnostic) in try terms.computation(of: known, at: 0) }
        } else if !view.type.isExternal, views.viewClass(of: view)?.property(name) == nil {
            // Inside a subclass, a name of the request's is first looked for on `self`.
            term = Term(.name(name, offset: ledger.statementOffset))
        } else {
            term = terms.unsupported("\(quoted(name)) of a view cannot be read")
        }
        term.property = (view, name)
        return term.value
    }

    /// Gives `.name` its meaning, where the script has added that member to the property's type.
    func resolved(_ value: AppValue, as label: String, of view: AppObject, at site: Site, in evaluation: Evaluation)
        -> AppValue
    {
        guard case .implicit(let member, _) = value, let viewClass = views.viewClass(of: view) else { return value }
        let typeName = viewClass.property(Self.name(of: label, in: viewClass))?.type.name ?? "CGFloat"
        let added = evaluation.index.external(typeName).members
        guard added.variables[member] != nil || added.functions[member] != nil else { return value }
        return evaluation.resolve(value, as: typeName, at: site)
    }

    /// Lima's initializers name some properties of a button's or a cell's label, and some flags, in short.
    private static func name(of label: String, in viewClass: ViewClass) -> String {
        guard viewClass.property(label) == nil else { return label }
        return ["titleLabel.\(label)", "textLabel.\(label)", "is\(label.capitalizingFirst)"].first {
            viewClass.property($0) != nil
        } ?? label
    }

    func set(_ label: String, of view: AppObject, to given: AppValue, at offset: Int) {
        guard let viewClass = views.viewClass(of: view) else { return }
        guard !ledger.isInDoubt else {
            if Harmless.isMember(label) { ledger.skipStatement() } else { ledger.refuse(through: label) }
            return
        }
        let (name, value, place) = (
            Self.name(of: label, in: viewClass), terms.called(given, at: offset), ledger.position(offset)
        )
        if let held = value.object, views.viewClass(of: held) != nil, !Harmless.isMember(label) {
            guard Self.heldViews.contains(label) else {
                return ledger.add(
                    .error(.unsupportedSwift, "\(quoted(label)) cannot be laid out, and takes room", at: place))
            }
            views.hold(held)
        }
        if value.isClosure || value.object != nil && (Self.heldViews.contains(label) || Harmless.isMember(label)) {
            return ledger.add(.warning(.skippedStatement, "\(quoted(label)) is not laid out", at: place))
        }
        values[Key(view: ObjectIdentifier(view), name: name)] = value
        do throws(Diagnostic) {
            try views.set(name, of: view, to: origin(of: value, as: name, of: viewClass, at: place))
        } catch {
            ledger.add(error.located(at: place))
        }
    }

    /// `nil` for a value that leaves the property as it is in a new view.
    private func origin(of value: AppValue, as name: String, of viewClass: ViewClass, at place: SourcePosition)
        throws(Diagnostic) -> AttributeOrigin?
    {
        let computation: Computation
        switch value {
        case .implicit("nan", nil), .null: return nil
        case .text(.literal(let text)): return .value(.string(text), from: place)
        case .implicit(let member, nil), .enumCase(_, let member, _):
            let isNumber = viewClass.property(name)?.type.isNumeric ?? (FrameAttribute(name: name) != nil)
            if member == "zero" { return .value(isNumber ? .number(0) : .object([:]), from: place) }
            guard isNumber else { return .value(.string(member), from: place) }
            computation = Computation(.name(member, offset: place.offset))
        default: computation = try terms.computation(of: value, at: place.offset)
        }
        if case .localized(let key, let text) = computation.kind {
            return .localized(key: key, text: text, from: place)
        }
        let spelling = computation.spelling
        let declared: ValueType? =
            FrameAttribute(name: name) == nil
            ? viewClass.spellings(of: name).lazy.compactMap(viewClass.property).first?.type : .points
        let formula = try computation.formula(
            as: declared ?? ValueType(guessedFor: name, setTo: spelling), budget: ledger.budget)
        return .expression(formula, spelling: spelling, from: place)
    }
}
