import Dispatch
import FramewrightKit
import HTTPServer
import Hosting
import Locking

/// The open event streams. Those that ask the same question share one layout, and one copy of its answer.
final class Watchers: Sendable {
    private struct Topic {
        let location: Location
        let fields: Fields
        var streams: [ObjectIdentifier: ResponseStream] = [:]
        var lastEvent: [UInt8]?
        /// `nil` while an answer is awaited.
        var validity: Validity?
    }

    private struct State {
        /// By the request's target. A topic is kept, even without streams, while its answer is awaited.
        var topics: [String: Topic] = [:]
        var stale: ArraySlice<String> = []
        var jobs = 0
        var timer: (any DispatchSourceTimer)?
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
        state.withLock {
            $0.timer = DispatchSource.repeating(
                every: mounts.options.pollInterval, on: DispatchQueue(label: "watchers")
            ) {
                [weak self] in self?.refresh { !$0.isCurrent }
            }
        }
    }

    var count: Int { state.withLock { $0.topics.values.reduce(0) { $0 + $1.streams.count } } }

    func reply(to request: Request) -> Reply {
        let topic: Topic
        do {
            let fields = try Fields(hosted: request, for: .frames, limits: answering.pipeline.limits)
            topic = Topic(location: try Location(request.head), fields: fields)
            try mounts.require(topic.location.mount)
        } catch {
            return .now(Response(error, to: request.head))
        }
        return .stream(Self.head, heartbeat: Array(":\n\n".utf8)) {
            self.add($0, to: topic, as: request.head.target.text)
        }
    }

    private func add(_ stream: ResponseStream, to topic: Topic, as target: String) {
        let id = ObjectIdentifier(stream)
        state.withLock { state in
            if state.topics[target] == nil { state.stale.append(target) }
            state.topics[target, default: topic].streams[id] = stream
            if let event = state.topics[target]?.lastEvent { stream.send(event) }
        }
        stream.whenClosed { [self] in
            state.withLock { state in
                state.topics[target]?.streams[id] = nil
                guard let topic = state.topics[target], topic.streams.isEmpty, topic.validity != nil else { return }
                state.topics[target] = nil
            }
        }
        startJobs()
    }

    private func refresh(where isStale: (Validity) -> Bool) {
        state.withLock { state in
            for target in state.topics.compactMap({ $0.value.validity.map(isStale) == true ? $0.key : nil }) {
                state.topics[target]?.validity = nil
                state.stale.append(target)
            }
        }
        startJobs()
    }

    /// Watchers take no more places in the pool than it has workers, so that one save cannot fill its queue.
    private func startJobs() {
        while let (target, topic) = state.withLock({ takeStale(&$0) }) {
            let isRefused = Locked(false)
            pool.submit { [self] in
                layOut(topic, as: target)
                state.withLock { $0.jobs -= 1 }
                startJobs()
            } orRefuse: { [self] _ in
                // The timer tries again.
                isRefused.withLock { $0 = true }
                state.withLock { state in
                    state.jobs -= 1
                    state.stale.append(target)
                }
            }
            if isRefused.withLock({ $0 }) { return }
        }
    }

    private func takeStale(_ state: inout State) -> (String, (location: Location, fields: Fields))? {
        guard state.jobs < pool.workers, let target = state.stale.popFirst(), let topic = state.topics[target] else {
            return nil
        }
        state.jobs += 1
        return (target, (topic.location, topic.fields))
    }

    private func layOut(_ topic: (location: Location, fields: Fields), as target: String) {
        mounts.read(topic.location.mount, on: pool) { project throws(Problem) in
            Job(try project.fields(for: topic.location.path, request: topic.fields))
        } then: { [self] job, validity in
            guard case .success(let job) = job else { return publish(job.map { _ in [] }, to: target, validity) }
            answering.answer(job, as: answering.key(for: job, isGzipped: false, isHosted: true)) { [self] outcome, _ in
                publish(Result { () throws(Problem) in try outcome.get().answer().body }, to: target, validity)
            }
        }
    }

    private func publish(_ outcome: Result<[UInt8], Problem>, to target: String, _ validity: Validity) {
        let (name, json) =
            switch outcome {
            case .success(let frames): ("frames", frames)
            case .failure(let problem): ("problem", problem.json.bytes)
            }
        let event = Array("event: \(name)\ndata: ".utf8) + json + "\n\n".utf8
        state.withLock { state in
            guard var topic = state.topics.removeValue(forKey: target), !topic.streams.isEmpty else { return }
            if event != topic.lastEvent { for stream in topic.streams.values { stream.send(event) } }
            // A change may have been announced while this answer was being made.
            let isOutdated = validity.hasFolderChanged
            (topic.lastEvent, topic.validity) = (event, isOutdated ? nil : validity)
            if isOutdated { state.stale.append(target) }
            state.topics[target] = topic
        }
        startJobs()
    }
}
