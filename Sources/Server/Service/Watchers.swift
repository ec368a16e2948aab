import Dispatch
import FramewrightKit
import HTTPServer
import Hosting
import Locking
import SourceText

/// The open event streams. Those that ask the same question share one layout.
///
/// No event is kept, since nothing would bound their size. A newcomer gets its first one from the response cache.
final class Watchers: Sendable {
    /// Only the holder of the state's lock touches what changes in a topic.
    private final class Topic: @unchecked Sendable {
        /// Its fields are parsed for each layout, since they can weigh many times as much.
        let head: RequestHead
        let location: Location
        /// What watchers must have in common to share it: the target, and the languages that `locale=auto` chooses from.
        let question: [ArraySlice<UInt8>]
        /// Each stream, and the hash of the last event that it was sent.
        var streams: [ObjectIdentifier: (stream: ResponseStream, sent: ContentHash?)] = [:]
        /// `nil` while an answer is awaited.
        var validity: Validity? = .expired

        init(_ head: RequestHead) throws(Problem) {
            self.head = head
            location = try Location(head)
            question = [head.target, head[.acceptLanguage] ?? []]
        }
    }

    private struct State {
        var topics: [[ArraySlice<UInt8>]: Topic] = [:]
        var queue: [Topic] = []
        var jobs = 0
        var timer: (any DispatchSourceTimer)?

        mutating func enqueue(_ topic: Topic) {
            if topic.validity.take() != nil { queue.append(topic) }
        }
    }

    private static let head = Response(
        streamWithHeaders: [
            "Content-Type": "text/event-stream", "Cache-Control": "no-store", "X-Accel-Buffering": "no",
        ])

    private let mounts: Mounts
    private let pool: WorkerPool
    private let answering: Answering
    private let state = Locked(State())

    init(mounts: Mounts, pool: WorkerPool, answering: Answering) {
        self.mounts = mounts
        self.pool = pool
        self.answering = answering
        mounts.whenChanged { [weak self] in self?.refresh(where: \.hasFolderChanged) }
        let queue = DispatchQueue(label: "watchers")
        state.withLock {
            $0.timer = DispatchSource.repeating(every: mounts.options.pollInterval, on: queue) { [weak self] in
                let now = Moment.now
                self?.refresh { !$0.isCurrent(asOf: now) }
            }
        }
    }

    var count: Int { state.withLock { $0.topics.values.reduce(0) { $0 + $1.streams.count } } }

    func reply(to request: Request) -> Reply {
        do throws(Problem) {
            let topic = try Topic(request.head)
            _ = try fields(of: topic)
            try mounts.require(topic.location.mount)
            _ = try topic.location.file
            if request.head.failedPrecondition(tag: nil) == .preconditionFailed { throw Problem.preconditionFailed }
            return .stream(Self.head, heartbeat: Array(":\n\n".utf8)) { self.add($0, to: topic) }
        } catch {
            return .now(Response(error, to: request.head))
        }
    }

    private func fields(of topic: Topic) throws(Problem) -> Fields {
        var fields = Fields(for: .frames, limits: answering.pipeline.limits)
        try fields.read(hostedQueryOf: topic.head)
        return fields
    }

    private func add(_ stream: ResponseStream, to new: Topic) {
        let id = ObjectIdentifier(stream)
        let topic = state.withLock { state in
            let topic = state.topics[new.question] ?? new
            state.topics[topic.question] = topic
            topic.streams[id] = (stream, nil)
            state.enqueue(topic)
            return topic
        }
        stream.whenClosed { [self] in
            state.withLock { state in
                topic.streams[id] = nil
                guard topic.streams.isEmpty else { return }
                state.topics[topic.question] = nil
                if topic.validity == nil { state.queue.removeAll { $0 === topic } }
            }
        }
        startJobs()
    }

    private func refresh(where isStale: (Validity) -> Bool) {
        state.withLock { state in
            for topic in state.topics.values where topic.validity.map(isStale) == true { state.enqueue(topic) }
        }
        startJobs()
    }

    /// Watchers take no more places in the pool than it has workers, so that one save cannot fill its queue.
    private func startJobs() {
        while let topic = state.withLock({ takeNext(&$0) }) {
            let isRefused = Locked(false)
            pool.submit { [self] in
                layOut(topic)
                state.withLock { $0.jobs -= 1 }
                startJobs()
            } orRefuse: { [self] _ in
                // The timer tries again.
                isRefused.withLock { $0 = true }
                state.withLock { state in
                    state.jobs -= 1
                    if !topic.streams.isEmpty { state.queue.append(topic) }
                }
            }
            if isRefused.withLock({ $0 }) { return }
        }
    }

    private func takeNext(_ state: inout State) -> Topic? {
        guard state.jobs < pool.workers, !state.queue.isEmpty else { return nil }
        state.jobs += 1
        return state.queue.removeFirst()
    }

    private func layOut(_ topic: Topic) {
        mounts.read(topic.location.mount, on: pool) { [self] project throws(Problem) in
            try PendingAnswer(project.fields(for: topic.location.path, request: fields(of: topic)))
        } then: { [self] pending, validity in
            guard case .success(let pending) = pending else {
                return publish(pending.map { _ in [] }, to: topic, validity)
            }
            let client = ResponseCache.Client { [self] outcome, _ in
                publish(Result { () throws(Problem) in try outcome.get().answer().body }, to: topic, validity)
            }
            let key = answering.key(for: pending, isGzipped: false, isHosted: true)
            answering.answer(pending, as: key, on: pool, for: client)
        }
    }

    private func publish(_ outcome: Result<[UInt8], Problem>, to topic: Topic, _ validity: Validity) {
        let (name, json) =
            switch outcome {
            case .success(let frames): ("frames", frames)
            case .failure(let problem): ("problem", problem.json.bytes)
            }
        let event = Array("event: \(name)\ndata: ".utf8) + json + "\n\n".utf8
        var hasher = ContentHasher()
        hasher.add(bytes: event)
        let hash = hasher.finalize()
        state.withLock { state in
            for (id, watcher) in topic.streams where watcher.sent != hash {
                watcher.stream.send(event)
                topic.streams[id]?.sent = hash
            }
            topic.validity = validity
            // The timer tries again, though no file has changed.
            if case .failure(let problem) = outcome, problem.isTemporary { topic.validity = .expired }
            // A change may have been announced while this answer was being made.
            if validity.hasFolderChanged, !topic.streams.isEmpty { state.enqueue(topic) }
        }
        startJobs()
    }
}
