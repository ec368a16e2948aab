import AppSyntax
import Expressions
import Locking

/// Finds the localized texts that an app ever stores in a model, such as the titles of a row's view model.
///
/// A view is often handed a model of which only the type is known. The texts are then where the model is made.
package final class ModelSampler: Sendable {
    /// By property. Data stands among the texts if the property may also hold something else.
    typealias Texts = [String: [AppText]]

    private static let mostUsers: Int = 24

    private let index: CodeIndex
    private let vocabularies: @Sendable () -> [any Vocabulary]
    private let known = Locked<[ObjectIdentifier: Texts]>([:])

    /// - Parameter vocabularies: Makes those for one run. They must not depend on a screen, since all screens share the result.
    package init(_ index: CodeIndex, vocabularies: @escaping @Sendable () -> [any Vocabulary]) {
        self.index = index
        self.vocabularies = vocabularies
    }

    func texts(storedIn type: AppType) -> Texts {
        if let texts = known.withLock({ $0[ObjectIdentifier(type)] }) { return texts }
        let texts = sample(type)
        known.withLock { $0[ObjectIdentifier(type)] = texts }
        return texts
    }

    private func sample(_ type: AppType) -> Texts {
        let evaluation = Evaluation(index, vocabularies: vocabularies(), models: nil)
        var made: [AppObject] = []
        evaluation.onConstruction = { if $0.type === type, made.count < 200 { made.append($0) } }
        for user in index.users(of: type).prefix(Self.mostUsers) {
            evaluation.withAllowance(2500) { evaluation.perhaps { evaluation.run(user) } }
        }
        for initializer in type.members.functions["init"] ?? [] where !evaluation.hasRun(initializer.declaration) {
            let object = evaluation.heap.makeObject(type)
            made.append(object)
            evaluation.withAllowance(2500) { evaluation.run(.function(initializer), on: object) }
        }
        var texts: Texts = [:]
        for object in made {
            for (name, cell) in object.cells {
                for option in cell.value.options where !option.isNull && !option.isUnset {
                    let text = (option.object?["string"] ?? option).text
                    let kept = text.isLocalized ? text : .data(name: name)
                    if texts[name]?.contains(kept) != true { texts[name, default: []].append(kept) }
                }
            }
        }
        return texts.filter { $0.value.contains(where: \.isLocalized) }
    }
}
