import Cassowary
import Expressions
import Templates

/// Why a row of the linear system is there.
enum Reason {
    /// One of the template's constraints.
    case constraint(Int)
    case attribute(FrameAttribute, of: Int)
    case stack(Int)
    case nonNegative(Axis, of: Int)
    /// What is not required, and so is never in a conflict.
    case wish
}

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

/// The widths of a group's members while a view's height was fitted. They seldom change once that height is known.
struct FittedWidths {
    let wrapping: [Double]
    let solved: [Double]
}

/// The linear system of some groups, and what one pass over it hands to the next.
struct Solve {
    let groups: [Int]
    /// A node's view is this far on.
    let shift: Int
    /// Whether no constraint that holds names a member, by its place among the members.
    var isUnnamed: [Bool] = []
    /// The place of each group's first member among the members.
    private let firstMembers: [Int: Int]
    let members: [Int]

    var system = LinearSystem()
    var reasons: [Reason] = []
    /// Four for each member, in the order of its frame's slots.
    private(set) var frameVariables: [LinearVariable] = []
    /// The sizes of views that are not members but are on trial, and of scroll views' content.
    var fittedSizes: [NodeAxis: LinearVariable] = [:]
    var contentSizes: [NodeAxis: LinearVariable] = [:]
    /// The intrinsic size of each member's alignment rectangle; negative where it has none.
    var intrinsicSizes: [Size] = []

    /// The row being written is the system's open sum plus this, in some relation to 0.
    var constant = 0.0

    /// Whether a pass has had many equally good answers.
    var hasTies = false
    /// The last pass's answer, with which this pass works out insets.
    var frames: [Rect] = []
    var solvedSizes: [NodeAxis: Double] = [:]
    var solvedContent: [NodeAxis: Double] = [:]
    var safeAreas: [Int: Insets] = [:]
    var margins: [Int: Insets] = [:]
    /// The width at which each member's text wraps; empty until widths are known.
    var wrapWidths: [Double] = []
    /// Whether those widths have taken a pass of their own.
    var hasRewrapped = false
    /// The toolbars that stand on the bottom of the safe area, where they are taller.
    var bottomBars: Set<Int> = []

    init(groups indexes: [Int], of all: [ConstraintGroup], shift: Int) {
        var (members, firstMembers): ([Int], [Int: Int]) = ([], [:])
        for index in indexes {
            firstMembers[index] = members.count
            members += all[index].members.map { $0 + shift }
        }
        (groups, self.shift, self.members, self.firstMembers) = (indexes, shift, members, firstMembers)
    }

    /// A view's place among the members, if it is one.
    @inline(__always)
    func member(_ view: View, at index: Int) -> Int? {
        guard view.group >= 0, index - view.source == shift else { return nil }
        return view.group == groups[0] ? view.member : firstMembers[view.group].map { $0 + view.member }
    }

    mutating func beginPass() {
        system.removeAll()
        (reasons, fittedSizes, contentSizes) = ([.wish], [:], [:])
        frameVariables = (0..<members.count * 4).map { _ in system.addVariable() }
        intrinsicSizes = Array(repeating: Size(width: -1, height: -1), count: members.count)
        isUnnamed = Array(repeating: true, count: members.count)
    }

    func variable(_ offset: Int, ofMember member: Int) -> LinearVariable { frameVariables[member * 4 + offset] }

    mutating func add(_ variable: LinearVariable, times coefficient: Double = 1) {
        system.addTerm(variable, times: coefficient)
    }

    /// Ends the row being written.
    mutating func end(_ relation: LinearRelation, _ value: Double = 0, priority: Double, because reason: Reason = .wish)
    {
        if priority >= SolverPriority.required {
            system.closeSum(relation, value - constant, strength: .required, tag: reasons.count)
            reasons.append(reason)
        } else {
            system.closeSum(relation, value - constant, strength: priority > 0 ? .priority(priority) : nil, tag: 0)
        }
        constant = 0
    }

    mutating func wish(_ variable: LinearVariable, _ relation: LinearRelation, _ value: Double, priority: Double) {
        add(variable)
        end(relation, value, priority: min(priority, SolverPriority.highest))
    }

    mutating func prefer(_ variable: LinearVariable, _ relation: LinearRelation, _ value: Double) {
        system.prefer([LinearTerm(variable)], relation, value, tag: 0)
    }

    mutating func keep(_ solution: Solution) {
        frames = members.indices.map { member in
            Rect(
                x: solution[variable(0, ofMember: member)], y: solution[variable(1, ofMember: member)],
                width: solution[variable(2, ofMember: member)], height: solution[variable(3, ofMember: member)])
        }
        solvedSizes = fittedSizes.mapValues { solution[$0] }
        solvedContent = contentSizes.mapValues { solution[$0] }
    }
}
