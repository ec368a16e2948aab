import AppEvaluation
import Expressions
import SourceText
import Templates
import Vocabularies

/// Changes a drawn scene as the app's code would before it shows, and notes what else that code may do to it.
package struct AppCodePass: DraftPass {
    private let code: AppCode
    private let connections: SceneConnections
    private let file: SourceFile
    private let circumstances: Circumstances
    private let declared: DeclaredTexts
    private let findFont: (String) -> Font?

    /// - Parameters:
    ///   - file: The one that has the scene.
    ///   - findFont: Finds a font by its PostScript name.
    package init(
        _ code: AppCode, connections: SceneConnections, in file: SourceFile, circumstances: Circumstances,
        declared: DeclaredTexts,
        findFont: @escaping (String) -> Font?
    ) {
        (self.code, self.connections, self.file) = (code, connections, file)
        (self.circumstances, self.declared, self.findFont) = (circumstances, declared, findFont)
    }

    package func apply(to drafts: inout Drafts, compilation: Compilation) throws(Diagnostic) {
        let (device, log) = (
            DeviceQuestions(circumstances, fileSystem: compilation.semantics.system), ViewLog(index: code.index)
        )
        let vocabularies = Vocabularies.forValues(device: device, findFont: findFont) + Vocabularies.forViews(log: log)
        let evaluation = Evaluation(code.index, vocabularies: vocabularies, models: code.models)
        TitleSlot.prepare(in: &drafts.root, compilation: compilation)
        let drawn = DrawnValues(index: code.index, device: device)
        let scene = SceneObjects(
            root: drafts.root, connections: connections, in: file, evaluation: evaluation, log: log, drawn: drawn)
        let life = SceneLife(scene, connections: connections, evaluation: evaluation)
        life.appear(file: file)
        let settled = scene.objects.mapValues { ObjectState($0) }
        life.goOn()
        try compilation.budget.spend(steps: 4096)

        let outlets = OutletTable(connections, scene: scene, index: code.index, declared: declared)
        var editor = DraftEditor(
            scene: scene, settled: settled, outlets: outlets, log: log, drawn: drawn,
            isComplete: !evaluation.wasCutShort && evaluation.faults.isEmpty)
        editor.edit(root: &drafts.root)
        TitleSlot.tidy(&drafts.root)
        compilation.codeReading = CodeReading(
            assumptions: device.asked, faults: evaluation.faults.compactMap(\.position).map(CodeLine.init))
    }
}
