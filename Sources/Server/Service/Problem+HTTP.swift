import FramewrightKit
import HTTPServer
import Hosting
import SourceText

extension Problem {
    /// Runs a step of the HTTP layer.
    static func refusing<Output>(_ step: () throws(Refusal) -> Output) throws(Problem) -> Output {
        do { return try step() } catch { throw Problem(error) }
    }

    static func notFound(_ path: ArraySlice<UInt8>) -> Problem {
        let nearest = nearestName(to: path.text, among: Endpoint.byPath.keys)
        let advice = nearest.map { "did you mean '\($0)'?" } ?? "/openapi.yaml lists the routes"
        return Problem(
            Refusal(.notFound, code: "not-found", message: "there is no route \(quoted(path.text)); \(advice)"))
    }

    static func wrongMethod(_ method: String, allowed: String) -> Problem {
        let message = "this route takes \(allowed), not \(quoted(method))"
        return Problem(Refusal(.methodNotAllowed, code: "method-not-allowed", message: message))
    }

    static let preconditionFailed = Problem(
        Refusal(
            .preconditionFailed, code: "precondition-failed",
            message:
                "the target does not have the entity tag that 'If-Match' asks for, or has one that 'If-None-Match' rules out"
        ))

    static func repeated(_ field: Field, in place: String) -> Problem {
        .badRequest(.repeatedField, "the \(place) has the field '\(field.rawValue)' more than once")
    }
}

extension Response {
    /// A problem shorter than this gains nothing by gzip.
    private static let smallestGzippedProblem = 1024

    /// A problem as JSON, or as a compiler's text for a client that prefers it.
    init(_ problem: Problem, to head: RequestHead?) {
        let offers = ["application/problem+json", "application/json", "text/plain"]
        let isText = Negotiation.bestMediaType(of: offers, accept: head?[.accept]) == "text/plain"
        let body = isText ? Array(problem.text.utf8) : problem.json.bytes
        let gzips = body.count >= Self.smallestGzippedProblem && Negotiation.prefersGzip(head?[.acceptEncoding])
        let gzipped = gzips ? Gzip.compress(body, level: Representation.gzipLevel) : nil
        self.init(
            Status(rawValue: problem.status) ?? .internalServerError,
            headers: [
                "Content-Type": isText ? "text/plain; charset=utf-8" : "application/problem+json",
                "Vary": "Accept, Accept-Encoding", "X-Content-Type-Options": "nosniff",
            ], body: gzipped ?? body)
        // A cache may otherwise keep a 404, and hide a layout that has been published since.
        addHeader("Cache-Control", "no-store")
        if gzipped != nil { addHeader("Content-Encoding", "gzip") }
    }
}
