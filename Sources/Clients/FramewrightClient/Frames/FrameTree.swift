import Foundation

/// Where every view of a layout has landed, as the server says it.
public struct FrameTree: Decodable, Sendable, Equatable {
    public struct Viewport: Decodable, Sendable, Equatable {
        public let width: Double
        public let height: Double
        public let scale: Double
        /// `ltr` or `rtl`. This and the two after it come with `include=drawing`.
        public let direction: String?
        /// `light` or `dark`.
        public let appearance: String?
        public let background: Color?
    }

    public let viewport: Viewport
    public let root: Node
    /// The warnings.
    public let diagnostics: [Diagnostic]

    public init(json: Data) throws {
        self = try JSONDecoder().decode(Self.self, from: json)
    }
}

/// One view.
public struct Node: Decodable, Sendable, Equatable {
    private enum CodingKeys: String, CodingKey {
        case className = "class"
        case hidden, id, key, frame, contentSize, adjustedContentInset, section, row, window, drawing
        case statedProperties = "properties"
        case statedChildren = "children"
    }

    public let className: String
    public let id: String?
    /// The key of the loop's item that made it.
    public let key: String?
    /// In points, in its parent's coordinates.
    public let frame: Rect
    /// Only a view that scrolls has these.
    public let contentSize: Size?
    public let adjustedContentInset: Insets?
    /// A row's place in its whole list.
    public let section: Int?
    public let row: Int?
    /// Set on the list that has only the rows in this window.
    public let window: Window?
    /// With `include=drawing`, what it draws; `nil` if it does not show.
    public let drawing: Drawing?
    private let hidden: Bool?
    private let statedProperties: [String: PropertyValue]?
    private var statedChildren: [Node]?

    public var isHidden: Bool { hidden ?? false }
    /// What the layout sets, under UIKit's Swift names.
    public var properties: [String: PropertyValue] { statedProperties ?? [:] }
    public var children: [Node] { statedChildren ?? [] }

    /// The URL that a tap on it stands for.
    public var onTap: URL? {
        guard case .string(let address)? = properties["onTap"] else { return nil }
        return URL(string: address)
    }

    var withoutChildren: Node {
        var node: Node = self
        node.statedChildren = nil
        return node
    }
}

/// A fault or a warning. Lines and columns count from 1.
public struct Diagnostic: Decodable, Sendable, Equatable {
    public let severity: String
    public let code: String
    public let message: String
    public let file: String?
    public let line: Int?
    public let column: Int?
}

/// Why the server has no frames to give.
public struct Problem: Error, Decodable, Sendable, Equatable {
    public let status: Int
    /// A stable name, such as `invalid-source`.
    public let code: String
    public let detail: String
    public let diagnostics: [Diagnostic]?

    /// The problem in an answer. A proxy's own page of errors is none of ours, and so is only named by its status.
    static func of(_ body: Data, status: Int) -> Problem {
        (try? JSONDecoder().decode(Problem.self, from: body))
            ?? Problem(
                status: status, code: "unexpected-answer", detail: "the server answered with \(status)",
                diagnostics: nil)
    }
}
