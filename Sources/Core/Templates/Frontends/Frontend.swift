import SourceText

/// One language that layouts are written in. This is all that the rest of Framewright knows of a language.
///
/// Only a name, the extensions, `confidence` and `draft` have no default. `docs/adding-a-language.md` is the guide.
package protocol Frontend: Sendable {
    /// What a request's `dialect` calls the language.
    var name: String { get }
    /// In lower case, and without their dots.
    var fileExtensions: [String] { get }

    /// Whether a source is in this language, where neither the request nor its file's name decides that.
    /// - Parameter start: The text, from after any white space, comments in the style of C or XML, and XML declaration.
    func confidence(inSourceStarting start: ArraySlice<UInt8>) -> Confidence

    /// Reads the tree of views. Faults that do not stop the reading go to the compilation.
    /// - Parameters:
    ///   - scene: The request's `scene`, which means something only to a language that has scenes.
    ///   - files: The files that the source may refer to.
    /// - Throws: A limit, or a fault that stops the reading.
    func draft(of source: SourceFile, scene: String?, files: SourceFiles, compilation: Compilation) throws(Diagnostic)
        -> DraftOutcome

    /// The file as a list of scenes; `nil`, the default, if a file of the language is one layout.
    func scenes(in source: SourceFile, budget: Budget) throws(Diagnostic) -> (any SceneFile)?

    /// The paths of the files of the same language that a source takes in. By default, and if it is broken, none.
    func references(in source: SourceFile, budget: Budget) -> [String]

    /// Where the translations of a layout's texts are. By default, in the project's table.
    var stringsTable: StringsTableLocation { get }

    /// Words of which a source must hold one to read a localized string. Where a project's files cannot be listed, a
    /// source with none is spared the search for a table. By default there are none, and it is always searched for.
    var wordsForStrings: [String] { get }

    /// Whether the language places views by `left`, `width` and the like, so that a stylesheet's frame keys can stand
    /// in for those. By default it does not, and they apply after layout.
    var placesViewsByAttributes: Bool { get }

    /// Whether an app's code has a say in the language's layouts, and so must be read with them. By default it has none.
    var needsAppCode: Bool { get }

    /// What else a project keeps under the same extensions, such as an app's code. By default, nothing.
    var otherFiles: FileKind? { get }

    /// Whether the first few kilobytes of a file show that it is one of the `otherFiles`, so that the rest need not be
    /// read. By default they never do.
    func rulesOutFile(starting start: SourceFile) -> Bool

    /// What a file in a project is, given that it has one of the extensions and is not blank. By default, a layout.
    func recognize(_ file: SourceFile, budget: Budget) -> Recognition
}

extension Frontend {
    package func scenes(in source: SourceFile, budget: Budget) throws(Diagnostic) -> (any SceneFile)? { nil }
    package func references(in source: SourceFile, budget: Budget) -> [String] { [] }
    package var stringsTable: StringsTableLocation { .project }
    package var wordsForStrings: [String] { [] }
    package var placesViewsByAttributes: Bool { false }
    package var needsAppCode: Bool { false }
    package var otherFiles: FileKind? { nil }
    package func rulesOutFile(starting start: SourceFile) -> Bool { false }
    package func recognize(_ file: SourceFile, budget: Budget) -> Recognition { Recognition(.layout) }
}

/// How sure a frontend is that a source is its own. The surest one reads it.
package enum Confidence: Sendable, Comparable {
    case ruledOut
    /// The language has no start of its own, and takes what no other will.
    case possible
    case likely
    /// The source starts as no other language's does.
    case certain
}

/// What comes of reading a source.
package enum DraftOutcome {
    case root(ViewDraft)
    /// A fault, which has been reported, leaves nothing to lay out.
    case faulty
    /// It describes no view, so it may well have been meant as another language.
    case noView
}

/// Which table of localized strings a layout uses.
package enum StringsTableLocation: Sendable {
    /// The `Localizable` that is nearest to it.
    case project
    /// The table that lies beside it and has its name. The layout's own texts are then those of the source language.
    case besideFile
}
