import Documents
import Expressions
import FoundationEssentials
import SourceText
import Templates

/// A layout and the values that it reads. It is compiled when its frames are first asked for; after that, new state
/// or another screen costs only the layout itself.
public struct Layout: Sendable {
    private static let pipeline = Pipeline()

    private var declaration: LayoutDeclaration
    /// Each is `nil` while the declaration's own values hold.
    private var constants: [String: Value]?
    private var state: [String: Value]?
    private var closures: [String: Value] = [:]

    /// A layout from its XML.
    /// - Parameter files: What `xml=` and `template=` refer to, by name.
    public init(xml: String, files: [String: String] = [:]) throws(LayoutError) {
        declaration = try LayoutError.catching { () throws(Problem) in
            try LayoutDeclaration(xml: xml, files: files, pipeline: Self.pipeline)
        }
    }

    /// A layout from a file. The files that it refers to are read from beside it.
    public init(contentsOfFile path: String) throws(LayoutError) {
        declaration = try LayoutError.catching { () throws(Problem) in
            try LayoutDeclaration(path: path, pipeline: Self.pipeline)
        }
    }

    /// A layout from a tree built in Swift.
    public init(_ root: LayoutNode) throws(LayoutError) {
        try self.init(xml: root.xml)
    }

    /// Replaces the constants: values that expressions read by name.
    public mutating func setConstants(_ constants: [String: JSONValue]) throws(LayoutError) {
        self.constants = constants.mapValues(Value.init)
    }

    /// Replaces the state with the properties of a structure, or the entries of a dictionary.
    public mutating func setState(_ state: some Encodable) throws(LayoutError) {
        let encoded: Data
        do {
            encoded = try JSONEncoder().encode(state)
        } catch {
            throw LayoutError(Field.state.invalid("cannot be encoded: \(error)"))
        }
        self.state = try LayoutError.catching { () throws(Problem) in
            let file = SourceFile(name: Field.state.rawValue, text: String(decoding: encoded, as: UTF8.self))
            let json = try Field.state.value(fromText: file, nesting: Self.pipeline.limits.nesting)
            if json != .null { try Field.state.check(json, as: .object) }
            return json.object?.mapValues(Value.init) ?? [:]
        }
    }

    /// Lets expressions call a closure. An error that it throws is reported at the expression that called it.
    public mutating func setFunction(_ name: String, to body: @escaping @Sendable ([JSONValue]) throws -> JSONValue) {
        closures[name] = .function(
            NativeFunction { arguments throws(ValueFault) in
                do {
                    return Value(try body(arguments.map(\.json)))
                } catch {
                    throw ValueFault(.functionFailed, "the function \(quoted(name)) failed: \(error)")
                }
            })
    }

    /// Sets any field of the HTTP API, such as `locale`, `views` or `data`. `.null` removes it.
    public mutating func set(_ field: String, to value: JSONValue) throws(LayoutError) {
        try LayoutError.catching { () throws(Problem) in
            let field = try Field(named: field, on: .frames)
            try declaration.set(field, to: value)
            if field == .constants { constants = nil }
            if field == .state { state = nil }
        }
    }

    /// The frames on a device of the catalogue, such as `iphone-15`.
    public func frames(on device: String, orientation: Orientation = .portrait) throws(LayoutError) -> Frames {
        try frames { screen throws(Problem) in
            try Field.device.check(.string(device), as: Field.device.kind)
            screen.device = device
            screen.orientation = orientation
        }
    }

    /// The frames in a viewport. With no height, the root is as tall as its content.
    public func frames(width: Double, height: Double? = nil) throws(LayoutError) -> Frames {
        try frames { screen throws(Problem) in
            if let height { try Field.height.check(.number(height), as: Field.height.kind) }
            try Field.width.check(.number(width), as: Field.width.kind)
            screen.width = width
            screen.height = height
        }
    }

    /// - Parameter adjust: Changes the screen that the fields describe.
    private func frames(adjusting adjust: (inout ScreenSettings) throws(Problem) -> Void) throws(LayoutError) -> Frames
    {
        try LayoutError.catching { () throws(Problem) in
            var screen = declaration.screen
            try adjust(&screen)
            let (inputs, declared) = try declaration.decoded.get()
            var values = declared
            values.constants = (constants ?? values.constants).merging(closures) { $1 }
            values.state = state ?? values.state
            let layout = try Self.pipeline.layOut(
                inputs, with: values, on: screen, includesText: declaration.options.includesText,
                budget: Budget(Self.pipeline.limits))
            let tree = declaration.options.window.map(layout.tree.showing) ?? layout.tree
            return Frames(root: PlacedView(0, in: tree), warnings: layout.warnings)
        }
    }
}

/// Why a layout has no frames, or cannot take a value.
public struct LayoutError: Error, CustomStringConvertible {
    /// Every fault that was found, in source order, and any warnings.
    public let diagnostics: [Diagnostic]

    /// The faults as a compiler prints them.
    public var description: String { diagnostics.map(\.description).joined(separator: "\n") }

    init(_ problem: Problem) {
        diagnostics = problem.faults
    }

    static func catching<Output>(_ step: () throws(Problem) -> Output) throws(LayoutError) -> Output {
        do { return try step() } catch { throw LayoutError(error) }
    }
}
