import AppEvaluation
import Checks

/// What a result has asked of an app's code, which tells whether it holds for another version of that code.
struct CodeGrounds: Sendable {
    /// Of the version that the result was made from, without its XIBs.
    private let sourcesHash: ContentHash
    private let ofSources: Answers
    private let ofNibs: Answers

    private struct Answers: Sendable {
        let questions: [CodeQuestion]
        let hash: ContentHash

        init(to questions: [CodeQuestion], in code: ProjectCode) {
            var hasher = ContentHasher()
            for question in questions { hasher.add(code.hash(ofAnswerTo: question)) }
            (self.questions, hash) = (questions, hasher.finalize())
        }

        func hold(in code: ProjectCode) -> Bool { Answers(to: questions, in: code).hash == hash }
    }

    init(_ log: CodeLog, in code: ProjectCode) {
        var questions = Array(log.questions)
        let split = questions.partition { if case .resource = $0 { true } else { false } }
        sourcesHash = code.sourcesHash
        ofSources = Answers(to: Array(questions[..<split]), in: code)
        ofNibs = Answers(to: Array(questions[split...]), in: code)
    }

    var questions: [CodeQuestion] { ofSources.questions + ofNibs.questions }

    /// A name that is too long to lie in its question takes memory of its own.
    var byteCost: Int { questions.reduce(256) { $0 + MemoryLayout<CodeQuestion>.stride + $1.byteCost } }

    func hold(in code: ProjectCode) -> Bool {
        ofNibs.hold(in: code) && (code.sourcesHash == sourcesHash || ofSources.hold(in: code))
    }
}

extension CodeQuestion {
    fileprivate var byteCost: Int {
        switch self {
        case .name(let name), .file(let name), .conformers(let name), .resource(let name): name.byteCost
        case .mentions(let name, _, _): name.byteCost + 256
        }
    }
}
