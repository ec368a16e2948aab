/// The kinds of fault and warning. Programs match on the raw values, so a raw value never changes.
package enum DiagnosticCode: String, Sendable, CaseIterable {
    // MARK: Text that cannot be read as its language

    case invalidEncoding = "invalid-encoding"
    case malformedConstraint = "malformed-constraint"
    case malformedElement = "malformed-element"
    case malformedJSON = "malformed-json"
    case malformedSwift = "malformed-swift"
    case malformedXML = "malformed-xml"
    case misplacedElement = "misplaced-element"
    case misplacedView = "misplaced-view"
    case skippedStatement = "skipped-statement"
    case syntaxError = "syntax-error"
    case unbalancedBrackets = "unbalanced-brackets"
    case unexpectedText = "unexpected-text"
    case unmodelledElement = "unmodelled-element"
    case unreadableCode = "unreadable-code"
    case unsupportedDialect = "unsupported-dialect"
    case unsupportedDocument = "unsupported-document"
    case unsupportedPlatform = "unsupported-platform"
    case unsupportedSwift = "unsupported-swift"

    // MARK: Names that nothing declares

    case unknownAttribute = "unknown-attribute"
    case unknownClass = "unknown-class"
    case unknownColor = "unknown-color"
    case unknownCondition = "unknown-condition"
    case unknownConstraint = "unknown-constraint"
    case unknownFont = "unknown-font"
    case unknownFunction = "unknown-function"
    case unknownID = "unknown-id"
    case unknownImage = "unknown-image"
    case unknownMember = "unknown-member"
    case unknownName = "unknown-name"
    case unknownOperator = "unknown-operator"
    case unknownProperty = "unknown-property"
    case unknownScene = "unknown-scene"
    case unknownTemplate = "unknown-template"
    case unknownTrait = "unknown-trait"
    case unknownType = "unknown-type"
    case unknownVariable = "unknown-variable"

    // MARK: Files, and the requests that bring them

    case emptyBody = "empty-body"
    case invalidArchive = "invalid-archive"
    case invalidCatalog = "invalid-catalog"
    case invalidField = "invalid-field"
    case invalidGzip = "invalid-gzip"
    case invalidRequest = "invalid-request"
    case invalidSettings = "invalid-settings"
    case invalidStrings = "invalid-strings"
    case invalidViews = "invalid-views"
    case missingField = "missing-field"
    case missingFile = "missing-file"
    case missingSource = "missing-source"
    case repeatedField = "repeated-field"
    case systemError = "system-error"
    case unknownField = "unknown-field"
    case unknownFile = "unknown-file"
    case unreadableAsset = "unreadable-asset"
    case unreadableFile = "unreadable-file"
    case unreadableFolder = "unreadable-folder"
    case wrongCall = "wrong-call"

    // MARK: Limits

    case limitExceeded = "limit-exceeded"
    case timeLimitExceeded = "time-limit-exceeded"

    // MARK: Checks

    case lowCoverage = "low-coverage"
    case nothingChecked = "nothing-checked"
    case unmatchedRecord = "unmatched-record"

    // MARK: Frames that are in doubt

    case ambiguousLayout = "ambiguous-layout"
    case approximatedFont = "approximated-font"
    case approximatedSize = "approximated-size"
    case guessedLayout = "guessed-layout"
    case legacyLayout = "legacy-layout"
    case marginPrecedence = "margin-precedence"
    case noAxis = "no-axis"
    case notFinite = "not-finite"
    case unsatisfiableLayout = "unsatisfiable-layout"

    // MARK: Rewriting, drawing and generating code

    case cannotGenerate = "cannot-generate"
    case incompleteRename = "incomplete-rename"
    case invalidName = "invalid-name"
    case undrawable

    // MARK: Values and views that make no sense

    case argumentCount = "argument-count"
    case classMismatch = "class-mismatch"
    case cycle
    case duplicateOutlet = "duplicate-outlet"
    case duplicateReuseIdentifier = "duplicate-reuse-identifier"
    case formatMismatch = "format-mismatch"
    case functionFailed = "function-failed"
    case invalidCondition = "invalid-condition"
    case invalidConstraint = "invalid-constraint"
    case invalidFormat = "invalid-format"
    case invalidTrait = "invalid-trait"
    case invalidValue = "invalid-value"
    case missingAttribute = "missing-attribute"
    case missingCondition = "missing-condition"
    case missingLayout = "missing-layout"
    case missingParameter = "missing-parameter"
    case missingReuseIdentifier = "missing-reuse-identifier"
    case missingString = "missing-string"
    case notALiteral = "not-a-literal"
    case notConstant = "not-constant"
    case outOfBounds = "out-of-bounds"
    case readOnlyProperty = "read-only-property"
    case readsFrame = "reads-frame"
    case redundantAttribute = "redundant-attribute"
    case typeMismatch = "type-mismatch"
    case unprefixedProperty = "unprefixed-property"
    case unusedData = "unused-data"
    case variableOutlet = "variable-outlet"

    /// A rule's finding or an HTTP problem, whose name is only in `Diagnostic.code`.
    case other
}
