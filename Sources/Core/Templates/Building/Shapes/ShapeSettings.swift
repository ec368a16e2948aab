import Expressions
import SourceText

/// Finds the terms for the properties of a shape that the engine reads.
struct ShapeSettings {
    private let viewClass: ViewClass
    private let kind: ViewKind
    private let properties: ShapeProperties
    private let terms: TermBuilder

    init(of shape: Shape, properties: ShapeProperties, terms: TermBuilder) {
        viewClass = shape.viewClass
        kind = shape.laidOutClass.kind
        self.properties = properties
        self.terms = terms
    }

    func lowered() -> [Setting.Key: TermID] {
        let sources =
            Setting.everyView + Setting.sources(for: kind) + Setting.sources(for: viewClass.limaRole)
            + (viewClass.isController ? Setting.everyController : [])
        var settings: [Setting.Key: TermID] = [:]
        let dot = UInt8(ascii: ".")
        // Most settings are not stated, and their last words show that without a look at the catalogue.
        let words = Set(properties.statedNames.flatMap { $0.utf8.split(separator: dot).compactMap(String.init) })
        for (setting, paths) in sources {
            let mayBeStated = paths.contains { path in
                words.contains(path.utf8.lastIndex(of: dot).map { String(path[path.utf8.index(after: $0)...]) } ?? path)
            }
            guard mayBeStated || kind == .button && Self.buttonSettings.keys.contains(setting) else { continue }
            let suffixes = setting.members.isEmpty ? [""] : setting.members.map { "." + $0 }
            for (member, suffix) in suffixes.enumerated() {
                var term = properties.firstStated(paths.map { $0 + suffix })
                if kind == .button { term = buttonSetting(setting, normally: term) }
                settings[Setting.Key(setting: setting, member: member)] = term
            }
        }
        let scale = Setting.Key(setting: .minimumScaleFactor)
        if settings[scale] == nil, words.contains("minimumFontSize") {
            settings[scale] = scaleOfMinimumFontSize(font: settings[Setting.Key(setting: .font)])
        }
        return settings
    }

    /// Older sources say how far a text may shrink as a font size, where layout needs a share of the font's own size.
    private func scaleOfMinimumFontSize(font: TermID?) -> TermID? {
        let paths = ["minimumFontSize", "titleLabel.minimumFontSize", "textLabel.minimumFontSize"]
        guard let minimum = properties.firstStated(paths) else { return nil }
        let size = terms.apply(.member("pointSize"), [font ?? terms.constant(.font(.standard))])
        return terms.arithmetic(minimum, .divide, terms.apply(.convert(.points), [size]))
    }

    /// The settings that a button may have without stating them, each with its names after the name of a state.
    private static let buttonSettings: [Setting: [String]] = [
        .font: [], .text: ["AttributedTitle", "Title"], .image: ["Image"], .backgroundImage: ["BackgroundImage"],
    ]

    /// What a button shows in the state that it is in.
    private func buttonSetting(_ setting: Setting, normally normal: TermID?) -> TermID? {
        if setting == .font { return normal ?? properties.buttonFont() }
        guard let names = Self.buttonSettings[setting] else { return normal }
        var term = normal
        for (state, flag) in [("highlighted", "isHighlighted"), ("selected", "isSelected"), ("disabled", "isEnabled")] {
            guard let shown = properties.firstStated(names.map { state + $0 }),
                let condition = properties.stated(flag)
            else { continue }
            let isInState = state == "disabled" ? terms.apply(.not, [condition]) : condition
            term = terms.choose(isInState, then: shown, else: term ?? terms.constant(.null))
        }
        return term
    }
}
