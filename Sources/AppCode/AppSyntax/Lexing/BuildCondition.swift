/// The condition of an `#if`, decided as for a release build on an iPhone. A flag that is not known is off.
struct BuildCondition {
    private static let truths: Set<Substring> = [
        "true", "1", "RELEASE", "NDEBUG", "TARGET_OS_IOS", "TARGET_OS_IPHONE", "__OBJC__", "__LP64__",
        "__IPHONE_OS_VERSION_MAX_ALLOWED", "__IPHONE_OS_VERSION_MIN_REQUIRED",
    ]
    private static let otherPlatformsModules: Set<Substring> = ["AppKit", "Cocoa", "WatchKit", "Glibc", "XCTest"]

    private var rest: Substring

    static func holds(_ text: String) -> Bool {
        var condition = BuildCondition(rest: text.prefix(500))
        return condition.either()
    }

    private mutating func either() -> Bool {
        var result = both()
        while take("||") { result = both() || result }
        return result
    }

    private mutating func both() -> Bool {
        var result = single()
        while take("&&") { result = single() && result }
        return result
    }

    private mutating func single() -> Bool {
        if take("!") { return !single() }
        if take("(") {
            defer { _ = take(")") }
            return either()
        }
        let name = word()
        if name == "defined" { return single() }
        if take("(") {
            let argument = rest.prefix { $0 != ")" }
            rest = rest.dropFirst(argument.count + 1)
            return Self.holds(name, of: argument.filter { $0 != " " }[...])
        }
        // A comparison is of a version, and ours is later than any that code names.
        let isOn = Self.truths.contains(name)
        for (symbol, result) in [(">=", isOn), ("<=", !isOn), (">", isOn), ("<", !isOn)] where take(symbol) {
            _ = word()
            return result
        }
        if take("==") { return isOn == (word() != "0") }
        return take("!=") ? isOn == (word() == "0") : isOn
    }

    private static func holds(_ function: Substring, of argument: Substring) -> Bool {
        switch function {
        case "os": argument == "iOS"
        case "arch": argument == "arm64"
        case "canImport": !otherPlatformsModules.contains(argument)
        case "swift", "compiler": argument.hasPrefix(">")
        default: function.hasPrefix("__has_")
        }
    }

    private mutating func word() -> Substring {
        rest = rest.drop(while: \.isWhitespace)
        let word = rest.prefix { $0.isLetter || $0.isNumber || $0 == "_" }
        rest = rest[word.endIndex...]
        return word
    }

    private mutating func take(_ symbol: String) -> Bool {
        rest = rest.drop(while: \.isWhitespace)
        guard rest.hasPrefix(symbol) else { return false }
        rest = rest.dropFirst(symbol.count)
        return true
    }
}
