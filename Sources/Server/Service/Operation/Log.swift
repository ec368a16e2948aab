import Dispatch
import Documents
import FoundationEssentials
import FramewrightKit
import HTTPServer
import Locking

/// JSON lines, written off the I/O loops. No body, query or header but the request's id ever goes in.
package final class Log: Sendable {
    package enum Level: String, Sendable {
        case info, warning, error
    }

    /// Past this, lines are counted and dropped, so that a reader that has stalled cannot stall the server.
    private static let longestBacklog = 10_000

    private let recordsAccess: Bool
    private let output: @Sendable ([UInt8]) -> Void
    private let queue = DispatchQueue(label: "service.log")
    private let backlog = Locked((waiting: 0, dropped: 0))

    /// - Parameter recordsAccess: Whether every request gets a line, and not only those that the server fails.
    package init(recordsAccess: Bool = false, output: @escaping @Sendable ([UInt8]) -> Void = { _ in }) {
        self.recordsAccess = recordsAccess
        self.output = output
    }

    package func write(_ level: Level, _ message: String, details: [String: JSONValue] = [:]) {
        let dropped: Int? = backlog.withLock { backlog in
            guard backlog.waiting < Self.longestBacklog else {
                backlog.dropped += 1
                return nil
            }
            defer { backlog = (backlog.waiting + 1, 0) }
            return backlog.dropped
        }
        guard let dropped else { return }
        queue.async { [self, now = Date.now] in
            var line = details
            line["time"] = .string(now.formatted(Date.ISO8601FormatStyle(includingFractionalSeconds: true)))
            (line["level"], line["message"]) = (.string(level.rawValue), .string(message))
            if dropped > 0 { line["droppedLines"] = .number(Double(dropped)) }
            output(JSONValue.object(line).bytes + [UInt8(ascii: "\n")])
            backlog.withLock { $0.waiting -= 1 }
        }
    }

    /// Waits a moment for the lines so far to be written.
    package func flush() {
        let written = DispatchGroup()
        queue.async(group: written) {}
        _ = written.wait(timeout: .now() + 1)
    }

    /// Logs a request if that is called for, and then tells the client under what id. A client's own id is kept.
    func record(_ response: inout Response, to head: RequestHead?, after elapsed: Duration) {
        let hasFailed = response.status.code >= 500
        guard recordsAccess || hasFailed || head?.has(.requestID) == true else { return }
        let id = head?[.requestID]?.prefix(128).text ?? UUID().uuidString.lowercased()
        response.addHeader("X-Request-Id", id)
        guard recordsAccess || hasFailed else { return }
        write(
            hasFailed ? .error : .info, "request",
            details: [
                "requestId": .string(id), "method": head.map { .string($0.methodName) } ?? .null,
                "path": head.map { .string($0.path.prefix(1024).text) } ?? .null,
                "status": .number(Double(response.status.code)), "bytes": .number(Double(response.body.count)),
                "milliseconds": .number((elapsed / .microseconds(1)).rounded() / 1000),
            ])
    }
}
