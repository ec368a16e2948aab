import FramewrightKit
import HTTPServer
import Hosting

/// What a path leads to.
enum Endpoint: Hashable {
    case health, readiness, metrics, playground, mounts
    /// The API's own description.
    case openAPI
    case route(Route)
    /// The endpoints that a mount and a path follow.
    case hosted(Route)
    case layouts, watch

    static let byPath: [String: Endpoint] = Route.allCases.reduce(into: [
        "/healthz": .health, "/readyz": .readiness, "/metrics": .metrics, "/openapi.yaml": .openAPI,
        "/v1/layouts": .mounts,
    ]) {
        $0["/v1/\($1.rawValue)"] = .route($1)
    }

    private static let byPrefix: [String: Endpoint] = Route.allCases.filter { $0 != .catalog }.reduce(into: [
        "/v1/layouts": .layouts, "/v1/watch": .watch,
    ]) {
        $0["/v1/\($1.rawValue)"] = .hosted($1)
    }

    static let all = Array(Set(byPath.values).union(byPrefix.values)) + [.playground]

    init?(path: ArraySlice<UInt8>) {
        let slash = path.dropFirst("/v1/".utf8.count).firstIndex(of: UInt8(ascii: "/"))
        let endpoint =
            slash.map { $0 + 1 < path.endIndex ? Self.byPrefix[path[..<$0].text] : nil } ?? Self.byPath[path.text]
        guard let endpoint = endpoint ?? (Playground.hasFile(at: path) ? .playground : nil) else { return nil }
        self = endpoint
    }

    var index: Int? { Self.all.firstIndex(of: self) }

    /// What metrics call it.
    var name: String {
        switch self {
        case .route(let route): route.rawValue
        case .hosted(let route): "hosted-\(route.rawValue)"
        default: "\(self)".lowercased()
        }
    }

    var allowedMethods: String {
        switch self {
        case .hosted: "GET, HEAD, POST"
        case .route(let route) where route != .catalog: "POST"
        default: "GET, HEAD"
        }
    }

    func allows(_ head: RequestHead) -> Bool { allowedMethods.split(separator: ", ").contains(head.methodName[...]) }
}

extension Location {
    /// What follows the endpoint in a request's path.
    init(_ head: RequestHead) throws(Problem) {
        let pieces = head.path.split(separator: UInt8(ascii: "/"), maxSplits: 3).dropFirst(2)
        let names = try Problem.refusing { () throws(Refusal) in try pieces.map(URLDecoding.text) }
        try self.init(mount: names.first ?? "", path: names.dropFirst().joined())
    }
}
