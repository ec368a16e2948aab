/// A `Content-Type`, or one range of an `Accept` (RFC 9110, section 8.3.1).
package struct MediaType: Equatable, Sendable {
    /// The type and subtype in lower case, such as `application/json`.
    package let essence: String
    /// By name in lower case.
    package let parameters: [String: String]

    package init?(_ value: ArraySlice<UInt8>) {
        var rest = value
        let essence = rest.take { $0 != .semicolon }.trimmed
        let halves = essence.split(separator: .slash, omittingEmptySubsequences: false)
        guard halves.count == 2, halves.allSatisfy(\.isToken), let parameters = Parameters(rest) else { return nil }
        self.essence = essence.lowercasedText
        self.parameters = parameters.values.mapValues(\.text)
    }
}
