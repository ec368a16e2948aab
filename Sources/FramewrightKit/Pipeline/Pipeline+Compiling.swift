import LayoutEngine
import SourceText
import Templates

extension Pipeline {
    /// The compiled sources, from the cache if they are there.
    /// - Parameter sceneFile: The entry, if its frontend has parsed it already.
    func program(for inputs: CompileInputs, reusing sceneFile: (any SceneFile)? = nil, budget: Budget) throws(Problem)
        -> Program
    {
        if let known = programs.item(for: inputs) { return try known.get() }
        do {
            let program = try Compiler(inputs, budget: budget).program(reusing: sceneFile, typesetter: typesetter)
            programs.insert(.success(program), for: inputs, cost: inputs.byteCost + program.byteCost)
            return program
        } catch {
            if !error.isForTime {
                programs.insert(.failure(error), for: inputs, cost: inputs.byteCost + error.diagnostics.count * 512)
            }
            throw error
        }
    }
}
