/// The functions and initializers of a Swift file.
struct Functions {
    struct Body {
        let name: String
        /// The type that declares it; empty at the top level.
        let owner: String
        /// The index of its brace.
        let brace: Int
        let hasParameters: Bool

        /// When UIKit calls it, among the functions that run before a screen is first seen; `nil` for any other.
        var stage: Int? { Functions.lifecycle.firstIndex(of: name) }
    }

    private static let lifecycle = [
        "init", "awakeFromNib", "loadView", "viewDidLoad", "viewWillAppear", "viewIsAppearing", "updateViewConstraints",
        "updateConstraints", "viewWillLayoutSubviews", "layoutSubviews", "viewDidLayoutSubviews",
    ]

    private var owners: [String] = []
    private var bodies: [String: [Body]] = [:]
    private var byName: [[String]: Body] = [:]

    mutating func add(_ body: Body) {
        if bodies[body.owner] == nil { owners.append(body.owner) }
        bodies[body.owner, default: []].append(body)
        if byName[[body.owner, body.name]] == nil { byName[[body.owner, body.name]] = body }
    }

    /// The order in which to look for a layout: type by type, and in each the functions that UIKit calls come first.
    var inSearchOrder: [Body] {
        owners.flatMap { owner in
            (bodies[owner] ?? []).sorted { ($0.stage ?? .max, $0.brace) < ($1.stage ?? .max, $1.brace) }
        }
    }

    func named(_ name: String, in owner: String) -> Body? { byName[[owner, name]] ?? byName[["", name]] }

    /// The functions that UIKit calls after this one, before the screen is seen.
    func following(_ body: Body) -> [Body] {
        Self.lifecycle.dropFirst((body.stage ?? Self.lifecycle.count) + 1).compactMap { byName[[body.owner, $0]] }
    }
}
