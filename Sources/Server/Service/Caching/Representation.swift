import FramewrightKit
import HTTPServer

/// An answer's content hash, and the encoding that it is wanted in.
struct ResponseKey: Hashable, Sendable {
    let content: ContentHash
    let isGzipped: Bool
    var isHosted = false
    var variesByLanguage: Bool = false

    var otherEncoding: ResponseKey {
        ResponseKey(content: content, isGzipped: !isGzipped, isHosted: isHosted, variesByLanguage: variesByLanguage)
    }

    /// Spelt as in `Vary`.
    var deciders: String { variesByLanguage ? "Accept-Encoding, Accept-Language" : "Accept-Encoding" }

    /// Spelt as in `ETag`.
    var tag: String { "\"\(content.hex)\(isGzipped ? "-gzip" : "")\"" }

    func hash(into hasher: inout Hasher) { hasher.combine(content) }
}

/// An answer in one encoding, ready for the wire.
final class Representation: Sendable {
    /// Level 1 takes a third of the time of zlib's default, for a third more bytes.
    static let gzipLevel = 1

    let isCacheable: Bool
    private let hasFailed: Bool
    private let key: ResponseKey
    private let mediaType: String
    private let tag: String
    /// Only hosted answers have one.
    private let cacheControl: String?
    private let hit: Response
    private let miss: Response

    init(_ answer: Answer, for key: ResponseKey, hostedCacheControl: String) throws(Problem) {
        guard let body = key.isGzipped ? Gzip.compress(answer.body, level: Self.gzipLevel) : answer.body else {
            throw Problem(
                Refusal(.internalServerError, code: "gzip-failed", message: "zlib cannot compress the answer"))
        }
        self.key = key
        cacheControl = key.isHosted ? hostedCacheControl : nil
        (isCacheable, hasFailed, mediaType) = (answer.isCacheable, answer.hasFailed, answer.mediaType)
        tag = key.tag
        var response = Response(
            answer.hasFailed ? .unprocessableContent : .ok,
            headers: ["Content-Type": mediaType, "Vary": key.deciders, "X-Content-Type-Options": "nosniff"],
            body: body)
        if key.isGzipped { response.addHeader("Content-Encoding", "gzip") }
        // A strong tag promises the same bytes next time.
        if isCacheable { response.addHeader("ETag", tag) } else { response.addHeader("Cache-Control", "no-store") }
        if isCacheable, let policy = cacheControl { response.addHeader("Cache-Control", policy) }
        // A hosted file is someone else's text, which a browser must not run as a page of this server's.
        if key.isHosted { response.addHeader("Content-Security-Policy", "sandbox") }
        hit = response.addingHeader("Cache-Status", Self.cacheStatus(isHit: true))
        miss = response.addingHeader("Cache-Status", Self.cacheStatus(isHit: false))
    }

    /// What it weighs in the cache, with its headers and the cache's own records.
    var byteCost: Int { hit.body.count + 1536 }

    /// The answer that this was made from.
    func answer() throws(Problem) -> Answer {
        let body = try Problem.refusing { () throws(Refusal) in
            key.isGzipped ? try Gzip.decompress(hit.body, limit: .max) : hit.body
        }
        var answer = Answer(body, as: mediaType)
        (answer.hasFailed, answer.isCacheable) = (hasFailed, isCacheable)
        return answer
    }

    func response(to head: RequestHead, isHit: Bool) -> Response {
        // The preconditions of a POST are not about its answer, and have been settled before.
        guard head.hasPreconditions, head.method != .post, !hasFailed,
            let status = head.failedPrecondition(tag: isCacheable ? tag : nil)
        else {
            return isHit && isCacheable ? hit : miss
        }
        guard status == .notModified else { return Response(.preconditionFailed, to: head) }
        guard isCacheable else { return Response(.notModified, headers: ["Cache-Control": "no-store"]) }
        let response = Response(
            .notModified,
            headers: ["ETag": tag, "Vary": key.deciders, "Cache-Status": Self.cacheStatus(isHit: isHit)])
        return cacheControl.map { response.addingHeader("Cache-Control", $0) } ?? response
    }

    private static func cacheStatus(isHit: Bool) -> String { isHit ? "framewright; hit" : "framewright; fwd=miss" }
}
