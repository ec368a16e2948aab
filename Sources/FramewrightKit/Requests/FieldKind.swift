import Documents
import LayoutEngine
import Resources
import SourceText

/// What a field holds.
package enum FieldKind: Sendable, Equatable {
    case text, locale, boolean, insets
    case number(ClosedRange<Double>)
    case choice([String])
    /// A JSON object, or a JSON array.
    case object, list
    /// An array of strings; as text, they stand between commas.
    case names
    /// The text of one file.
    case document
    /// A JSON object, or any number of uploads.
    case files, strings, images

    static func cases<Choice: CaseIterable & RawRepresentable<String>>(of type: Choice.Type) -> FieldKind {
        .choice(type.allCases.map(\.rawValue))
    }

    /// Whether a form or a command line may give the field more than once.
    package var isRepeatable: Bool { self == .files || self == .strings || self == .images }

    /// Whether the value is usually kept in a file.
    package var isFile: Bool { isRepeatable || self == .object || self == .list || self == .document }
}

extension Field {
    private static let longestFileName = 4096
    private static let edges = ["top", "left", "bottom", "right"]

    /// The JSON that a query's, a form's or a flag's text stands for. Text that fits nothing is left for `check`.
    func value(fromText file: SourceFile, nesting: Int) throws(Problem) -> JSONValue {
        var items: [String] {
            file.text.split { $0 == "," || $0.isNewline }.map { String($0).trimmed }.filter { !$0.isEmpty }
        }
        switch kind {
        case .text, .document:
            return .string(file.text)
        case .locale, .choice:
            return .string(file.text.trimmed)
        case .names:
            return .array(items.map(JSONValue.string))
        case .number:
            return Double(file.text.trimmed).map(JSONValue.number) ?? .string(file.text)
        case .boolean:
            return Bool(file.text.trimmed).map(JSONValue.boolean) ?? .string(file.text)
        case .insets where !file.bytes.contains(UInt8(ascii: "{")):
            let numbers = items.map(Double.init)
            guard numbers.count == Self.edges.count, !numbers.contains(nil) else { return .string(file.text) }
            return .object(Dictionary(zip(Self.edges, numbers.compactMap { $0.map(JSONValue.number) })) { $1 })
        case .insets, .object, .list, .files, .strings, .images:
            return try JSONValue.reading(file, as: "the field '\(rawValue)'", nesting: nesting)
        }
    }

    /// A value in the one form that is stored. JSON may give a release of iOS as `26` or as `"26"`.
    func normalized(_ value: JSONValue) -> JSONValue {
        func name(_ release: JSONValue) -> JSONValue { release.number == nil ? release : .string(release.summary) }
        if self == .iosVersions, let releases = value.array { return .array(releases.map(name)) }
        if self == .window, let numbers = value.array { return .string(numbers.map(\.summary).joined(separator: ",")) }
        return self == .ios ? name(value) : value
    }

    /// Refuses a value of the wrong type, or outside the field's range.
    func check(_ value: JSONValue, as kind: FieldKind) throws(Problem) {
        func require(_ isRight: Bool, _ expected: @autoclosure () -> String) throws(Problem) {
            if !isRight { throw invalid("must be \(expected()), not \(value.summary)") }
        }
        switch kind {
        case .text where self == .window:
            try require(value.string.flatMap(RowWindow.init) != nil, "a top and a height, as in '0,1700'")
        case .text where self == .timeZone:
            try require(value.string.map(LocalFormatter.isTimeZone) == true, "a time zone such as 'Europe/Berlin'")
        case .text, .document: try require(value.string != nil, "a string")
        case .locale: try require(value.string.map(Self.isLocale) == true, "a locale such as 'de-CH'")
        case .boolean: try require(value.boolean != nil, "true or false")
        case .number(let range):
            let expected = "a number from \(JSONValue.number(range.lowerBound).summary)"
            try require(
                value.number.map(range.contains) == true, "\(expected) to \(JSONValue.number(range.upperBound).summary)"
            )
        case .choice(let choices):
            guard value.string.map(choices.contains) != true else { return }
            let nearest = value.string.flatMap { nearestName(to: $0, among: choices) }
            let listed = nearest == nil ? " (it takes \(choices.joined(separator: ", ")))" : ""
            throw invalid("cannot be \(value.summary)\(listed)", suggestion: nearest)
        case .insets:
            try require(value.object != nil, "an object of top, left, bottom and right, or those numbers with commas")
            let insets = try FieldValue(value, of: self).record(of: Self.edges)
            for edge in Self.edges { _ = try insets[edge]?.length() }
        case .object, .files, .strings, .images: try require(value.object != nil, "an object")
        case .names: _ = try FieldValue(value, of: self).list { name throws(Problem) in try name.string() }
        case .list: try require(value.array != nil, "an array")
        }
    }

    /// Every import and diagnostic of a file handles its name, so a name is no longer than a path on disk.
    func check(fileName: String) throws(Problem) {
        guard fileName.utf8.count <= Self.longestFileName else {
            throw invalid("has a file whose name is too long: the limit is \(byteCountText(Self.longestFileName))")
        }
        try Problem.catching { () throws(Diagnostic) in try fileName.checkMarks(at: nil) }
    }

    private static func isLocale(_ name: String) -> Bool {
        (2...35).contains(name.utf8.count)
            && name.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber) || $0 == "-" || $0 == "_" }
    }
}
