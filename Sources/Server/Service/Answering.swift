import FramewrightKit
import HTTPServer

/// Turns jobs into responses, through the response cache.
final class Answering: Sendable {
    let pipeline: Pipeline
    let responses: ResponseCache
    /// What every answer depends on.
    private let fingerprint: String
    private let hostedCacheControl: String

    init(pipeline: Pipeline, cacheBytes: Int, hostedCacheControl: String) {
        self.pipeline = pipeline
        self.hostedCacheControl = hostedCacheControl
        responses = ResponseCache(capacity: cacheBytes)
        fingerprint = "\(pipeline.fingerprint) \(Gzip.zlibVersion) \(Representation.gzipLevel)"
    }

    func key(for job: Job, isGzipped: Bool, isHosted: Bool) -> ResponseKey {
        var hasher = ContentHasher()
        withUnsafeBytes(of: job.hash) { hasher.add(bytes: $0) }
        hasher.add(fingerprint)
        return ResponseKey(
            content: hasher.finalize(), isGzipped: isGzipped, cacheControl: isHosted ? hostedCacheControl : nil)
    }

    func answer(_ job: Job, as key: ResponseKey, then deliver: @escaping ResponseCache.Delivery) {
        responses.obtain(key, compute: { () throws(Problem) in try job.perform(pipeline) }, then: deliver)
    }
}
