import AppEvaluation
import Expressions
import Templates

/// Answers what code asks about the device, and remembers what was asked. The outcome of a run then holds for every
/// device that would give the same answers.
package final class DeviceQuestions {
    package private(set) var asked: Circumstances = [:]
    /// Once a scene has appeared, its code mostly asks about the device to present something else. Such a question is
    /// better left unknown than made a reason to run the scene again for each device.
    package var takesNewQuestions: Bool = true
    private let circumstances: Circumstances

    private let fileSystem: SystemVersion?

    /// - Parameters:
    ///   - circumstances: What is missing here is unknown to the code.
    ///   - fileSystem: The version of iOS that the layout's file is for, which holds unless the circumstances name one.
    package init(_ circumstances: Circumstances, fileSystem: SystemVersion? = nil) {
        self.circumstances = circumstances
        self.fileSystem = fileSystem
    }

    var systemVersion: Double? { self[.systemVersion]?.numberValue ?? fileSystem.flatMap { Double($0.rawValue) } }

    package subscript(circumstance: Circumstance) -> Value? {
        guard takesNewQuestions || circumstance == .textSize || asked[circumstance] != nil else { return nil }
        asked[circumstance] = circumstances[circumstance] ?? .null
        return circumstances[circumstance]
    }

    package var textSize: TextSize { self[.textSize].flatMap { TextSize(rawValue: $0.text) } ?? .large }
}

/// `UIDevice`, `UIScreen`, trait collections, and `#available`.
struct DeviceVocabulary: Vocabulary {
    private static let sharedInstances: Set<String> = [
        "current", "currentDevice", "main", "mainScreen", "mainBundle", "shared", "sharedApplication", "standard",
        "standardUserDefaults",
    ]
    private static let enumerations: Set<String> = [
        "UIUserInterfaceIdiom", "UIUserInterfaceSizeClass", "UIContentSizeCategory",
    ]

    let device: DeviceQuestions

    var speaksOfUnknowns: Bool { true }

    func member(_ name: String, of receiver: AppValue, in evaluation: Evaluation) -> AppValue? {
        let path = receiver.externalPath
        if path.count == 1, Self.enumerations.contains(path[0]) { return .implicit(name, nil) }
        if path.count == 1, Self.sharedInstances.contains(name) {
            return instance(of: path[0], at: path + [name], in: evaluation)
        }
        if name == "isAccessibilityCategory", let size = receiver.constantName.flatMap(TextSize.init) {
            return .boolean(size.rawValue.hasPrefix("accessibility"))
        }
        // A trait collection that code has made says what it holds itself.
        if let traits = receiver.object, traits.type.name == "UITraitCollection", !traits[name].isUnset { return nil }
        switch name {
        case "traitCollection": return instance(of: "UITraitCollection", at: [], in: evaluation)
        case "userInterfaceIdiom": return constant(.idiom)
        case "horizontalSizeClass": return constant(.horizontalSizeClass)
        case "verticalSizeClass": return constant(.verticalSizeClass)
        case "preferredContentSizeCategory": return constant(.textSize)
        case "displayScale": return number(.scale)
        case "scale" where path.first == "UIScreen": return number(.scale)
        case "bounds" where path.first == "UIScreen":
            return Geometry(evaluation).rect(.number(0), .number(0), number(.screenWidth), number(.screenHeight))
        case "isMacCatalystApp", "isiOSAppOnMac": return .boolean(false)
        default: return nil
        }
    }

    func result(of call: Call, in evaluation: Evaluation) -> AppValue? {
        switch call.name {
        case "UI_USER_INTERFACE_IDIOM": return constant(.idiom)
        case "#available":
            let wanted = call[0]?.number ?? 0
            // Every system that we know has what iOS 18 has, so most tests need not tie the run to one.
            return wanted < 19 ? .boolean(true) : AppValue(device.systemVersion.map { wanted < $0 + 1 })
        default: return nil
        }
    }

    /// Its type is known, so that the app's extensions of that type are found.
    private func instance(of typeName: String, at path: [String], in evaluation: Evaluation) -> AppValue {
        var unknown = Unknown(type: evaluation.index.external(typeName))
        unknown.path = path
        return .unknown(unknown)
    }

    private func constant(_ circumstance: Circumstance) -> AppValue {
        device[circumstance].map { .implicit($0.text, nil) } ?? .anything
    }

    private func number(_ circumstance: Circumstance) -> AppValue {
        device[circumstance]?.numberValue.map(AppValue.number) ?? .anything
    }
}
