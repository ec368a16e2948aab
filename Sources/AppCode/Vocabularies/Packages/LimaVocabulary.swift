import AppEvaluation
import Expressions
import Templates

/// Lima's initializers. A label sets the property of that name, views are children, and a closure lists more of them or
/// is handed the new view.
struct LimaVocabulary: Vocabulary {
    let assembly: Assembly

    func result(of call: Call, in evaluation: Evaluation) -> AppValue? {
        guard let view = call.receiver.object, view.isBuilt, assembly.isView(view) else { return nil }
        if call.name == "setContent", let content = call[0] {
            assembly.add(content, to: view, from: call.position, in: evaluation)
            if let flag = call["ignoreMargins"] { evaluation.store(flag, as: "ignoreMargins", in: view, like: call) }
            return .unset
        }
        let isContainer = assembly.log.viewClass(of: view)?.arrangesChildren == true
        guard call.name == "init", isContainer || call.function != nil || call["title"] != nil else { return nil }
        var plain = call
        plain.arguments = call.arguments.filter { $0.label != nil && !$0.value.isClosure }
        _ = HierarchyVocabulary(assembly: assembly).result(of: plain, in: evaluation)
        if let title = call["title"], assembly.log.viewClass(of: view)?.kind == .button {
            assembly.log.write(text: title, to: ViewCell.title, of: view, at: call.place, in: evaluation)
        }
        var isListed = !isContainer
        for argument in call.arguments where argument.label == nil || argument.value.isClosure {
            var children = [argument.value]
            if argument.value.isClosure {
                // A container's first closure lists its children, unless it takes the container itself.
                let lists = !isListed && argument.label != "with" && !evaluation.takesArguments(argument.value)
                guard lists else {
                    _ = evaluation.call(argument.value, with: [.object(view)], like: call)
                    continue
                }
                children = evaluation.values(listedIn: argument.value)
                isListed = true
            }
            for child in children.flatMap({ $0.elements ?? [$0] }) where isContainer && !child.isUnset {
                assembly.add(child, to: view, from: call.position, in: evaluation)
            }
        }
        return .object(view)
    }

    func assign(
        _ value: AppValue, to name: String, of object: AppObject, at place: AssignmentSite, in evaluation: Evaluation
    ) -> Bool {
        guard name == "content", assembly.log.viewClass(of: object)?.limaRole != nil else { return false }
        assembly.add(value, to: object, from: place.position, in: evaluation)
        return true
    }
}

extension AppValue {
    fileprivate var isClosure: Bool { if case .function = self { true } else { false } }
}
