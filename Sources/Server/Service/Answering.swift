import FramewrightKit
import HTTPServer
import Typesetting

/// Turns pending answers into responses, through the response cache.
final class Answering: Sendable {
    let pipeline: Pipeline
    let responses: ResponseCache
    /// What every answer depends on.
    private let fingerprint: ContentHash

    init(pipeline: Pipeline, cacheBytes: Int, hostedCacheControl: String) {
        self.pipeline = pipeline
        responses = ResponseCache(capacity: cacheBytes, hostedCacheControl: hostedCacheControl)
        var hasher = ContentHasher()
        hasher.add(Build.identity)
        hasher.add(pipeline.fingerprint)
        // A check reports what a limit kept it from.
        hasher.add(String(describing: pipeline.limits))
        fingerprint = hasher.finalize()
    }

    func key(for pending: PendingAnswer, isGzipped: Bool, isHosted: Bool) -> ResponseKey {
        var hasher = ContentHasher()
        hasher.add(pending.hash)
        hasher.add(fingerprint)
        return ResponseKey(
            content: hasher.finalize(), isGzipped: isGzipped, isHosted: isHosted,
            variesByLanguage: pending.variesByLanguage)
    }

    /// - Parameter pool: The one whose worker calls this. Its idle workers help.
    func answer(_ pending: PendingAnswer, as key: ResponseKey, on pool: WorkerPool, for client: ResponseCache.Client) {
        responses.obtain(key, for: client) { isWanted throws(Problem) in
            let crew = Crew(isWanted: isWanted) { step in
                if pending.isLong { pool.share(step) } else { while step() {} }
            }
            return try perform(pending, with: crew)
        }
    }

    private func perform(_ pending: PendingAnswer, with crew: Crew) throws(Problem) -> Answer {
        let substitutions = FontShortage.substitutionCount
        let answer = try pending.perform(pipeline, crew)
        guard FontShortage.substitutionCount == substitutions else {
            let message = "a font cannot be opened just now, for want of descriptors or memory"
            throw Problem(Refusal(.serviceUnavailable, code: "read-failed", message: message))
        }
        return answer
    }
}
