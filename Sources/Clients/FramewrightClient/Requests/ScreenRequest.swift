import Foundation

/// Which hosted layout to lay out, and for what screen.
public struct ScreenRequest: Sendable {
    /// A mount and a path in it, such as `shop/Home.xml`.
    public var layout: String
    public var width: Double
    public var height: Double
    /// The path of a file in the mount that holds the layout's state.
    public var state: String?
    /// Set it to get only some rows of a long list.
    public var window: Window?
    /// The user's languages, the most wanted first.
    public var languages: [String] = Locale.preferredLanguages
    /// Any other fields of the API, such as `appearance`, `textSize`, `scale` or `safeArea`. They win over the above.
    public var fields: [String: String] = [:]

    public init(layout: String, width: Double, height: Double, state: String? = nil) {
        self.layout = layout
        self.width = width
        self.height = height
        self.state = state
    }

    /// - Parameter route: `frames` or `watch`.
    func url(on server: URL, route: String) throws -> URL {
        var query: [String: String] = [
            "width": "\(width)", "height": "\(height)", "include": "drawing", "locale": "auto",
        ]
        query["state"] = state
        query["window"] = window.map { "\($0.top),\($0.height)" }
        query.merge(fields) { $1 }
        var parts: URLComponents? = URLComponents(
            url: server.appendingPathComponent("v1/\(route)/\(layout)"), resolvingAgainstBaseURL: true)
        parts?.queryItems = query.sorted { $0.key < $1.key }.map { URLQueryItem(name: $0.key, value: $0.value) }
        // In a query, a server reads a plus sign as a space.
        let encoded: String? = parts?.percentEncodedQuery?.replacingOccurrences(of: "+", with: "%2B")
        parts?.percentEncodedQuery = encoded
        guard let url = parts?.url else { throw CocoaError(.fileReadInvalidFileName) }
        return url
    }
}
