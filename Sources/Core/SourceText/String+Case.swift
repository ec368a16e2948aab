extension StringProtocol {
    /// `textSize` as `text-size`.
    package var dashed: String { map { $0.isUppercase ? "-" + $0.lowercased() : String($0) }.joined() }

    /// Whether a property is named as a Boolean is, like `isHidden` or `hasText`.
    package var readsAsFlag: Bool {
        ["is", "has"].contains { hasPrefix($0) && dropFirst($0.count).first?.isUppercase == true }
    }
}

extension String {
    /// Nearly every name in code is ASCII, and asking Unicode's tables about its letters takes many times as long.
    package var startsWithCapital: Bool {
        guard let byte = utf8.first else { return false }
        return byte < 0x80 ? byte &- UInt8(ascii: "A") < 26 : first?.isUppercase == true
    }

    package var capitalizingFirst: String {
        guard let first = unicodeScalars.first else { return self }
        return first.properties.uppercaseMapping + String(unicodeScalars.dropFirst())
    }
}

extension Substring {
    package var capitalizingFirst: String { String(self).capitalizingFirst }
}
