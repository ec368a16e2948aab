import FramewrightKit
import HTTPServer

/// Turns jobs into responses, through the response cache.
final class Answering: Sendable {
    let pipeline: Pipeline
    let responses: ResponseCache
    /// What every answer depends on.
    private let fingerprint: String

    init(pipeline: Pipeline, cacheBytes: Int, hostedCacheControl: String) {
        self.pipeline = pipeline
        responses = ResponseCache(capacity: cacheBytes, hostedCacheControl: hostedCacheControl)
        fingerprint = "\(pipeline.fingerprint) \(Gzip.zlibVersion) \(Representation.gzipLevel)"
    }

    func key(for job: Job, isGzipped: Bool, isHosted: Bool) -> ResponseKey {
        var hasher = ContentHasher()
        hasher.add(job.hash)
        hasher.add(fingerprint)
        return ResponseKey(content: hasher.finalize(), isGzipped: isGzipped, isHosted: isHosted)
    }

    func answer(_ job: Job, as key: ResponseKey, then deliver: @escaping ResponseCache.Delivery) {
        responses.obtain(key, compute: { () throws(Problem) in try job.perform(pipeline) }, then: deliver)
    }
}
