import LayoutEngine
import SourceText
import Templates

extension Fields {
    /// Reads a field's value as far as a layout would, so that a fault is found while its file is still known.
    func sharedAsDefault(of field: Field) throws(Problem) -> Fields {
        let pipeline = Self.trialPipeline
        var environment = Environment(screenOf: self)
        switch field {
        case .conditions, .data, .colors, .fonts, .strings, .images:
            _ = try pipeline.addValues(of: self, to: &environment, budget: Budget(pipeline.limits))
        case .functions: _ = try TemplateOptions(self)
        case .ignore: _ = try ignoredRules()
        default: break
        }
        return self
    }

    /// It lays nothing out, and so needs no fonts, assets or cache.
    private static let trialPipeline = Pipeline(cacheBytes: 0)
}
