import SourceText
import Templates

/// The stylesheet whose rules a request wants listed, and what it is compiled with.
struct StylesOptions: Sendable {
    let stylesheet: SourceFile
    /// What it may import.
    let files: [SourceFile]
    let catalog: Catalog
    let template: TemplateOptions

    init(_ fields: Fields) throws(Problem) {
        catalog = try .declaring(fields[.views])
        template = try TemplateOptions(fields)
        guard let stylesheet = fields.stylesheet else {
            throw .badRequest(.missingField, "the request needs a 'stylesheet'")
        }
        self.stylesheet = stylesheet
        files = fields.sortedFiles
    }
}
