import Documents

/// What a layout names that its request does not declare, as the fragment of a request that would.
package struct MissingDeclarations: Sendable {
    /// Enough for any real screen, and a bound on what a hostile one can make an answer hold.
    private static let capacity = 2000

    private var fields: [String: [String: JSONValue]] = [:]
    private var views: [String: (extends: String?, properties: [String: JSONValue])] = [:]
    private var count = 0

    package init() {}

    package var isEmpty: Bool { count == 0 }

    /// Declares a name in a field such as `state` or `images`. The first guess stands.
    package mutating func declare(_ name: String, in field: String, as value: JSONValue) {
        guard count < Self.capacity, fields[field]?[name] == nil else { return }
        fields[field, default: [:]][name] = value
        count += 1
    }

    package mutating func declareClass(_ name: String, extending base: String) {
        guard count < Self.capacity, views[name]?.extends == nil else { return }
        views[name, default: (nil, [:])].extends = base
        count += 1
    }

    package mutating func declareProperty(_ name: String, type: String, of className: String) {
        guard count < Self.capacity, views[className]?.properties[name] == nil else { return }
        views[className, default: (nil, [:])].properties[name] = .string(type)
        count += 1
    }

    package var json: JSONValue {
        var fragment = fields.mapValues(JSONValue.object)
        guard !views.isEmpty else { return .object(fragment) }
        fragment["views"] = .object(
            views.mapValues { view in
                var declaration: [String: JSONValue] = [:]
                declaration["extends"] = view.extends.map(JSONValue.string)
                if !view.properties.isEmpty { declaration["properties"] = .object(view.properties) }
                return .object(declaration)
            })
        return .object(fragment)
    }
}
