import CCurl
import Glibc

/// What an origin said of one path, and for how long that may be believed (RFC 9111 and RFC 5861).
struct StoredFile: Sendable {
    /// For how long a file that a project may do without is taken to be absent, if the origin does not say.
    private static let absenceLifetime = 10

    let status: Int
    let body: [UInt8]
    let headers: [String: String]
    private let directives: [String: String]
    /// When its age was 0.
    private let birth: ContinuousClock.Instant
    private let lifetime: Int?

    /// - Parameter requested: When the request that brought it was sent.
    init(_ fetched: Fetcher.Fetched, requested: ContinuousClock.Instant) {
        (status, body, headers) = (fetched.status, fetched.status == 200 ? fetched.body : [], fetched.headers)
        let items = (headers["cache-control"] ?? "").lowercased().filter { !$0.isWhitespace && $0 != "\"" }
        let directives = Dictionary(
            items.split(separator: ",").map { item in
                (String(item.prefix { $0 != "=" }), String(item.drop { $0 != "=" }.dropFirst()))
            }
        ) { first, _ in first }
        self.directives = directives

        let now = time(nil)
        let date = headers["date"].map { curl_getdate($0, nil) }.flatMap { $0 < 0 ? nil : $0 } ?? now
        // Date has whole seconds, so a difference of one says nothing.
        birth =
            requested
            - .seconds(max(Self.seconds(headers["age"]?.split(separator: ",").first.map(String.init)), now - date - 1))
        if ["no-cache", "no-store", "private"].contains(where: { directives[$0] != nil }) {
            lifetime = 0
        } else if let stated = directives["s-maxage"] ?? directives["max-age"] {
            lifetime = Self.seconds(stated)
        } else {
            lifetime = headers["expires"].map { min(max(0, curl_getdate($0, nil) - date), 1 << 31) }
        }
    }

    /// With `Vary: *`, no later request counts as the same one.
    var mayBeStored: Bool {
        directives["no-store"] == nil && directives["private"] == nil && headers["vary"]?.contains("*") != true
    }

    /// The headers that ask whether it still stands.
    var conditions: [String] {
        guard status == 200 else { return [] }
        if let tag = headers["etag"] { return ["If-None-Match: \(tag)"] }
        return headers["last-modified"].map { ["If-Modified-Since: \($0)"] } ?? []
    }

    func expiry(isOptional: Bool) -> ContinuousClock.Instant {
        birth + .seconds(lifetime ?? (isOptional && status != 200 ? Self.absenceLifetime : 0))
    }

    var servesWhileRevalidating: Bool { isWithin("stale-while-revalidate") }

    /// An absence stands through an outage, or `stale-if-error` on the files that exist would be of no use.
    func servesAfterError(isOptional: Bool) -> Bool {
        isOptional && status != 200 && mayBeServedStale || isWithin("stale-if-error")
    }

    /// The same file after a 304, whose headers replace its own.
    func confirmed(by answer: Fetcher.Fetched, requested: ContinuousClock.Instant) -> StoredFile {
        let kept = headers.filter { $0.key != "age" && $0.key != "date" }
        return StoredFile(
            Fetcher.Fetched(status: status, headers: kept.merging(answer.headers) { $1 }, body: body),
            requested: requested)
    }

    /// Each of these forbids it to a shared cache, whatever else allows it (RFC 9111, section 4.2.4).
    private var mayBeServedStale: Bool {
        ["must-revalidate", "proxy-revalidate", "no-cache", "s-maxage"].allSatisfy { directives[$0] == nil }
    }

    private func isWithin(_ directive: String) -> Bool {
        guard mayBeServedStale, let grace = directives[directive] else { return false }
        return .now < expiry(isOptional: false) + .seconds(Self.seconds(grace))
    }

    /// Whatever is not a number is 0, and a very large one is 2³¹.
    private static func seconds(_ text: String?) -> Int {
        guard let text, !text.isEmpty, text.allSatisfy({ $0.isASCII && $0.isNumber }) else { return 0 }
        return min(Int(text) ?? .max, 1 << 31)
    }
}
