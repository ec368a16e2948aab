import Foundation

/// What the program that runs a generated class asks of it. UIKit has none of this.
extension UIView {
    /// Prints the view, its descendants and, after the root's, the active constraints.
    public func describe(at address: String = "root") {
        let frame = frame.standardized
        let numbers = [frame.minX, frame.minY, frame.width, frame.height].map { "\($0)" }
        let name = controller.map { "\(type(of: $0))" } ?? "\(type(of: self))"
        say((["view", address, name, isHidden ? "1" : "0"] + numbers + record).joined(separator: "\t"))
        for (index, view) in children.enumerated() { view.describe(at: "\(address).\(index)") }
        guard address == "root" else { return }
        for constraint in NSLayoutConstraint.all where constraint.isActive {
            say("constraint\t\(constraint.words) \(constraint.constant) \(constraint.priority.rawValue)")
        }
        NSLayoutConstraint.all = []
    }

    /// Lays the view out as the root of a screen: width, height, four insets, and two flags.
    public func layOut(on screen: [CGFloat]) {
        frame = CGRect(x: 0, y: 0, width: screen[0], height: screen[1])
        safeAreaInsets = UIEdgeInsets(top: screen[2], left: screen[3], bottom: screen[4], right: screen[5])
        effectiveUserInterfaceLayoutDirection = screen[6] == 0 ? .leftToRight : .rightToLeft
        traitCollection.horizontalSizeClass = screen[7] == 0 ? .compact : .regular
        traitCollectionDidChange(nil)
        controller?.traitCollectionDidChange(nil)
        layoutSubviews()
        controller?.viewDidLayoutSubviews()
    }
}
