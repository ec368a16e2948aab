/// Which of two kinds of source a file is.
package enum Grammar: Sendable {
    /// A file of an app, in the language that its name tells.
    case app
    /// Swift that is a layout by itself. Its top level is run, each statement knows its place, and a line break may stand for a
    /// comma between arguments.
    case script(nestingLimit: Int)

    var isScript: Bool { if case .script = self { true } else { false } }

    /// How deeply brackets and blocks may nest.
    var nestingLimit: Int { if case .script(let limit) = self { limit } else { 100 } }
}
