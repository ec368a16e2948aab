@usableFromInline
package enum Axis: UInt8, Sendable, CaseIterable, BitwiseCopyable {
    case horizontal, vertical

    @inlinable package var crossing: Axis { self == .horizontal ? .vertical : .horizontal }
}

/// The attributes that place and size every view.
@usableFromInline
package enum FrameAttribute: UInt8, Sendable, CaseIterable {
    case left, top, width, height
    case right, bottom, leading, trailing, centerX, centerY, firstBaseline, lastBaseline

    private static let byName = Dictionary(allCases.map { ($0.name, $0) }) { $1 }

    package init?(name: String) {
        guard let attribute = Self.byName[name] else { return nil }
        self = attribute
    }

    package var name: String {
        switch self {
        case .left: "left"
        case .top: "top"
        case .width: "width"
        case .height: "height"
        case .right: "right"
        case .bottom: "bottom"
        case .leading: "leading"
        case .trailing: "trailing"
        case .centerX: "center.x"
        case .centerY: "center.y"
        case .firstBaseline: "firstBaseline"
        case .lastBaseline: "lastBaseline"
        }
    }

    @inlinable package var axis: Axis {
        switch self {
        case .left, .width, .right, .leading, .trailing, .centerX: .horizontal
        case .top, .height, .bottom, .centerY, .firstBaseline, .lastBaseline: .vertical
        }
    }

    @inlinable package var isEdge: Bool {
        switch self {
        case .left, .top, .right, .bottom, .leading, .trailing: true
        case .width, .height, .centerX, .centerY, .firstBaseline, .lastBaseline: false
        }
    }

    @inlinable package var isSize: Bool { self == .width || self == .height }
    @inlinable package var isBaseline: Bool { self == .firstBaseline || self == .lastBaseline }

    @inlinable package static func origin(on axis: Axis) -> Self { axis == .horizontal ? .left : .top }
    @inlinable package static func size(on axis: Axis) -> Self { axis == .horizontal ? .width : .height }
}
