import AppEvaluation
import SourceText
import Templates
import Vocabularies

/// Loads the XIBs that a scene's code asks for, and keeps their drafts until their views have found a place.
final class NibLoader {
    struct Loaded {
        var draft: ViewDraft
        let objects: SceneObjects
        let connections: SceneConnections
    }

    /// A view that loads its own XIB, which has that view in it, would otherwise never end.
    private static let mostLoads: Int = 64
    private static let deepest: Int = 6

    private var loaded: [ObjectIdentifier: Loaded] = [:]
    private var depth: Int = 0
    private let code: AppCode
    private let file: SourceFile
    private let drawn: DrawnValues
    private let compilation: Compilation

    /// - Parameter file: The scene's own, which is loaded already.
    init(_ code: AppCode, for file: SourceFile, drawn: DrawnValues, compilation: Compilation) {
        (self.code, self.file, self.drawn, self.compilation) = (code, file, drawn, compilation)
    }

    subscript(root: AppObject) -> Loaded? { loaded[ObjectIdentifier(root)] }

    /// Gives the list of its top-level views, of which only the first is made; `nil` if there is no such XIB.
    func load(_ name: String, for owner: AppObject?, into assembly: Assembly, in evaluation: Evaluation) -> AppValue? {
        let own = Compilation(catalog: compilation.catalog, options: compilation.options, budget: compilation.budget)
        guard loaded.count < Self.mostLoads, depth < Self.deepest,
            name != file.name.fileName.withoutFileExtension || assembly.owner?.isBuilt == true,
            let (source, scenes) = code.findNib(name, file, compilation.budget), let outline = scenes.scene(nil),
            let connections = scenes.connections(ofScene: nil),
            case .root(var draft)? = try? scenes.draft(ofScene: nil, compilation: own), !own.diagnostics.hasErrors,
            let id = draft.id
        else { return nil }
        draft.attributes.removeAll { ["top", "width", "height"].contains($0.name) }
        draft.children.removeAll { $0.part == .sceneBar }
        let objects = SceneObjects(
            root: draft, connections: connections, in: source, evaluation: evaluation, log: assembly.log, drawn: drawn,
            owner: owner)
        guard let root = objects.objects[id] else { return nil }
        root.isBuilt = true
        let frame = [0, 0, outline.size.width, outline.size.height].map(AppValue.number)
        evaluation.heap.write(.array(frame), to: Assembly.Cell.frame, of: root)
        loaded[ObjectIdentifier(root)] = Loaded(draft: draft, objects: objects, connections: connections)
        depth += 1
        defer { depth -= 1 }
        SceneLife(objects, connections: connections, evaluation: evaluation).wake(file: source, for: owner)
        return .array([.object(root)])
    }
}
