import SourceText
import Templates

/// Texts that stand for one kind of run-time data. The kind is guessed from what the code calls the data and its view.
struct Samples {
    let role: TextTrial.DataRole
    private let short: String
    private let typical: String
    private let long: String

    private init(_ role: TextTrial.DataRole, _ short: String, _ typical: String, _ long: String) {
        (self.role, self.short, self.typical, self.long) = (role, short, typical, long)
    }

    private static let name = Samples(
        .mayBeCut, "Abc", "A Sample Name", "A Sample Name That Is Rather Longer Than Most")
    private static let kinds: [(words: Set<String>, samples: Samples)] = [
        (
            ["count", "badge", "number", "quantity", "index", "unread", "position", "step"],
            Samples(.mustBeRead, "2", "12", "128")
        ),
        (
            ["price", "amount", "total", "cost", "balance", "fee", "currency", "subtotal", "tax"],
            Samples(.mustBeRead, "$5", "$24.99", "$1,234.56")
        ),
        (["percent", "percentage", "progress", "rate", "speed", "level"], Samples(.mustBeRead, "5%", "45%", "100%")),
        (
            ["time", "duration", "timestamp", "elapsed", "remaining", "timer"],
            Samples(.mustBeRead, "1:05", "10:45", "1:45:30")
        ),
        (
            ["date", "day", "expiry", "expiration", "month"],
            Samples(.mayBeCut, "May 1", "Sep 28, 2025", "September 28, 2025 at 10:45")
        ),
        (["size", "bytes", "version", "code", "year"], Samples(.mayBeCut, "1.0", "128 MB", "1,024.5 MB")),
        (
            ["initial", "initials", "letter", "emoji", "symbol", "icon", "digit", "separator", "dot"],
            Samples(.mayBeCut, "A", "A", "AB")
        ),
        (
            ["email", "mail"],
            Samples(.mayBeCut, "a@b.example", "name@example.com", "a.rather.long.address@mail.example.com")
        ),
        (
            ["url", "link", "host", "domain", "path", "server"],
            Samples(.mayBeCut, "a.example", "www.example.com", "https://www.example.com/a/rather/long/path")
        ),
        (["phone"], Samples(.mustBeRead, "555 0100", "202 555 0100", "+1 (202) 555-0100")),
        (
            ["message", "error", "warning", "notice", "instruction", "instructions", "explanation", "reason", "hint"],
            Samples(
                .mustBeRead, "Abc", "This is a sample message.",
                "This is a sample message, and it has as many words as such messages often have.")
        ),
        (
            [
                "description", "body", "detail", "details", "summary", "preview", "snippet", "content", "comment",
                "note", "notes", "subtitle", "info",
            ],
            Samples(
                .mayBeCut, "Abc", "A sample line of text",
                "A sample line of text that goes on for rather longer than most of them do")
        ),
    ]

    private static let byWord: [String: Samples] = kinds.reduce(into: ["name": name, "title": name]) { table, kind in
        for word in kind.words where table[word] == nil { table[word] = kind.samples }
    }

    /// - Parameter names: Those that tell most come first. In each the last word counts most, as in `dateOfOrderTotal`.
    init(for names: [String]) {
        for name in names {
            for word in name.dashed.split(whereSeparator: { !$0.isLetter }).reversed() {
                guard let kind = Self.byWord[String(word)] else { continue }
                self = kind
                return
            }
        }
        self = Self.name
    }

    subscript(length: TextTrial.SampleLength) -> String {
        switch length {
        case .short: short
        case .typical: typical
        case .long: long
        }
    }

    /// For an argument that a format sets as a number.
    static func number(_ length: TextTrial.SampleLength) -> Double {
        length == .short ? 2 : length == .typical ? 12 : 128
    }
}
