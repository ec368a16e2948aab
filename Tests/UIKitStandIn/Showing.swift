// What only the client's `ScreenView` needs. It is type-checked against these, which do nothing.
import Foundation

public final class UIEvent {}

@MainActor public final class UIAction {
    public init(handler: @escaping @MainActor (UIAction) -> Void) {}
}

extension UIView {
    public func removeFromSuperview() {}
    public func bringSubviewToFront(_ view: UIView) {}
}

extension UIControl {
    public func addAction(_ action: UIAction, for controlEvents: Event) {}
}

extension UIFont {
    public var ascender: CGFloat { 0 }
    public var lineHeight: CGFloat { 0 }
}
