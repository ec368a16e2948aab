import Expressions
import SourceText

/// How the reading of an app's code went for one template.
package struct CodeReading: Sendable {
    /// What the code asked about the device, and was told.
    package let assumptions: Circumstances
    /// The first place in each file where code that was needed could not be parsed.
    package let faults: [CodeLine]

    package init(assumptions: Circumstances, faults: [CodeLine]) {
        self.assumptions = assumptions
        self.faults = faults
    }

    /// Whether the code would do the same on another device.
    package func holds(in circumstances: Circumstances) -> Bool {
        assumptions.allSatisfy { circumstances[$0.key] ?? .null == $0.value }
    }
}

/// A line of a file. Unlike a `SourcePosition` it does not lead to the file's text, so no answer can quote an app's code.
package struct CodeLine: Sendable, Hashable {
    package let file: String
    package let line: Int

    package init(_ position: SourcePosition) {
        file = position.file.name
        line = position.line
    }
}

/// Something about the device that an app's code can ask.
package enum Circumstance: Sendable, Hashable, CaseIterable {
    case idiom, screenWidth, screenHeight, scale, horizontalSizeClass, verticalSizeClass, textSize, systemVersion
}

package typealias Circumstances = [Circumstance: Value]
