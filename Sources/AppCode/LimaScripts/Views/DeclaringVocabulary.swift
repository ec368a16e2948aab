import AppEvaluation
import SourceText
import Templates
import Vocabularies

/// The initializers of views, the calls that put one in another, and their properties.
struct DeclaringVocabulary: Vocabulary {
    /// What a subclass hands on to UIKit's own initializers.
    private static let inheritedLabels: Set<String> = ["frame", "coder", "style", "reuseIdentifier"]

    let views: DeclaredViews
    let properties: PropertySetter
    let ledger: Ledger

    func member(_ name: String, of receiver: AppValue, in evaluation: Evaluation) -> AppValue? {
        guard let view = receiver.object, views.viewClass(of: view) != nil else { return nil }
        return properties.value(name, of: view)
    }

    func result(of call: Call, in evaluation: Evaluation) -> AppValue? {
        if call.name == "init", ledger.isInDoubt, let type = evaluation.index.type(of: call.receiver),
            views.isPart(type)
        {
            guard views.viewClass(of: type)?.isController != true else { return .anything }
            return Term(.failure(ledger.refuse(through: type.name))).value
        }
        guard let object = call.receiver.object else { return nil }
        guard let viewClass = views.viewClass(of: object) else {
            if call.name == "setContent" { return cell(for: call, in: evaluation) }
            // The `super.init` of the class that holds the layout.
            return call.name == "init" && object.isOnScreen ? call.receiver : nil
        }
        switch call.name {
        case "init", "setContent": initialize(object, of: viewClass, by: call, in: evaluation)
        case "addSubview" where call.arguments.count == 1, "addArrangedSubview" where call.arguments.count == 1:
            views.add(call.arguments[0], to: object, in: evaluation)
        default: return nil
        }
        return call.name == "init" ? call.receiver : .unset
    }

    /// A class that calls its own `setContent` is laid out as one of Lima's cells.
    private func cell(for call: Call, in evaluation: Evaluation) -> AppValue {
        let cell = evaluation.call(
            .type(evaluation.index.external("LMTableViewCell")), arguments: call.arguments, like: call)
        if let view = cell.object { views.makeRoot(view, replaces: false) }
        return cell
    }

    private func initialize(_ view: AppObject, of viewClass: ViewClass, by call: Call, in evaluation: Evaluation) {
        let initializer = LimaInitializer(call)
        for argument in initializer.properties {
            guard let label = argument.label,
                view.type.isExternal || !Self.inheritedLabels.contains(label) || argument.value.isKnown
            else { continue }
            let value = properties.resolved(argument.value, as: label, of: view, at: call.site, in: evaluation)
            apply(value, labelled: label, to: view, isButton: viewClass.kind == .button, at: argument.offset)
        }
        initializer.fill(view, isContainer: viewClass.limaRole?.isContainer == true, in: evaluation) {
            views.add($0, to: view, in: evaluation)
        }
    }

    private func apply(_ value: AppValue, labelled label: String, to view: AppObject, isButton: Bool, at offset: Int) {
        if let action = value.term?.action {
            for (name, term) in action where isButton { properties.set(name, of: view, to: term.value, at: offset) }
            return
        }
        switch (label, value) {
        case ("primaryAction", _) where isButton && !value.isNull:
            ledger.add(
                .error(
                    .unsupportedSwift, "this action may give the button its title, and cannot be read",
                    at: ledger.position(offset)))
        case ("primaryAction", _), ("action", _), ("menu", _), ("frame", .implicit("zero", nil)), ("with", .null): break
        case ("with", _):
            ledger.add(.error(.invalidValue, "'with' takes a closure, or a 'let' of one", at: ledger.position(offset)))
        default: properties.set(label, of: view, to: value, at: offset)
        }
    }

    func assign(
        _ value: AppValue, to name: String, of object: AppObject, at place: AssignmentSite, in evaluation: Evaluation
    ) -> Bool {
        let offset = place.position.offset
        guard views.viewClass(of: object) != nil else {
            guard name == "view" else { return false }
            if let view = views.first(in: value), !ledger.isInDoubt { views.makeRoot(view, replaces: true) }
            if case .failure(let fault)? = value.term?.reading { ledger.add(fault) }
            return false
        }
        if name == "content" {
            views.add(CallArgument(value, at: offset), to: object, in: evaluation)
        } else {
            properties.set(
                name, of: object, to: properties.resolved(value, as: name, of: object, at: place.site, in: evaluation),
                at: offset)
        }
        return true
    }
}
