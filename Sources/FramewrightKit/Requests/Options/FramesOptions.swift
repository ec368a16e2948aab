import FrameJSON

/// How much a request wants a frame tree to say.
struct FramesOptions: Sendable {
    let include: Inclusion
    /// Whether each value comes with the attribute or rule that set it.
    let explains: Bool

    init(_ fields: Fields) {
        include = fields.choice(.include) ?? .properties
        explains = fields.flag(.explain)
    }

    var includesText: Bool { include == .text }
}
