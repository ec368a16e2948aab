import AppEvaluation

/// The cells of an object at one moment, with those of its parts under dotted names such as `titleLabel.font`.
struct ObjectState {
    private static let parts: [String] = ["titleLabel", "configuration"]

    private var values: [String: AppValue]

    init(_ object: AppObject) {
        values = object.cells.mapValues(\.value)
        for part in Self.parts {
            let options = object[part].options
            for name in Set(options.compactMap(\.object).flatMap(\.cells.keys)) {
                values["\(part).\(name)"] = .any(of: options.map { $0.object?[name] ?? .unset })
            }
        }
    }

    var names: [String] { values.keys.sorted() }

    subscript(name: String) -> AppValue { values[name] ?? .unset }
}
