import Documents
import Expressions

/// The built-in types, under each of their names, and their constants.
struct TypeTable: Sendable {
    private(set) var named: [String: ValueType] = [:]
    private(set) var constants: [String: Value] = [:]

    /// Longer names are not read, which bounds how deeply arrays nest.
    private static let longestName = 200

    init(_ json: JSONValue) {
        let primitives: [ValueType] = [
            .any, .points, .number(.double), .number(.integer), .boolean, .string, .attributedText, .url, .selector,
            .color, .font, .image,
        ]
        for type in primitives { add(type) }
        for (name, values) in json[path: "numbers"].members {
            add(.number(NumberType(name: name, constants: values.members.compactMapValues(\.number))))
        }
        for (name, cases) in json[path: "enums"].members {
            add(.enumeration(EnumType(name: name, cases: cases.strings)))
        }
        for (name, cases) in json[path: "optionSets"].members {
            add(.options(EnumType(name: name, cases: cases.strings)))
        }
        for (name, entry) in json[path: "structures"].members { add(.structure(Self.structure(name, entry))) }
        for name in json[path: "references"].strings { addReference(name) }
        if case .enumeration(let styles) = named["UIBlurEffect.Style"] { add(.visualEffect(styles: styles)) }
        for (alias, name) in json[path: "aliases"].members { named[alias] = name.string.flatMap { type(named: $0) } }
        for (name, entry) in json[path: "constants"].members {
            constants[name] = entry.array?.first?.string.flatMap { named[$0] }?.value(from: entry.array?.last)
        }
    }

    mutating func addReference(_ name: String) {
        if named[name] == nil { add(.reference(name)) }
    }

    /// - Parameter custom: Looks up a name that is not built in.
    func type(named name: String, custom: (String) -> ValueType? = { _ in nil }) -> ValueType? {
        if let type = named[name] { return type }
        guard name.utf8.count <= Self.longestName else { return nil }
        var text = Substring(name.filter { !$0.isWhitespace })
        var arrayDepth = 0
        while let (inner, isArray) = Self.unwrap(text) {
            text = inner
            if isArray { arrayDepth += 1 }
        }
        let isDictionary = ["Dictionary<", "NSDictionary<"].contains { text.hasPrefix($0) } || text.contains(":")
        let core = isDictionary ? "NSDictionary" : String(text)
        let withoutModule = core.splitAtDot(core.utf8.firstIndex(of: UInt8(ascii: ".")))?.tail
        guard let element = named[core] ?? custom(core) ?? withoutModule.flatMap({ named[$0] }) else { return nil }
        return (0..<arrayDepth).reduce(element) { type, _ in .array(of: type) }
    }

    func member(named name: String) -> Value? {
        if let constant = constants[name] { return constant }
        guard let (owner, member) = name.splitAtDot(name.utf8.lastIndex(of: UInt8(ascii: "."))) else { return nil }
        switch named[owner] {
        case .enumeration(let type), .options(let type):
            return type.cases.contains(member) ? .enumCase(member, of: type) : nil
        case .number(let type): return type.constants[member].map(Value.number)
        default: return nil
        }
    }

    /// Takes one optional, pointer or array off a type's name.
    private static func unwrap(_ text: Substring) -> (inner: Substring, isArray: Bool)? {
        let wrappers = [
            ("", "?", false), ("", "!", false), ("", "*", false), ("Optional<", ">", false), ("id<", ">", false),
            ("Array<", ">", true), ("NSArray<", ">", true), ("[", "]", true),
        ]
        for (open, close, isArray) in wrappers where text.hasPrefix(open) && text.hasSuffix(close) {
            let inner = text.dropFirst(open.count).dropLast()
            // `[String: Int]` is a dictionary, where `[[String: Int]]` is an array.
            if open == "[", inner.prefix(while: { $0 != "[" }).contains(":") { return nil }
            return (inner, isArray)
        }
        return nil
    }

    private mutating func add(_ type: ValueType) {
        named[type.name] = type
        guard type.name.utf8.contains(UInt8(ascii: ".")) else { return }
        named[String(decoding: type.name.utf8.filter { $0 != UInt8(ascii: ".") }, as: UTF8.self)] = type
    }

    private static func structure(_ name: String, _ entry: JSONValue) -> StructureType {
        let ones = entry[path: "ones"].strings
        var derived = entry[path: "aliases"].members.mapValues { (field: $0.string, defaultValue: 0.0) }
        for path in entry[path: "derived"].strings { derived[path] = (nil, ones.contains(path) ? 1 : 0) }
        let fields = entry[path: "fields"].strings.map { (name: $0, defaultValue: ones.contains($0) ? 1.0 : 0) }
        return StructureType(name: name, fields: fields, derivedMembers: derived)
    }
}

extension ValueType {
    /// What a property of this type holds until it is set, unless its class says otherwise.
    var initialValue: Value {
        switch self {
        case .number: .number(0)
        case .boolean: .boolean(false)
        case .font: .font(.standard)
        case .enumeration(let type): type.cases.first.map { .enumCase($0, of: type) } ?? .null
        case .options, .array: .array([])
        case .structure(let type):
            .object(Dictionary(type.fields.map { ($0.name, .number($0.defaultValue)) }, uniquingKeysWith: { $1 }))
        default: .null
        }
    }

    /// Reads a default as the catalogue's files write it, or gives `nil` if it does not fit this type.
    func value(from json: JSONValue?) -> Value? {
        switch (self, json) {
        case (_, nil): return initialValue
        case (_, .null): return .null
        case (.number, .number(let number)): return .number(number)
        case (.number(let type), .string(let name)): return type.constants[name].map(Value.number)
        case (.boolean, .boolean(let flag)): return .boolean(flag)
        case (.color, .string(let name)):
            return (Color(name: name) ?? SystemStyles.standard.colors[name]?.light).map(Value.color)
        case (.font, .number(let size)): return .font(Font(size: size))
        case (.font, let font?):
            return font["weight"]?.asCase().map { .font(Font(size: font.figure("size"), weight: $0)) }
        case (.enumeration(let type), .string(let name)):
            return type.cases.contains(name) ? .enumCase(name, of: type) : nil
        case (.options(let type), .array(let names)):
            let options = names.compactMap { ValueType.enumeration(type).value(from: $0) }
            return options.count == names.count ? .array(options) : nil
        case (.structure, .object(let given)):
            guard case .object(var fields) = initialValue else { return nil }
            for (name, figure) in given {
                guard let number = figure.number, fields.updateValue(.number(number), forKey: name) != nil else {
                    return nil
                }
            }
            return .object(fields)
        default: return nil
        }
    }
}
