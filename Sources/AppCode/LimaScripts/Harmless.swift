/// What a layout does not depend on, so that a statement which uses it may be passed over.
enum Harmless {
    /// Calls that neither change the views that they are given, nor run their closures before the screen appears.
    private static let calls: Set<String> = [
        "print", "debugPrint", "assert", "precondition", "addTarget", "addAction", "addObserver", "on",
        "addGestureRecognizer", "register", "UIAction", "UIAlertAction", "UIMenu",
    ]
    /// The members of a view that move no frame.
    private static let members: Set<Substring> = [
        "alpha", "layer", "tag", "delegate", "dataSource", "clipsToBounds", "isUserInteractionEnabled", "isOn",
        "becomeFirstResponder", "resignFirstResponder", "setNeedsDisplay", "setNeedsLayout", "layoutIfNeeded",
        "startAnimating", "stopAnimating", "setTitleColor", "reloadData",
    ]
    /// The words of UIKit that place views, whichever views they are.
    private static let layoutWords: Set<Substring> = [
        "NSLayoutConstraint", "constraint", "addConstraint", "addConstraints", "addSubview", "addArrangedSubview",
        "insertSubview", "insertArrangedSubview", "removeFromSuperview", "setContent", "snp",
    ]

    static func isCall(_ name: String) -> Bool {
        calls.contains(name) || LimaScript.lifecycle.dropFirst().contains(name)
    }

    /// - Parameter path: From a view, such as `layer.borderWidth`.
    static func isMember(_ path: String) -> Bool {
        let first = path.prefix { $0 != "." }
        return members.contains(first) || first.hasSuffix("Color") || first.hasPrefix("accessibility")
    }

    /// The first word of a key path that places views.
    static func layoutWord(in path: String) -> String? {
        path.split(separator: ".").first(where: layoutWords.contains).map(String.init)
    }
}
