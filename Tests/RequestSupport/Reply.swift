import Documents
import FramewrightKit
import SourceText

/// What the service would answer to a JSON request, with ways to look into it.
package struct Reply: Sendable {
    private static let sharedPipeline: Pipeline = {
        // A debug build would take many seconds to run an endless loop up to the usual limit.
        var limits = Limits()
        limits.schemeSteps = 500_000
        return Pipeline(limits: limits)
    }()

    package let status: Int
    package let text: String
    /// `null` for a body that is not JSON.
    package let json: JSONValue

    /// - Parameter path: The route and its query: `/v1/rename?from=a&to=b`.
    package init(to request: JSONValue, path: String = "/v1/frames", limits: Limits? = nil) {
        let parts = path.dropFirst("/v1/".count).split { $0 == "?" || $0 == "&" }
        let pairs = parts.dropFirst().map { $0.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false) }
        let query = Dictionary(pairs.map { (String($0[0]), String($0[1])) }) { $1 }
        let pipeline = limits.map { Pipeline(limits: $0) } ?? Self.sharedPipeline
        let answer = Route(rawValue: String(parts[0])).map { pipeline.respond(to: $0, request: request, query: query) }
        status = answer?.status ?? 404
        text = String(decoding: answer?.body ?? [], as: UTF8.self)
        json = (try? JSONValue.parse(SourceFile(name: "reply", text: text), nesting: 1000)) ?? .null
    }

    /// The frames of a source on a screen of 320 by 480 points, unless the fields name a device or a width.
    package init(_ source: String, _ fields: JSONValue = [:], path: String = "/v1/frames", limits: Limits? = nil) {
        var request = fields.object ?? [:]
        if request["device"] == nil, request["width"] == nil { (request["width"], request["height"]) = (320, 480) }
        request["source"] = .string(source)
        self.init(to: .object(request), path: path, limits: limits)
    }

    /// The node at `root`, `#id`, or child indexes from the root: `0.2.1`.
    package func node(_ address: String) -> JSONValue? {
        guard address != "root" else { return json["root"] }
        if address.hasPrefix("#") { return nodes.first { $0["id"]?.string == String(address.dropFirst()) } }
        return address.split(separator: ".").reduce(json["root"]) { node, index in
            Int(index).flatMap { node?["children"]?.array?.dropFirst($0).first }
        }
    }

    /// Every node, parents first.
    package var nodes: [JSONValue] {
        var (found, pending): ([JSONValue], [JSONValue]) = ([], json["root"].map { [$0] } ?? [])
        while let node = pending.popLast() {
            found.append(node)
            pending += (node["children"]?.array ?? []).reversed()
        }
        return found
    }

    /// `[x, y, width, height]`, or nothing where there is no such node.
    package func frame(_ address: String) -> [Double] { node(address).map(Self.frame(of:)) ?? [] }

    package var frames: [[Double]] { nodes.map(Self.frame(of:)) }

    package func childFrames(of address: String = "root") -> [[Double]] {
        (node(address)?["children"]?.array ?? []).map(Self.frame(of:))
    }

    package func property(_ name: String, of address: String = "root") -> JSONValue? {
        node(address)?["properties"]?[name]
    }

    package var diagnostics: [JSONValue] { json["diagnostics"]?.array ?? [] }
    package var codes: [String] { diagnostics.compactMap { $0["code"]?.string } }
    package var messages: [String] { diagnostics.compactMap { $0["message"]?.string } }

    /// Each diagnostic's `line:column`.
    package var positions: [String] {
        diagnostics.map { "\(Int($0["line"]?.number ?? 0)):\(Int($0["column"]?.number ?? 0))" }
    }

    private static func frame(of node: JSONValue) -> [Double] {
        ["x", "y", "width", "height"].compactMap { node["frame"]?[$0]?.number }
    }
}
