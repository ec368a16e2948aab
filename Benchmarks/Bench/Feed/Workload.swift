import Documents

/// A request that can be made at two sizes, one ten times the other.
struct Workload {
    let name: String
    let counts: [Int]
    /// The fields for a count of things. Requests with different seeds share no source and no long text.
    private let fields: (_ count: Int, _ seed: UInt64) -> JSONValue

    static var all: [Workload] {
        [
            feed("expressions", \.layoutXML), feed("stack views", \.stacksXML), feed("Lima in XML", \.limaXML),
            feed("Lima in Swift", \.limaSwift), feed("constraints", \.constraintsXML), feed("a XIB", \.xib),
            Workload(name: "views in an HTLL vseq", counts: [200, 2000], fields: sequence),
            Workload(name: "rows in a table", counts: [1000, 10_000]) { Feed(rows: $0, seed: $1).tableRequest },
            Workload(name: "rules, with five views each", counts: [200, 2000], fields: styled),
            Workload(name: "words in one label", counts: [10_000, 100_000], fields: longText),
        ]
    }

    func request(count: Int, seed: UInt64) -> String { fields(count, seed).text }

    private static func feed(_ form: String, _ source: KeyPath<Feed, String>) -> Workload {
        Workload(name: "views as \(form)", counts: [1000, 10_000]) {
            ["source": .string(Feed(views: $0, seed: $1)[keyPath: source]), "width": .number(393)]
        }
    }

    private static func sequence(views: Int, seed: UInt64) -> JSONValue {
        let bindings = (0..<views).map { #"(row\#($0) (label '((text . "Row \#($0) of \#(seed)"))))"# }
        let names = (0..<views).map { "row\($0)" }.joined(separator: " ")
        return ["source": .string("(let (\(bindings.joined(separator: "\n"))) (in (vseq \(names)) 'self.view))")]
    }

    /// A quarter of the rules are for the one class that every view has, and a quarter are conditional.
    private static func styled(rules: Int, seed: UInt64) -> JSONValue {
        let elements = (1..<rules * 5).map { "<UIView trait='t\($0 % (rules / 4))' top='\($0)'/>" }
        let blocks = (0..<rules / 4).map {
            "UIView { tag: \(Int(seed) + $0); } t\($0) { height: \($0 % 40)px; corner-radius: 50%; } "
                + "UIView:t\($0) { background-color: rgb(\($0 % 256), 0, 0); } "
                + "t\($0):__where { __condition: 'width > \($0)'; alpha: 0.5; }"
        }
        return ["source": .string("<UIView>\(elements.joined())</UIView>"), "stylesheet": .string(blocks.joined())]
    }

    private static func longText(words: Int, seed: UInt64) -> JSONValue {
        let text = Feed(rows: words / Feed.meanWordsInMessage, seed: seed).posts.map(\.message).joined(separator: " ")
        return ["source": .string(#"<UILabel width="100%" numberOfLines="0" text="\#(text)"/>"#)]
    }
}

extension JSONValue {
    var text: String {
        var writer = JSONWriter()
        writer.value(self)
        return String(decoding: writer.bytes, as: UTF8.self)
    }
}
