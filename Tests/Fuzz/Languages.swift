import Documents
import Expressions
import Resources

/// Each language alone. What parses is laid out too, since a parser's mistakes often show only later.
enum Languages {
    private static let constants: JSONValue = [
        "a": 1, "b": 2.5, "huge": 1e308, "flag": true, "name": "Zoë 👩‍🚀", "nothing": .null, "list": [1, 2, 3],
        "item": ["title": "x", "tags": ["y", "z"]],
    ]

    private static let views: JSONValue = """
        <UIView id="root">
          <UIView id="a" trait="card"><UILabel id="b" text="Some words to wrap" numberOfLines="0"/></UIView>
          <UIStackView id="c"><UIButton id="d" title="Go"/><UIImageView id="e"/></UIStackView>
          <UIScrollView id="f"><UITextField id="g"/></UIScrollView>
        </UIView>
        """

    /// The input is an attribute's name, `=`, and its value.
    static func evaluate(attribute input: [UInt8]) {
        let (name, value) = input.halves(at: "=")
        let text = String(decoding: value, as: UTF8.self)
        _ = try? ParsedExpression.parse(text, nestingLimit: 128)
        _ = try? TextPart.parse(text, nestingLimit: 128)
        let attribute = "\(String(decoding: name, as: UTF8.self))=\"\(text.escapedForMarkup)\""
        let source: JSONValue = "<UIView><UIView id=\"other\"/><UILabel \(attribute)/></UIView>"
        Requests.answer(.frames, ["source": source, "constants": constants, "strings": ["files": "%d of %@"]])
        Requests.answer(.format, ["source": source])
    }

    static func format(_ input: [UInt8]) {
        guard let format = try? FormatString(String(decoding: input, as: UTF8.self)) else { return }
        let numbers = [0, -1.5, 1e308, -9.3e18, 0x1p63, 55296, .infinity, .nan].map(Value.number)
        for value in numbers + [.string("Zoë 👩‍🚀"), .null] {
            let text = try? format.format(
                Array(repeating: value, count: min(format.argumentCount, 32)), byteLimit: 4096)
            require(text?.utf8.count ?? 0 <= 4096, "formatted text is within its limit")
        }
    }

    static func layOut(_ input: [UInt8], dialect: JSONValue) {
        Requests.answer(.frames, ["source": text(input), "dialect": dialect, "constants": constants])
    }

    static func applyStylesheet(_ input: [UInt8]) {
        Requests.answer(.styles, ["stylesheet": text(input)])
        Requests.answer(.frames, ["source": views, "stylesheet": text(input), "files": ["base.less": "@gap: 8;"]])
    }

    static func constrain(_ input: [UInt8]) {
        Requests.answer(.frames, ["source": views, "constraints": text(input), "constants": constants])
    }

    /// The input is a file's name on a line of its own, and then its bytes.
    static func readResource(_ input: [UInt8]) {
        let (line, bytes) = input.halves(at: "\n")
        let name = String(decoding: line, as: UTF8.self)
        _ = AssetLibrary(files: [name: bytes]).fingerprint
        guard let table = try? StringsResource(file: bytes, name: name).table(for: "pl") else { return }
        for key in table.keys {
            _ = table.text(for: key)
            guard case .function(let plural) = table.value(for: key, locale: "pl", byteLimit: 4096) else { continue }
            for count in 1...3 { _ = try? plural.call(Array(repeating: .number(2), count: count)) }
        }
    }

    private static func text(_ input: [UInt8]) -> JSONValue { .string(String(decoding: input, as: UTF8.self)) }
}
