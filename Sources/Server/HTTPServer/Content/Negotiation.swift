/// Chooses among representations by what a request accepts (RFC 9110, section 12.5).
package enum Negotiation {
    /// Whether to gzip a response, given `Accept-Encoding`. Without the header, the answer is no.
    package static func prefersGzip(_ acceptEncoding: ArraySlice<UInt8>?) -> Bool {
        guard let acceptEncoding else { return false }
        if acceptEncoding.equals("gzip") { return true }
        let choices = weighted(acceptEncoding)
        let anyOther = choices.first { $0.name.equals("*") }
        let gzip = (choices.first(where: \.name.namesGzip) ?? anyOther)?.weight ?? 0
        let identity = (choices.first { $0.name.equalsIgnoringCase("identity") } ?? anyOther)?.weight ?? 0
        return gzip > 0 && gzip >= identity
    }

    /// The offer that `Accept` weighs most, or nil if it accepts none. Among equals, one that the client names
    /// beats one that a wildcard covers, and then the earlier offer wins. Offers are in lower case, without parameters.
    package static func bestMediaType(of offers: [String], accept: ArraySlice<UInt8>?) -> String? {
        let ranges = weighted(accept ?? []).map { (name: $0.name.lowercasedText, weight: $0.weight) }
        if ranges.isEmpty { return offers.first }
        var best: (offer: String, weight: Int, precision: Int)?
        for offer in offers {
            let patterns = ["*/*", offer.prefix { $0 != "/" } + "/*", offer]
            guard let precision = patterns.lastIndex(where: { pattern in ranges.contains { $0.name == pattern } }),
                let weight = ranges.first(where: { $0.name == patterns[precision] })?.weight, weight > 0
            else { continue }
            if (weight, precision) > (best?.weight ?? 0, best?.precision ?? 0) { best = (offer, weight, precision) }
        }
        return best?.offer
    }

    /// The languages that `Accept-Language` names, the most wanted first.
    package static func languages(in acceptLanguage: ArraySlice<UInt8>?) -> [String] {
        guard let acceptLanguage else { return [] }
        let named = weighted(acceptLanguage).filter { $0.weight > 0 && $0.name.isLanguageTag }
        return named.sorted { $0.weight > $1.weight }.prefix(16).map(\.name.text)
    }

    /// A list's members with their weights in thousandths, less those that cannot be read.
    private static func weighted(_ list: ArraySlice<UInt8>) -> [(name: ArraySlice<UInt8>, weight: Int)] {
        list.listItems.compactMap { item in
            var rest = item
            let name = rest.take { $0 != .semicolon }.trimmed
            guard let parameters = Parameters(rest) else { return nil }
            guard let text = parameters.values["q"]?.text else { return (name, 1000) }
            guard let weight = Double(text), (0...1).contains(weight) else { return nil }
            return (name, Int((weight * 1000).rounded()))
        }
    }
}

extension ArraySlice<UInt8> {
    fileprivate var isLanguageTag: Bool {
        (2...35).contains(count)
            && allSatisfy { (0x61...0x7A).contains($0 | 0x20) || (0x30...0x39).contains($0) || $0 == 0x2D }
    }

    var namesGzip: Bool { equalsIgnoringCase("gzip") || equalsIgnoringCase("x-gzip") }
}
