import SourceText
import Templates

/// Runs an HTLL program, and gives the views that it lays out.
package enum HTLLReader {
    /// - Throws: A fault that stops the program, or a limit. Faults in attributes go to the compilation.
    package static func draft(of file: SourceFile, compilation: Compilation) throws(Diagnostic) -> ViewDraft {
        try compilation.budget.withScratchMemory { () throws(Diagnostic) in
            let heap = Heap(file: file, budget: compilation.budget)
            var machine = Machine(heap: heap, compilation: compilation)
            for form in try Reader.read(into: heap) { _ = try machine.run(form) }
            do throws(Diagnostic) {
                return try Drafting.root(of: machine.scene)
            } catch {
                throw error.located(at: file.position(machine.scene.placements.last?.offset ?? 0))
            }
        }
    }
}
