import Expressions
import Resources
import Templates
import Typesetting

/// The colours, images, fonts and strings of one request, and of the system.
final class AppResources: OperationContext {
    let byteLimit: Int
    /// What operations have asked for in vain, until it is reported.
    private(set) var absences: [(kind: ResourceKind, name: String)] = []

    private let environment: Environment
    private let program: Program
    private lazy var formatter: LocalFormatter = LocalFormatter(
        locale: environment.locale, timeZone: environment.timeZone)

    init(environment: Environment, program: Program, byteLimit: Int) {
        self.environment = environment
        self.program = program
        self.byteLimit = byteLimit
    }

    func appColor(named name: String) -> Color? {
        guard !environment.colors.isEmpty else { return nil }
        let color = Self.spellings(of: name, suffix: "Color").lazy.compactMap { self.environment.colors[$0] }.first
        return color?.color(in: environment.appearance)
    }

    func systemColor(named name: String) -> Color? {
        program.template.catalog.systemColor(named: name)?.color(in: environment.appearance)
    }

    /// The value of a `strings.`, `UIColor.` or `UIFont.` name.
    func value(named name: String) -> Value? {
        guard let dot = name.utf8.firstIndex(of: UInt8(ascii: ".")) else { return nil }
        let key = String(name[name.utf8.index(after: dot)...])
        return switch String(name[..<dot]) {
        case "strings": environment.strings.value(for: key, locale: environment.locale, byteLimit: byteLimit)
        case "UIColor": color(named: key).map(Value.color)
        case "UIFont": font(named: key).map(Value.font)
        default: nil
        }
    }

    /// For a `strings.` name that the locale has no text for, the source language's, if that is to stand in.
    func untranslatedString(named name: String) -> Value? {
        guard let source = environment.sourceStrings, name.hasPrefix("strings.") else { return nil }
        let key = String(Substring(name.utf8.dropFirst("strings.".utf8.count)))
        return environment.strings.translates(key)
            ? nil : source.table.value(for: key, locale: source.locale, byteLimit: byteLimit)
    }

    func text(of arguments: [Value], as format: LocalFormat) throws(ValueFault) -> String {
        try formatter.text(of: arguments, as: format)
    }

    func color(named name: String) -> Color? {
        appColor(named: name) ?? systemColor(named: name)
    }

    func imageSize(named name: String) -> Size? {
        if let size = environment.images[name] { return size }
        let file = Self.droppingBundle(from: name)
        return environment.images[file] ?? environment.images[file.withoutFileExtension]
    }

    func textStyle(named name: String) -> Font? {
        program.template.catalog.textStyle(named: name, at: environment.textSize)
    }

    func font(named name: String) -> Font? {
        Self.spellings(of: name, suffix: "Font").lazy.compactMap { self.environment.fonts[$0] }.first
            ?? program.typesetter.appFont(named: name)
    }

    func reportMissing(_ resource: ResourceKind, named name: String) {
        absences.append((resource, name))
    }

    func takeAbsences() -> [(kind: ResourceKind, name: String)] {
        defer { absences = [] }
        return absences
    }

    /// An app's `brandColor` may be called `brand`, and the other way round.
    private static func spellings(of name: String, suffix: String) -> [String] {
        [
            name, droppingBundle(from: name),
            name.hasSuffix(suffix) ? String(name.dropLast(suffix.count)) : name + suffix,
        ]
    }

    private static func droppingBundle(from name: String) -> String {
        name.firstIndex(of: ":").map { String(name[$0...].dropFirst()) } ?? name
    }
}
