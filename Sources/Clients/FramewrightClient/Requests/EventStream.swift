import Foundation

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

/// One connection to `/v1/watch`. It uses a delegate, since Linux has no `URLSession.bytes`.
/// Only its session's queue, which is serial, touches its state.
final class EventStream: NSObject, URLSessionDataDelegate, @unchecked Sendable {
    typealias Event = (name: String, data: Data)

    private let continuation: AsyncThrowingStream<Event, any Error>.Continuation
    private var pending: Data = Data()

    private init(_ continuation: AsyncThrowingStream<Event, any Error>.Continuation) {
        self.continuation = continuation
    }

    /// Only the newest events wait for a slow reader, since a tree replaces the one before it.
    static func events(of request: URLRequest, configuration: URLSessionConfiguration) -> AsyncThrowingStream<
        Event, any Error
    > {
        AsyncThrowingStream(bufferingPolicy: .bufferingNewest(2)) { continuation in
            let session: URLSession = URLSession(
                configuration: configuration, delegate: EventStream(continuation), delegateQueue: nil)
            let task: URLSessionDataTask = session.dataTask(with: request)
            continuation.onTermination = { _ in task.cancel() }
            task.resume()
            session.finishTasksAndInvalidate()
        }
    }

    func urlSession(_ session: URLSession, dataTask: URLSessionDataTask, didReceive data: Data) {
        // A large event comes in many pieces, of which only the newest needs to be searched.
        var searched: Data.Index = max(pending.endIndex - 1, pending.startIndex)
        pending.append(data)
        guard Self.status(of: dataTask) == 200 else { return }
        while let end = pending.range(of: Data("\n\n".utf8), in: searched..<pending.endIndex) {
            let lines: [Data] = pending[..<end.lowerBound].split(separator: UInt8(ascii: "\n"))
            func field(_ name: String) -> Data? {
                lines.first { $0.starts(with: name.utf8) }?.dropFirst(name.utf8.count)
            }
            if let name = field("event: "), let data = field("data: ") {
                continuation.yield((String(decoding: name, as: UTF8.self), Data(data)))
            }
            pending = Data(pending[end.upperBound...])
            searched = pending.startIndex
        }
    }

    func urlSession(_ session: URLSession, task: URLSessionTask, didCompleteWithError error: (any Error)?) {
        let status: Int = Self.status(of: task)
        continuation.finish(throwing: error ?? (status == 200 ? nil : Problem.of(pending, status: status)))
    }

    private static func status(of task: URLSessionTask) -> Int { (task.response as? HTTPURLResponse)?.statusCode ?? 0 }
}
