import Expressions
import SourceText
import Templates
import Typesetting

/// A template made ready to lay out: code for its expressions, and a prototype of each view and slot. One program
/// serves any number of layouts at once.
package final class Program: Sendable {
    package let template: Template
    /// About how much memory the program holds with its template, for a cache to count.
    package let byteCost: Int

    let typesetter: Typesetter
    let code: [Instruction]
    let constants: [Value]
    let operations: [Operation]
    let guards: [Guard]
    let paths: [NodePath]
    let memoReadsInputs: [Bool]
    /// One for each shape, then the viewport's.
    let plans: [ViewPlan]
    let settings: [SettingSource]
    let statedSlots: [Int32]
    let properties: ReportedProperties
    /// Each shape's font where it states none.
    let defaultFonts: [Font]
    /// One for each node, linked within its unit.
    let views: [View]
    let slots: [Slot]
    /// One for each slot, then those of the viewport.
    let jobs: [Job]
    /// Each node's properties and parameters that are not constants.
    let variables: [VariableBinding]
    /// Each node's text, where it and its font are constants.
    let texts: [ShapedText?]
    let settingsMemoCount: Int
    let constraintGroups: ConstraintGroups
    /// One for each of the template's constraints.
    let constraintRules: [ConstraintRule]
    let hasConstraints: Bool
    let warnings: [Diagnostic]

    /// - Throws: Only for a limit.
    package init(_ template: Template, typesetter: Typesetter, budget: Budget) throws(Diagnostic) {
        var builder = ProgramBuilder(template: template, typesetter: typesetter, budget: budget)
        try builder.build()
        self.template = template
        self.typesetter = typesetter
        code = builder.assembler.code
        constants = builder.assembler.constants
        operations = builder.assembler.operations
        guards = builder.assembler.guards
        paths = builder.assembler.paths
        memoReadsInputs = builder.assembler.memoReadsInputs
        plans = builder.plans
        settings = builder.settings
        statedSlots = builder.statedSlots
        properties = builder.properties
        defaultFonts = builder.defaultFonts
        views = builder.views
        slots = builder.slots
        jobs = builder.jobs
        variables = builder.variables
        texts = builder.texts
        settingsMemoCount = builder.settingsMemos.count
        constraintGroups = builder.constraintGroups
        constraintRules = builder.constraintRules
        hasConstraints = !constraintGroups.groups.isEmpty
        warnings = builder.warnings.inSourceOrder
        byteCost = template.byteCost + builder.byteCount + code.count * MemoryLayout<Instruction>.stride
    }

    /// - Parameter includesText: Whether the tree tells how each text is set in its frame.
    package func layOut(in environment: Environment, includesText: Bool = false, budget: Budget) -> LayoutOutcome {
        var evaluator = Evaluator(program: self, environment: environment, budget: budget)
        return evaluator.layOut(includesText: includesText)
    }
}

/// A binding that each layout evaluates.
struct VariableBinding {
    enum Kind {
        case number, boolean, value
    }

    let slot: Int32
    let kind: Kind
    /// Whether the frame tree holds its value.
    let isReported: Bool
}
