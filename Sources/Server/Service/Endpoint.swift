import FramewrightKit
import HTTPServer

/// What a path leads to.
enum Endpoint: Equatable {
    case health
    /// The API's own description.
    case openAPI
    case route(Route)

    static let byPath: [String: Endpoint] = Route.allCases.reduce(into: [
        "/healthz": .health, "/openapi.yaml": .openAPI,
    ]) {
        $0["/v1/\($1.rawValue)"] = .route($1)
    }

    init?(path: ArraySlice<UInt8>) {
        guard let endpoint = Self.byPath[path.text] else { return nil }
        self = endpoint
    }

    private var takesBody: Bool {
        if case .route(let route) = self { route != .catalog } else { false }
    }

    func allows(_ method: Method) -> Bool { takesBody ? method == .post : method == .get || method == .head }

    var allowedMethods: String { takesBody ? "POST" : "GET, HEAD" }
}
