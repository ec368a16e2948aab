import AppEvaluation

/// The arguments of one of Lima's initializers. A label sets the property of that name, views are children, and a closure
/// lists more of them or is handed the new view.
package struct LimaInitializer {
    private let call: Call

    package init(_ call: Call) { self.call = call }

    /// The arguments that set properties.
    package var properties: [CallArgument] { call.arguments.filter { !Self.isContent($0) } }

    /// Runs the closures, and hands over each child in its turn. As in Lima, a `with:` runs once the children are there.
    package func fill(_ view: AppObject, isContainer: Bool, in evaluation: Evaluation, adopt: (CallArgument) -> Void) {
        func adoptAll(of item: CallArgument) {
            for child in item.value.elements ?? [item.value] where !child.isUnset {
                adopt(CallArgument(child, at: item.offset))
            }
        }
        var callbacks: [AppValue] = []
        for argument in call.arguments where Self.isContent(argument) {
            if !argument.value.isClosure {
                adoptAll(of: argument)
            } else if isContainer, argument.label != "with", !evaluation.takesArguments(argument.value) {
                evaluation.values(listedIn: argument.value).forEach(adoptAll)
            } else {
                callbacks.append(argument.value)
            }
        }
        for callback in callbacks { _ = evaluation.call(callback, with: [.object(view)], like: call) }
    }

    private static func isContent(_ argument: CallArgument) -> Bool {
        argument.label == nil || argument.label == "content" || argument.label == "with" && argument.value.isClosure
    }
}

extension AppValue {
    package var isClosure: Bool { if case .function = self { true } else { false } }
}
