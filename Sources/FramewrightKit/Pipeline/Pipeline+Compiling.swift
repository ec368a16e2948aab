import LayoutEngine
import SourceText
import Templates

extension Pipeline {
    /// The compiled sources, from the cache if they are there.
    /// - Parameters:
    ///   - circumstances: What the app's code is told of the device.
    ///   - sceneFile: The entry, if its frontend has parsed it already.
    func program(
        for given: CompileInputs, in circumstances: Circumstances = [:], reusing sceneFile: (any SceneFile)? = nil,
        budget: Budget
    ) throws(Problem) -> Program {
        // Most code asks nothing about the device, and its program then serves them all.
        if let known = cache.item(for: given.asKey) { return try known.get() }
        var inputs = given
        inputs.code?.circumstances = circumstances
        if inputs.code != nil, let known = cache.item(for: inputs.asKey) { return try known.get() }
        do {
            let program = try Compiler(inputs, budget: budget).program(reusing: sceneFile, typesetter: typesetter)
            let hasAsked = program.template.codeReading?.assumptions.isEmpty == false
            cache.insert(
                .success(program), for: (hasAsked ? inputs : given).asKey, cost: inputs.byteCost + program.byteCost)
            return program
        } catch {
            if !error.isForTime {
                cache.insert(
                    .failure(error), for: inputs.asKey, cost: inputs.byteCost + error.diagnostics.count * 512)
            }
            throw error
        }
    }
}
