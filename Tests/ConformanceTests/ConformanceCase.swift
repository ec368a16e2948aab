import Documents
import FoundationEssentials
import RequestSupport
import SourceText
import TestSupport
import Testing

/// One line of a file in `Cases`, whose README describes the keys.
struct ConformanceCase: Sendable, CustomTestStringConvertible {
    let file: String
    let json: JSONValue

    var testDescription: String { "\(file): \(json["name"]?.string ?? "")" }

    static func all() throws -> [ConformanceCase] {
        let folder = "Tests/ConformanceTests/Cases"
        let files = try FileManager.default.contentsOfDirectory(atPath: Repository.root.appending(path: folder).path)
        return try files.filter { $0.hasSuffix(".jsonl") }.sorted().flatMap { file in
            try Repository.text(of: "\(folder)/\(file)").split(separator: "\n").map { line in
                ConformanceCase(file: file, json: try .parse(SourceFile(name: file, text: String(line)), nesting: 128))
            }
        }
    }

    /// How the answer differs from what the case expects.
    func faults() -> [String] {
        let reply = Reply(to: json["request"] ?? .null, path: json["path"]?.string ?? "/v1/frames")
        let expected = json["expect"] ?? .null
        guard reply.status == (expected["error"] == nil ? 200 : 422) else {
            return ["status \(reply.status): \(reply.text.prefix(400))"]
        }
        return diagnosticFaults(reply, expected) + textFaults(reply.text, expected) + nodeFaults(reply, expected)
    }

    private func diagnosticFaults(_ reply: Reply, _ expected: JSONValue) -> [String] {
        let said = (reply.codes + reply.messages).joined(separator: " ")
        if expected["quiet"] == true, !said.isEmpty { return ["unwanted diagnostics: \(said)"] }
        guard let words = (expected["error"] ?? expected["warning"])?.array?.compactMap(\.string) else { return [] }
        guard !said.isEmpty else { return ["no diagnostics"] }
        return words.filter { !said.lowercased().contains($0.lowercased()) }.map { "nothing mentions \($0): \(said)" }
    }

    private func textFaults(_ text: String, _ expected: JSONValue) -> [String] {
        if let whole = expected["text"]?.string, !whole.utf8.elementsEqual(text.utf8) { return ["the text is \(text)"] }
        var rest = text[...]
        for fragment in expected["contains"]?.array?.compactMap(\.string) ?? [] {
            guard let found = rest.firstRange(of: fragment) else {
                return ["\(fragment) is not in its place in \(text)"]
            }
            rest = rest[found.upperBound...]
        }
        return []
    }

    private func nodeFaults(_ reply: Reply, _ expected: JSONValue) -> [String] {
        var faults: [String] = []
        for (address, wanted) in expected["frames"]?.object ?? [:] {
            let frame = reply.frame(address)
            let isRight = zip(wanted.array ?? [], frame).allSatisfy { $0 == .null || matches($0, .number($1)) }
            if frame.isEmpty || !isRight { faults.append("\(address) is at \(frame), not \(Self.text(of: wanted))") }
        }
        for (address, wanted) in expected["classes"]?.object ?? [:] where reply.node(address)?["class"] != wanted {
            faults.append("\(address) is no \(Self.text(of: wanted))")
        }
        for (address, wanted) in expected["properties"]?.object ?? [:] {
            let held = reply.node(address).map { $0["properties"] ?? [:] }
            if matches(wanted, held) { continue }
            faults.append("\(address) has \(Self.text(of: held ?? .null)), not \(Self.text(of: wanted))")
        }
        return faults
    }

    private func matches(_ wanted: JSONValue, _ found: JSONValue?) -> Bool {
        switch (wanted, found ?? .null) {
        case (.number(let wanted), .number(let found)): abs(wanted - found) <= json["tolerance"]?.number ?? 0.01
        case (.object(let wanted), .object(let found)): wanted.allSatisfy { matches($1, found[$0]) }
        case (.array(let wanted), .array(let found)): wanted.elementsEqual(found, by: matches)
        case (.string(let wanted), .string(let found)): wanted == found || Self.areNearColors(wanted, found)
        case (_, let found): wanted == found
        }
    }

    /// Allows one step in 255 a channel, since a half may round either way.
    private static func areNearColors(_ first: String, _ second: String) -> Bool {
        let numbers = [first, second].compactMap {
            $0.count == 9 && $0.hasPrefix("#") ? Int($0.dropFirst(), radix: 16) : nil
        }
        return numbers.count == 2
            && [0, 8, 16, 24].allSatisfy { abs(numbers[0] >> $0 & 255 - numbers[1] >> $0 & 255) <= 1 }
    }

    private static func text(of value: JSONValue) -> String {
        var writer = JSONWriter()
        writer.value(value)
        return String(decoding: writer.bytes, as: UTF8.self)
    }
}
