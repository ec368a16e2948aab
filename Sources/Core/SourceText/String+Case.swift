extension StringProtocol {
    /// `textSize` as `text-size`.
    package var dashed: String { map { $0.isUppercase ? "-" + $0.lowercased() : String($0) }.joined() }

    /// Whether a property is named as a Boolean is, like `isHidden` or `hasText`.
    package var readsAsFlag: Bool {
        ["is", "has"].contains { hasPrefix($0) && dropFirst($0.count).first?.isUppercase == true }
    }
}

extension String {
    package var capitalizingFirst: String {
        guard let first = unicodeScalars.first else { return self }
        return first.properties.uppercaseMapping + String(unicodeScalars.dropFirst())
    }
}

extension Substring {
    package var capitalizingFirst: String { String(self).capitalizingFirst }
}
