import Documents
import FramewrightKit

extension Pipeline {
    /// The status and the body that the server would give for a JSON request, with no server.
    package func respond(
        to route: Route, request: JSONValue, query: [String: String] = [:]
    ) -> (status: Int, body: [UInt8]) {
        do throws(Problem) {
            var fields = Fields(for: route, limits: limits)
            try fields.set(membersOf: request)
            for (name, text) in query { try fields.set(Field(named: name, on: route), text: text) }
            let answer = try answer(fields)
            return (answer.hasFailed ? 422 : 200, answer.body)
        } catch {
            return (error.status, error.json.bytes)
        }
    }
}
