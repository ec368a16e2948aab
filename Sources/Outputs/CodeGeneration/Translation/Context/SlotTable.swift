import Templates

/// Remembers the code for each part of a frame and each binding, so that it is worked out once. What rests on the
/// assumption of a trial is forgotten when that trial ends.
struct SlotTable {
    enum Slot: Hashable {
        case origin(Axis)
        case size(Axis)
        case auto(Axis)
        case binding(Int)
    }

    struct Key: Hashable {
        let node: Int
        let slot: Slot
    }

    struct Entry {
        let value: TypedCode
        let dependence: ParentDependence
        /// The index of the outermost trial that the value rests on.
        fileprivate let trial: Int
    }

    /// What is put back when a slot has been worked out.
    struct Opening {
        fileprivate let key: Key
        fileprivate let outerTrial: Int
        fileprivate let outerTrialCount: Int?
    }

    /// What a trial takes for granted about one view on one axis.
    enum Assumption: Equatable {
        /// The view has no size, while its content is measured.
        case noSize
        /// The view keeps its size, and its children have this much room.
        case room(Code)
    }

    private struct Trial {
        let node: Int
        let axis: Axis
        let assumption: Assumption
        let trailStart: Int
    }

    private static let noTrial: Int = .max

    private var entries: [Key: Entry] = [:]
    /// The slots that are being worked out, each with how many trials were running when it was opened.
    private var openSlots: [Key: Int] = [:]
    private var trials: [Trial] = []
    /// The entries that rest on a running trial.
    private var trail: [Key] = []
    /// The outermost trial that the value being worked out rests on.
    private var outermostTrial: Int = noTrial

    /// Whether the value being worked out holds only under a trial's assumption.
    var restsOnTrial: Bool { outermostTrial < trials.count }

    subscript(key: Key) -> Entry? { entries[key] }

    /// Starts to work out a slot; `nil` if that is a cycle. Inside a new trial a slot may be opened again, since it
    /// has another value there.
    mutating func open(_ key: Key) -> Opening? {
        guard openSlots[key] != trials.count else { return nil }
        let outerTrialCount = openSlots.updateValue(trials.count, forKey: key)
        defer { outermostTrial = Self.noTrial }
        return Opening(key: key, outerTrial: outermostTrial, outerTrialCount: outerTrialCount)
    }

    mutating func store(_ value: TypedCode, dependence: ParentDependence, in opening: Opening) -> Entry {
        let entry = Entry(value: value, dependence: dependence, trial: outermostTrial)
        entries[opening.key] = entry
        if restsOnTrial { trail.append(opening.key) }
        return entry
    }

    mutating func close(_ opening: Opening) {
        outermostTrial = opening.outerTrial
        openSlots[opening.key] = opening.outerTrialCount
    }

    /// Notes that the value being worked out rests on whatever an entry does.
    mutating func rest(on entry: Entry) { outermostTrial = min(outermostTrial, entry.trial) }

    mutating func beginTrial(of node: Int, on axis: Axis, assuming assumption: Assumption) {
        trials.append(Trial(node: node, axis: axis, assumption: assumption, trailStart: trail.count))
    }

    mutating func endTrial() {
        let start = trials.removeLast().trailStart
        for key in trail[start...] { entries[key] = nil }
        trail.removeSubrange(start...)
        if !restsOnTrial { outermostTrial = Self.noTrial }
    }

    /// Whether a trial takes a view to have no size. If so, the value being worked out now rests on it.
    mutating func isSizeOnTrial(_ axis: Axis, of node: Int) -> Bool {
        consultTrial { $0.node == node && $0.axis == axis && $0.assumption == .noSize } != nil
    }

    /// The room that a trial assumes inside a view, if one does. The value being worked out then rests on it.
    mutating func assumedRoom(_ axis: Axis, of node: Int) -> Code? {
        consultTrial { $0.node == node && $0.axis == axis }.map { if case .room(let room) = $0 { room } else { .zero } }
    }

    private mutating func consultTrial(where matches: (Trial) -> Bool) -> Assumption? {
        guard let index = trials.lastIndex(where: matches) else { return nil }
        outermostTrial = min(outermostTrial, index)
        return trials[index].assumption
    }
}
