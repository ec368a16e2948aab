import SourceText
import Templates

/// HTLL: a Scheme program, which is run once for the views that it lays out.
package struct HTLLFrontend: Frontend {
    package let name: String = "htll"
    package let fileExtensions: [String] = ["htll", "scm", "ss"]
    package let wordsForStrings: [String] = ["localized"]

    package init() {}

    package func confidence(inSourceStarting start: ArraySlice<UInt8>) -> Confidence {
        ["(", ";", "#|"].contains { start.starts(with: $0.utf8) } ? .likely : .ruledOut
    }

    package func draft(of source: SourceFile, scene: String?, files: SourceFiles, compilation: Compilation)
        throws(Diagnostic) -> DraftOutcome
    {
        try compilation.budget.withScratchMemory { () throws(Diagnostic) -> DraftOutcome in
            let heap = Heap(file: source, budget: compilation.budget)
            var machine = Machine(heap: heap, compilation: compilation)
            for form in try Reader.read(into: heap) { _ = try machine.run(form) }
            do throws(Diagnostic) {
                return .root(try Drafting.root(of: machine.scene))
            } catch {
                throw error.located(at: source.position(machine.scene.placements.last?.offset ?? 0))
            }
        }
    }
}
