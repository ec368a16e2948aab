import Cassowary
import Expressions
import SourceText
import Templates

/// The priorities of what the engine adds to a user's constraints.
enum SolverPriority {
    static var required: Double { 1000 }
    /// What `required` means for an intrinsic size, which must never be in a conflict.
    static var highest: Double { 999.999 }
    /// A size that is `auto` is as small as it can be, but covers the children that expressions place.
    static var coversChildren: Double { 50.5 }
    static var fitting: Double { 50 }
    /// Layout's defaults, below any that a user would write.
    static var defaultSize: Double { 2e-9 }
    static var defaultOrigin: Double { 1e-9 }
}

/// The unknowns and the rows of one pass. A row is written a term at a time, and then ended with its relation.
struct Equations {
    /// Why a required row is there, for a conflict to tell.
    enum Reason {
        /// An index into the template's constraints.
        case constraint(Int)
        case attribute(FrameAttribute, of: ViewID)
        case stack(ViewID)
        case nonNegativeSize(Axis, of: ViewID)
        case nonNegativeContent
    }

    /// The values that a solution gives the unknowns.
    struct Values {
        /// One for each member; empty until a pass has succeeded.
        var frames: [Rect] = []
        /// The sizes of the views that are on trial, and of scroll views' content.
        var fittedSizes: [ViewAxis: Double] = [:]
        var contentSizes: [ViewAxis: Double] = [:]
    }

    /// How many rows have been written, to come back to.
    struct Mark {
        fileprivate let system: LinearSystem.Mark
        fileprivate let reasonCount: Int
    }

    /// The first unknowns are each member's x, y, width and height.
    private var system: LinearSystem = LinearSystem()
    /// By the solver's tags. Tag 0 is that of every row that needs no reason of its own.
    private var reasons: [Reason] = []
    private var memberCount: Int = 0
    private var fittedSizes: [ViewAxis: LinearVariable] = [:]
    private var contentSizes: [ViewAxis: LinearVariable] = [:]
    /// The known part of the row that is being written.
    private var constant: Double = 0

    /// Starts a pass, in the memory of the last.
    mutating func reset(memberCount: Int) {
        self.memberCount = memberCount
        system.rewind(to: nil)
        system.addVariables(4 * memberCount, expectingConstraints: 10 * memberCount + 8)
        reasons.removeAll(keepingCapacity: true)
        reasons.reserveCapacity(8 * memberCount + 8)
        reasons.append(.nonNegativeContent)
        fittedSizes = [:]
        contentSizes = [:]
    }

    var mark: Mark { Mark(system: system.mark, reasonCount: reasons.count) }

    /// Removes the rows after a mark. They must have made no unknowns.
    mutating func rewind(to mark: Mark) {
        system.rewind(to: mark.system)
        reasons.removeLast(reasons.count - mark.reasonCount)
    }

    // MARK: Unknowns

    func origin(_ axis: Axis, of member: Member) -> LinearVariable {
        LinearVariable(index: member.index &* 4 &+ axis.index)
    }
    func size(_ axis: Axis, of member: Member) -> LinearVariable {
        LinearVariable(index: member.index &* 4 &+ 2 &+ axis.index)
    }
    func fittedSize(of key: ViewAxis) -> LinearVariable? { fittedSizes[key] }

    /// Makes the unknown for a size that is `auto`. Its own rows leave the one that is being written undisturbed.
    mutating func addFittedSize(of key: ViewAxis, covering extent: Double) -> LinearVariable {
        let variable = addLength()
        fittedSizes[key] = variable
        let size = [LinearTerm(variable)]
        system.add(size, .atLeast, extent, strength: .priority(SolverPriority.coversChildren), tag: 0)
        system.add(size, .atMost, 0, strength: .priority(SolverPriority.fitting), tag: 0)
        return variable
    }

    mutating func contentSize(of key: ViewAxis) -> LinearVariable {
        if let variable = contentSizes[key] { return variable }
        let variable = addLength()
        contentSizes[key] = variable
        return variable
    }

    /// The sizes of scroll views' content and of the views on trial, in the order in which they were made.
    var sizesOutsideFrames: [LinearVariable] {
        (Array(contentSizes.values) + fittedSizes.values).sorted { $0.index < $1.index }
    }

    private mutating func addLength() -> LinearVariable {
        let variable = system.addVariable()
        system.add([LinearTerm(variable)], .atLeast, 0, tag: 0)
        return variable
    }

    // MARK: Rows

    mutating func add(_ variable: LinearVariable, times coefficient: Double = 1) {
        system.addTerm(variable, times: coefficient)
    }
    mutating func add(constant: Double) { self.constant += constant }

    /// Ends the row that is being written: its sum stands in this relation to `value`.
    mutating func end(_ relation: LinearRelation, _ value: Double = 0, priority: Double, because reason: Reason? = nil)
    {
        if priority >= SolverPriority.required {
            system.closeSum(relation, value - constant, strength: .required, tag: reasons.count)
            reasons.append(reason ?? .nonNegativeContent)
        } else {
            system.closeSum(relation, value - constant, strength: priority > 0 ? .priority(priority) : nil, tag: 0)
        }
        constant = 0
    }

    /// Writes a whole row that is never required, and so is never in a conflict.
    mutating func wish(_ variable: LinearVariable, _ relation: LinearRelation, _ value: Double, priority: Double) {
        add(variable)
        end(relation, value, priority: min(priority, SolverPriority.highest))
    }

    /// Writes a tie-break, which ranks below every row and every earlier tie-break.
    mutating func prefer(_ variable: LinearVariable, _ relation: LinearRelation, _ value: Double) {
        system.prefer([LinearTerm(variable)], relation, value, tag: 0)
    }

    // MARK: Solving

    func solve(breakingConflicts: Bool, budget: Budget) throws(SolverFailure) -> Solution {
        breakingConflicts ? try system.solveLeniently(budget: budget) : try system.solve(budget: budget)
    }

    func values(in solution: Solution) -> Values {
        Values(
            frames: (0..<memberCount).map { member in
                func value(_ part: Int) -> Double { solution[LinearVariable(index: 4 * member + part)] }
                return Rect(x: value(0), y: value(1), width: value(2), height: value(3))
            },
            fittedSizes: fittedSizes.mapValues { solution[$0] }, contentSizes: contentSizes.mapValues { solution[$0] })
    }

    func reason(forTag tag: Int) -> Reason { reasons[tag] }
}
