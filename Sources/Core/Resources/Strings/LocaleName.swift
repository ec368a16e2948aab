import CUnicode
import SourceText

/// A locale, compared by its likely language, script and region: `zh-TW` is written as `zh-Hant` is.
package struct LocaleName: Sendable, Hashable {
    /// The name in one spelling, `pt_br` for `pt-BR` and `pt_BR` alike, and safe to hand to ICU.
    package let identifier: String

    package init(_ name: String) {
        let tag = name.utf8.prefix(35).prefix {
            $0 < 0x80 && ($0.isLetter || $0.isDigit) || $0 == UInt8(ascii: "-") || $0 == UInt8(ascii: "_")
        }
        let spelling = tag.map { $0 == UInt8(ascii: "-") || $0 == UInt8(ascii: "_") ? UInt8(ascii: "_") : $0 | 0x20 }
        // An empty name would mean the machine's own locale.
        identifier = spelling.isEmpty ? "und" : String(decoding: spelling, as: UTF8.self)
    }

    /// The locale that a folder such as `de.lproj` stands for. Early projects have English names, as in `German.lproj`.
    package static func ofFolder(_ name: some StringProtocol) -> String? {
        name.hasSuffix(".lproj") ? modernized(String(name.dropLast(".lproj".count))) : nil
    }

    /// The code of a language that is given by its English name. Any other name stays as it is.
    package static func modernized(_ name: String) -> String {
        guard name != "Base", name.utf8.count > 3, name.utf8.allSatisfy(\.isLetter) else { return name }
        return fw_language_named(name).map { String(cString: $0) } ?? name
    }

    package var isRightToLeft: Bool { fw_is_right_to_left(identifier) }

    /// Whether it is one of the locales that are made up for testing: `en-XA` and `ar-XB`.
    package var isMadeUp: Bool { identifier.hasSuffix("_xa") || identifier.hasSuffix("_xb") }

    /// Its language, script and region, with the likely ones in place of those that the name leaves out.
    var likelyParts: [Substring] {
        String(unsafeUninitializedCapacity: 128) {
            Int(fw_likely_locale(identifier, $0.baseAddress, Int32(clamping: $0.count)))
        }.split(separator: "_")
    }

    /// How Xcode would name the folders of this locale and of its parents: `zh-Hant-HK`, `zh-Hant`.
    package var folderNames: [String] {
        lineage.map { name in
            name.identifier.split(separator: "_").enumerated().map { index, part in
                index == 0 ? String(part) : part.count == 4 ? String(part).capitalizingFirst : part.uppercased()
            }.joined(separator: "-")
        }
    }

    /// This locale and then its parents in CLDR: `es-MX`, `es-419`, `es`.
    package var lineage: [LocaleName] {
        var (lineage, next): ([LocaleName], String?) = ([self], spellingInCLDR)
        while let name = next, name != "root", lineage.count < 8 {
            if !lineage.contains(LocaleName(name)) { lineage.append(LocaleName(name)) }
            let stated = String(unsafeUninitializedCapacity: 64) {
                Int(fw_stated_parent_locale(name, $0.baseAddress, Int32(clamping: $0.count)))
            }
            next = stated.isEmpty ? name.lastIndex(of: "_").map { String(name[..<$0]) } : stated
        }
        return lineage
    }

    /// CLDR writes the script only where it is not the language's usual one: `zh_Hant_HK`, but `es_MX`.
    private var spellingInCLDR: String? {
        let parts = likelyParts
        guard parts.count >= 3 else { return parts.first.map(String.init) }
        let hasUsualScript = LocaleName(String(parts[0])).likelyParts.dropFirst().first == parts[1]
        let statesRegion = identifier.split(separator: "_").dropFirst().contains(parts[2].lowercased()[...])
        return ([parts[0]] + (hasUsualScript ? [] : [parts[1]]) + (statesRegion ? [parts[2]] : []))
            .joined(separator: "_")
    }
}
