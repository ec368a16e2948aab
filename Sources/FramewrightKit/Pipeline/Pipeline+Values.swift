import Documents
import Expressions
import LayoutEngine
import Resources
import SourceText
import Templates

extension Pipeline {
    /// Gives an environment the app's values and resources. Returns a warning for each upload that is no image.
    func addValues(of fields: Fields, to environment: inout Environment, budget: Budget) throws(Problem) -> [Diagnostic]
    {
        environment.constants = fields[.constants]?.object?.mapValues(Value.init) ?? [:]
        environment.state = fields[.state]?.object?.mapValues(Value.init) ?? [:]
        environment.conditions = try fields.object(.conditions).table { flag throws(Problem) in
            guard let isOn = flag.json.boolean else { throw flag.mismatch("true or false") }
            return isOn
        }
        environment.data = try RowData.sections(in: fields)
        environment.strings = try StringTable(fields, in: environment)

        var own = AssetLibrary(files: fields.assetFiles, systemColors: Catalog.systemColors)
        var library = assets
        if let project = fields.resources { library.merge(project.assets) }
        own.images.merge(try fields.object(.images).table(Size.init)) { $1 }
        own.colors.merge(try fields.object(.colors).table(AdaptiveColor.init)) { $1 }
        library.merge(own)
        if environment.idiom == .pad { library = library.onPad }
        (environment.images, environment.colors) = (library.images, library.colors)

        let textSize = environment.textSize
        environment.fonts = try fields.object(.fonts).table { font throws(Problem) in
            try Problem.catching { () throws(Diagnostic) in try budget.spend(steps: 32) }
            return try FontDeclaration(
                typesetter: typesetter(for: fields), textSize: textSize, byteLimit: limits.valueBytes
            )
            .read(font)
        }
        return own.warnings
    }
}

extension Catalog {
    /// What an asset catalogue's colours may refer to.
    package static let systemColors: [String: AdaptiveColor] = standard.systemColorNames.reduce(into: [:]) {
        $0[$1] = standard.systemColor(named: $1)
    }
}

extension StringTable {
    init(_ fields: Fields, in environment: Environment) throws(Problem) {
        self = try fields.translations?.table(for: environment.locale, isPad: environment.idiom == .pad) ?? Self()
        do {
            merge(try StringTable(json: fields[.strings] ?? [:]))
        } catch {
            throw Field.strings.invalid("cannot be read: \(error.message)")
        }
        for (name, bytes) in fields.stringFiles {
            merge(
                try Problem.catching { () throws(Diagnostic) in
                    try StringTable(
                        file: bytes, name: name, locale: environment.locale, isPad: environment.idiom == .pad)
                })
        }
    }
}

extension Size {
    fileprivate init(_ value: FieldValue) throws(Problem) {
        let size = try value.record(of: ["width", "height"])
        self.init(width: try size.required("width").length(), height: try size.required("height").length())
    }
}

extension AdaptiveColor {
    /// Reads `#rrggbbaa`, a name of UIKit's, or `{"light", "dark"}`.
    fileprivate init(_ value: FieldValue) throws(Problem) {
        guard value.json.object != nil else {
            self = try Self.named(value)
            return
        }
        let pair = try value.record(of: ["light", "dark"])
        let light = try pair.required("light")
        self.init(light: try Self.named(light).light, dark: try Self.named(pair["dark"] ?? light).dark)
    }

    private static func named(_ value: FieldValue) throws(Problem) -> AdaptiveColor {
        let name = value.json.string ?? ""
        if let fixed = Color(hex: name) ?? Color(name: name) { return AdaptiveColor(light: fixed) }
        if let system = Catalog.standard.systemColor(named: name) { return system }
        throw value.mismatch("a colour such as '#ff8800' or 'systemBlue'")
    }
}
