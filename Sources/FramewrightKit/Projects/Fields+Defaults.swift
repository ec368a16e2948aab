import LayoutEngine
import SourceText
import Templates

extension Fields {
    /// Reads a field's value as far as a layout would, so that a fault is found while its file is still known.
    func sharedAsDefault(of field: Field) throws(Problem) -> Fields {
        let pipeline = Self.trialPipeline
        switch field {
        case .conditions, .data, .colors, .fonts, .strings, .localizations, .images:
            _ = try AppValues(self, pipeline: pipeline).environment(
                on: ScreenSettings(self), budget: Budget(pipeline.limits))
        case .functions: _ = try TemplateOptions(self)
        case .ignore: _ = try CheckOptions.ignoredRules(in: self)
        default: break
        }
        return self
    }

    /// It lays nothing out, and so needs no fonts, assets or cache.
    private static let trialPipeline = Pipeline(cacheBytes: 0)
}
