import CatalogExport
import Templates

enum CatalogFormat: String, CaseIterable {
    case json, xsd, sublime

    func answer(for catalog: Catalog) -> Answer {
        switch self {
        case .json: Answer(json: CatalogExport.json(catalog))
        case .xsd: Answer(CatalogExport.xsd(catalog), as: "application/xml; charset=utf-8")
        case .sublime: Answer(json: CatalogExport.sublime(catalog))
        }
    }

    /// UIKit's own catalogue, which is slow to write and so is written once.
    var standardAnswer: Answer {
        switch self {
        case .json: Self.standardJSON
        case .xsd: Self.standardXSD
        case .sublime: Self.standardSublime
        }
    }

    private static let standardJSON = json.answer(for: .standard)
    private static let standardXSD = xsd.answer(for: .standard)
    private static let standardSublime = sublime.answer(for: .standard)
}

extension Pipeline {
    func catalog(_ options: CatalogOptions) -> Answer {
        options.extended.map(options.format.answer) ?? options.format.standardAnswer
    }
}
