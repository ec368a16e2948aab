/// When a scroll view adds the safe area to its content's insets, on one axis.
@usableFromInline
package enum SafeAreaAvoidance: UInt8, Sendable {
    case never, always
    /// If it always bounces that way, or its stated `contentSize` is larger than it is. That size may be a share of
    /// the room inside the insets, so it is tried without the safe area.
    case whenItScrolls

    /// - Parameters:
    ///   - behavior: The case of its `contentInsetAdjustmentBehavior`; `nil` for the default.
    ///   - axis: The axis of the insets.
    @inlinable package init(behavior: String?, on axis: Axis) {
        switch behavior ?? "automatic" {
        case "never": self = .never
        case "always": self = .always
        case "automatic" where axis == .vertical: self = .always
        default: self = .whenItScrolls
        }
    }
}

extension ViewKind {
    /// What `alwaysBounceHorizontal` or `alwaysBounceVertical` is when nothing sets it.
    @inlinable package func alwaysBounces(on axis: Axis) -> Bool { self == .tableView && axis == .vertical }
}
