import AppEvaluation
import Expressions
import Templates

/// Lima's initializers and its cells' content, in a class of an app.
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
        let initializer = LimaInitializer(call)
        var plain = call
        plain.arguments = initializer.properties.filter { !$0.value.isClosure }
        _ = HierarchyVocabulary(assembly: assembly).result(of: plain, in: evaluation)
        if let title = call["title"], assembly.log.viewClass(of: view)?.kind == .button {
            assembly.log.write(text: title, to: ViewCell.title, of: view, at: call.place, in: evaluation)
        }
        initializer.fill(view, isContainer: isContainer, in: evaluation) { child in
            if isContainer { assembly.add(child.value, to: view, from: call.position, in: evaluation) }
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
