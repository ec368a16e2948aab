import SourceText

/// A text that an app's code makes, before a locale is chosen.
package indirect enum AppText: Sendable, Hashable {
    package enum LetterCase: Sendable {
        case upper, lower, capitalized

        package func applied(to text: String) -> String {
            switch self {
            case .upper: text.uppercased()
            case .lower: text.lowercased()
            case .capitalized:
                text.lowercased().split(separator: " ", omittingEmptySubsequences: false).map {
                    String($0).capitalizingFirst
                }.joined(separator: " ")
            }
        }
    }

    case literal(String)
    case number(Double)
    /// A key's text in a strings table. With no table it is `Localizable`, and with no fallback a missing key shows itself.
    case localized(key: String, table: String?, fallback: String?)
    /// The text of the table whose key a generated accessor, such as R.swift's, was named after.
    case generated(name: String, table: String)
    /// Run-time data, with the name that the code has for it.
    case data(name: String)
    case joined([AppText])
    case formatted(AppText, arguments: [AppText])
    case cased(LetterCase, AppText)
    /// A text in which a word, such as `{name}`, gives way to another text.
    case replacing(String, in: AppText, with: AppText)

    /// Code can double a text in a loop, so one that has more parts or bytes than these is given up as data.
    private static let mostParts: Int = 100
    private static let mostBytes: Int = 8192

    package static func joining(_ texts: [AppText]) -> AppText {
        var pieces: [AppText] = []
        for text in texts.flatMap({ if case .joined(let inner) = $0 { inner } else { [$0] } })
        where text != .literal("") {
            if case .literal(let second) = text, case .literal(let first)? = pieces.last {
                pieces[pieces.count - 1] =
                    first.utf8.count < mostBytes ? .literal(first + second.prefix(mostBytes)) : .data(name: "")
            } else {
                pieces.append(text)
            }
        }
        return pieces.count > 1 ? joined(pieces).bounded : pieces.first ?? .literal("")
    }

    package var bounded: AppText {
        var count = 0
        return hasPart { _ in
            count += 1
            return count > Self.mostParts
        } ? .data(name: "") : self
    }

    /// Goes through the `parts` in their order, with no list of them.
    private func hasPart(where isWanted: (AppText) -> Bool) -> Bool {
        if isWanted(self) { return true }
        return switch self {
        case .joined(let pieces): pieces.contains { $0.hasPart(where: isWanted) }
        case .formatted(let format, let arguments):
            format.hasPart(where: isWanted) || arguments.contains { $0.hasPart(where: isWanted) }
        case .cased(_, let inner): inner.hasPart(where: isWanted)
        case .replacing(_, let whole, let other): whole.hasPart(where: isWanted) || other.hasPart(where: isWanted)
        case .literal, .number, .localized, .generated, .data: false
        }
    }

    /// Itself, and all that it is made of.
    package var parts: [AppText] {
        switch self {
        case .joined(let pieces): [self] + pieces.flatMap(\.parts)
        case .formatted(let format, let arguments): [self] + format.parts + arguments.flatMap(\.parts)
        case .cased(_, let inner): [self] + inner.parts
        case .replacing(_, let whole, let other): [self] + whole.parts + other.parts
        case .literal, .number, .localized, .generated, .data: [self]
        }
    }

    /// About how much memory it holds.
    package var byteCost: Int {
        parts.reduce(0) { total, part in
            switch part {
            case .literal(let text), .localized(let text, _, nil): total + 64 + text.utf8.count
            case .localized(let key, _, let fallback?): total + 64 + key.utf8.count + fallback.utf8.count
            default: total + 64
            }
        }
    }

    /// Whether any of it is known only at run time.
    package var holdsData: Bool { hasPart { if case .data = $0 { true } else { false } } }

    /// The name of its first run-time data, if it has no words beside data.
    package var dataName: String? {
        var name: String?
        let hasWords = hasPart { part in
            switch part {
            case .data(let own): name = name ?? own
            case .literal(let text): return text.lazy.filter(\.isLetter).dropFirst(3).first != nil
            case .localized, .generated: return true
            default: break
            }
            return false
        }
        return hasWords ? nil : name
    }

    package var isLocalized: Bool {
        hasPart {
            switch $0 {
            case .localized, .generated: true
            default: false
            }
        }
    }
}
