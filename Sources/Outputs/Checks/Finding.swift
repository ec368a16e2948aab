import Documents
import SourceText

/// One combination of a check's matrix.
package struct Setup: Sendable, Hashable {
    /// A device's name, or a viewport's size.
    package let device: String
    package let orientation: String
    package let locale: String
    package let textSize: String

    package init(device: String, orientation: String, locale: String, textSize: String) {
        self.device = device
        self.orientation = orientation
        self.locale = locale
        self.textSize = textSize
    }

    /// Leaves out what is the default.
    package var description: String {
        [device, orientation, locale, textSize].filter { $0 != "portrait" && $0 != "large" }.joined(separator: " ")
    }

    var json: JSONValue {
        [
            "device": .string(device), "orientation": .string(orientation), "locale": .string(locale),
            "textSize": .string(textSize),
        ]
    }
}

/// One fault of one view, with every environment that has it.
package struct Finding: Sendable {
    package let rule: String
    package internal(set) var severity: Diagnostic.Severity
    /// As it is in the worst environment.
    package internal(set) var message: String
    /// The file that has the view, or else the layout's.
    package let file: String
    package let position: SourcePosition?
    package let id: String?
    package let scene: String?
    package internal(set) var environments: [Setup]
    /// Whether an earlier report has it, so that it does not fail the check.
    package internal(set) var isAccepted = false
    /// An SVG picture of the first environment that has it, and which that is.
    package internal(set) var picture: Illustration?
    var amount: Double

    /// The message, with where it holds.
    var sentence: String {
        guard !environments.isEmpty else { return message }
        let listed = environments.prefix(4).map(\.description).joined(separator: "; ")
        let more = environments.count > 4 ? "; and \(environments.count - 4) more" : ""
        return "\(message) (\(scene.map { "scene \($0), " } ?? "")on \(listed)\(more))"
    }

    var diagnostic: Diagnostic { Diagnostic(severity, code: rule, message: sentence, at: position) }
}

/// A picture that several findings may share.
package final class Illustration: Sendable {
    let svg: String
    let setup: Setup

    init(svg: String, setup: Setup) {
        self.svg = svg
        self.setup = setup
    }
}
