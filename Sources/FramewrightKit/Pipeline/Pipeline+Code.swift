import CodeGeneration
import Expressions
import LayoutEngine
import SourceText
import Templates

extension Pipeline {
    func code(_ fields: Fields, _ options: CodeOptions) throws(Problem) -> Answer {
        let (values, budget) = (try AppValues(fields, pipeline: self), Budget(limits))
        let inputs = try CompileInputs(fields, data: values.data)
        let environment = try values.environment(on: ScreenSettings(fields), budget: budget)
        let template = try program(for: inputs, budget: budget).template
        let generator = CodeGenerator(
            template, app: AppFacts(environment, byteLimit: limits.valueBytes), budget: budget)
        let file = [Fields.unnamedSource, "<stdin>"].contains(inputs.entry.file.name) ? nil : inputs.entry.file.name
        let text: String
        do {
            text =
                switch options {
                case .fragment(let part): try generator.fragment(part)
                case .classes(let target, let name): try generator.classes(in: target, named: name, file: file)
                }
        } catch {
            throw Problem(error.diagnostics, missing: template.missing)
        }
        guard text.utf8.count <= limits.responseBytes else {
            throw Problem([.limitExceeded("the code is too long", limit: byteCountText(limits.responseBytes), at: nil)])
        }
        return Answer(Array(text.utf8), as: "text/plain; charset=utf-8")
    }
}

extension AppFacts {
    fileprivate init(_ environment: Environment, byteLimit: Int) {
        self.init()
        values = environment.constants.merging(environment.state) { $1 }
        for (table, sections) in environment.data.sorted(by: { $0.key < $1.key }) {
            for row in sections.flatMap({ [$0.header, $0.footer].compactMap { $0 } + $0.rows }) {
                rowFiles[table, default: []].insert(row.template)
                rowValues.merge(row.state) { first, other in first == .null ? other : first }
            }
        }
        string = { environment.strings.value(for: $0, locale: environment.locale, byteLimit: byteLimit) }
        conditions = environment.conditions
        colorNames = Set(environment.colors.keys)
        imageNames = Set(environment.images.keys)
        fonts = environment.fonts
    }
}
