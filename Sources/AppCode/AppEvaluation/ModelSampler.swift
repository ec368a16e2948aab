import AppSyntax
import Expressions
import Locking

/// Finds the localized texts that an app ever stores in a model, such as the titles of a row's view model.
///
/// A view is often handed a model of which only the type is known. The texts are then where the model is made.
package final class ModelSampler: Sendable {
    /// By property. Data stands among the texts if the property may also hold something else.
    typealias Texts = [String: [AppText]]

    private final class Sample: Sendable {
        let texts: Texts
        let questions: Set<CodeQuestion>

        init(texts: Texts, questions: Set<CodeQuestion>) { (self.texts, self.questions) = (texts, questions) }
    }

    private static let mostUsers: Int = 24

    private let index: CodeIndex
    private let vocabularies: @Sendable () -> [any Vocabulary]
    private let known: Locked<[ObjectIdentifier: Sample]>

    /// - Parameter vocabularies: Makes those for one run. They must not depend on a screen, since all screens share the result.
    package init(_ index: CodeIndex, vocabularies: @escaping @Sendable () -> [any Vocabulary]) {
        self.index = index
        self.vocabularies = vocabularies
        known = Locked([:])
    }

    /// Shares the samples of another, and notes what they rest on in the log of its own index.
    package init(_ index: CodeIndex, sharing other: ModelSampler) {
        (self.index, vocabularies, known) = (index, other.vocabularies, other.known)
    }

    func texts(storedIn type: AppType) -> Texts {
        let sample = known.withLock { $0[ObjectIdentifier(type)] } ?? makeSample(of: type)
        if index.log?.isFirstMention(of: sample) == true { index.log?.note(sample.questions) }
        return sample.texts
    }

    private func makeSample(of type: AppType) -> Sample {
        let log = CodeLog()
        let sample = Sample(texts: findTexts(storedIn: type, by: index.noting(in: log)), questions: log.questions)
        // Another thread may have been quicker. Its sample stays, since logs know samples by their addresses.
        return known.withLock { known in
            let first = known[ObjectIdentifier(type)] ?? sample
            known[ObjectIdentifier(type)] = first
            return first
        }
    }

    private func findTexts(storedIn type: AppType, by index: CodeIndex) -> Texts {
        let evaluation = Evaluation(index, vocabularies: vocabularies(), models: nil)
        var made: [AppObject] = []
        evaluation.onConstruction = { if $0.type === type, made.count < 200 { made.append($0) } }
        for user in index.users(of: type, atMost: Self.mostUsers) {
            evaluation.withAllowance(2500) { evaluation.perhaps { evaluation.run(user) } }
        }
        let initializers = index.lineage(of: type, forMembersNamed: "init")[0].members.functions["init"] ?? []
        for initializer in initializers where !evaluation.hasRun(initializer.declaration) {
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
