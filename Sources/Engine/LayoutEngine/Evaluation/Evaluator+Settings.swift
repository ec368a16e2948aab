import Expressions
import Templates

/// Reading the properties that layout depends on. Each is `nil` where the view does not state it.
extension Evaluator {
    @inline(__always)
    private func source(_ setting: Setting, _ member: Int, of view: Int) -> SettingSource {
        guard views[view].statedSettings.contains(setting) else { return .absent }
        return settings[plan(of: view).firstSetting &+ setting.sourceIndex(member: member)]
    }

    @inline(__always)
    func states(_ setting: Setting, _ member: Int = 0, on view: Int) -> Bool {
        if case .absent = source(setting, member, of: view) { false } else { true }
    }

    @inline(__always)
    mutating func number(_ setting: Setting, _ member: Int = 0, of view: Int) throws -> Double? {
        let source = source(setting, member, of: view)
        if case .absent = source { return nil }
        if case .numberSlot(let offset) = source { return try read(Int(offset), of: view) }
        return try number(from: source, in: view)
    }

    private mutating func number(from source: SettingSource, in view: Int) throws -> Double? {
        switch source {
        case .absent: nil
        case .numberSlot(let offset): try read(Int(offset), of: view)
        case .numberCode(let start): try number(from: start, in: view)
        case .valueSlot, .valueCode: try value(from: source, in: view)?.numberValue
        }
    }

    mutating func value(_ setting: Setting, of view: Int) throws -> Value? {
        try value(from: source(setting, 0, of: view), in: view)
    }

    private mutating func value(from source: SettingSource, in view: Int) throws -> Value? {
        switch source {
        case .absent: nil
        case .valueSlot(let offset): try value(at: Int(offset), of: view)
        case .valueCode(let start): try value(from: start, in: view)
        case .numberSlot, .numberCode: try number(from: source, in: view).map(Value.number)
        }
    }

    @inline(__always)
    mutating func flag(_ setting: Setting, of view: Int) throws -> Bool? {
        try number(setting, of: view).map { $0 != 0 }
    }

    /// The name of an enum's case.
    @inline(__always)
    mutating func choice(_ setting: Setting, of view: Int) throws -> String? {
        guard states(setting, on: view), case .enumCase(let name, _)? = try value(setting, of: view) else { return nil }
        return name
    }

    mutating func insets(_ setting: Setting, of view: Int, else fallback: Insets = .zero) throws -> Insets {
        Insets(
            top: try number(setting, Edge.top.index, of: view) ?? fallback.top,
            left: try number(setting, Edge.left.index, of: view) ?? fallback.left,
            bottom: try number(setting, Edge.bottom.index, of: view) ?? fallback.bottom,
            right: try number(setting, Edge.right.index, of: view) ?? fallback.right)
    }

    @inline(__always)
    mutating func isHidden(_ view: Int) throws -> Bool {
        try flag(.isHidden, of: view) ?? false
    }

    @inline(__always)
    mutating func isRightToLeft(_ view: Int) throws -> Bool {
        guard let semantics = try choice(.semanticContentAttribute, of: view), semantics != "unspecified" else {
            return environment.isRightToLeft
        }
        return semantics == "forceRightToLeft"
    }
}
