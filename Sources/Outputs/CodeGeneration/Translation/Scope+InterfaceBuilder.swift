import Expressions
import Templates

extension Scope {
    /// Interface Builder saves these for every view of a kind, though a view made in code looks the same without them.
    private static let needless: [ViewKind: [String: Value]] = [
        .label: [
            "isOpaque": .boolean(false), "isUserInteractionEnabled": .boolean(false), "contentMode": .string("left"),
            "textAlignment": .string("natural"), "lineBreakMode": .string("byTruncatingTail"), "font": .font(.standard),
            "baselineAdjustment": .string("alignBaselines"), "adjustsFontSizeToFitWidth": .boolean(false),
        ],
        .imageView: ["isUserInteractionEnabled": .boolean(false)],
        .stackView: ["isOpaque": .boolean(false)],
        .button: [
            "isOpaque": .boolean(false), "contentHorizontalAlignment": .string("center"),
            "contentVerticalAlignment": .string("center"), "titleLabel.lineBreakMode": .string("byTruncatingMiddle"),
        ],
    ]

    func restatesDefault(_ ordinal: Int, of node: Int) -> Bool {
        guard case .value(let value, _) = binding(ordinal, of: node).origin else { return false }
        let name = shape(node).targets[ordinal].name
        return Self.needless[kind(node)]?[name] == value || name == "contentMode" && value == .string("scaleToFill")
    }
}
