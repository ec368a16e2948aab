import Buffers
import Templates

/// The slots of one layout, and the state of their evaluation: which wait for which, and what is being assumed.
/// It does not know what any slot means, or how its value is found.
///
/// A trial is a stretch of evaluation in which a view's size is assumed, to find out what it should be. Values that
/// rest on the assumption are forgotten when the trial ends. All others are kept, so nested trials take linear time.
struct SlotGraph: ~Copyable {
    /// The slot that is being evaluated, as far as it has come. It is set aside while that slot waits for another.
    struct Reader {
        fileprivate var view: ViewID = .viewport
        fileprivate var marks: Marks = []
        /// The outermost trial that anything read so far rests on.
        fileprivate var level: Int32 = Slot.certain
        /// How many slots wait on the machine's stack.
        fileprivate var depth: Int32 = 0
    }

    /// What the graph keeps for each view.
    struct Owner {
        let firstSlot: Int32
        /// Where the program has the prototype of its first slot.
        let firstPrototype: Int32
        var horizontalTrial: Int32 = Slot.certain
        var verticalTrial: Int32 = Slot.certain

        /// The innermost trial that assumes a size for the view.
        subscript(trialOn axis: Axis) -> Int32 {
            get { axis == .horizontal ? horizontalTrial : verticalTrial }
            set { if axis == .horizontal { horizontalTrial = newValue } else { verticalTrial = newValue } }
        }
    }

    struct Trial {
        /// The place in the path of the slot that runs the trial.
        let place: Int
        let view: ViewID
        let axis: Axis
        /// What `100%` is to the view's children.
        let room: Double
        /// Whether the view's own size is unknown too, and reads as 0.
        let hidesSize: Bool
        let firstProvisional: Int
        /// The trial of the same view and axis that this one runs inside.
        let outer: Int32
    }

    /// How many slots may wait for each other on the machine's stack.
    private static var depthLimit: Int32 { 64 }

    private var owners: FlatBuffer<Owner> = FlatBuffer()
    private var slots: FlatBuffer<Slot> = FlatBuffer()
    /// The slots that wait, each for the next. The last is being evaluated.
    private var path: FlatBuffer<SlotID> = FlatBuffer()
    private var trials: FlatBuffer<Trial> = FlatBuffer()
    /// The indexes of the slots whose values rest on a trial.
    private var provisional: FlatBuffer<Int> = FlatBuffer()
    private var reader: Reader = Reader()

    /// Gives the next views their slots.
    /// - Parameter starts: Where each view's slots start among the prototypes, and then where the last one's end.
    mutating func addViews(copying prototypes: [Slot], starts: ArraySlice<Int32>) {
        let range = Int(starts[starts.startIndex])..<Int(starts[starts.endIndex - 1])
        let shift = Int32(truncatingIfNeeded: slots.count - range.lowerBound)
        prototypes[range].withUnsafeBufferPointer { slots.append(contentsOf: $0) }
        owners.reserve(starts.count)
        starts.dropLast().withUnsafeBufferPointer { starts in
            for start in starts { owners.append(Owner(firstSlot: start &+ shift, firstPrototype: start)) }
        }
    }

    /// Where the program has a slot's prototype and its recipe.
    @inline(__always)
    func prototype(of slot: SlotID) -> Int { Int(owners[slot.view.index].firstPrototype) &+ slot.key.offset }

    @inline(__always)
    func index(of slot: SlotID) -> Int { Int(owners[slot.view.index].firstSlot) &+ slot.key.offset }

    // MARK: Reading

    /// The view whose slot is being evaluated.
    @inline(__always) var currentView: ViewID { reader.view }
    @inline(__always) var currentSlot: SlotID? { path.last }
    /// What has gone into the slot that is being evaluated, so far.
    @inline(__always) var marks: Marks { reader.marks }
    /// Whether anything that has gone into it rests on a trial.
    @inline(__always) var restsOnTrial: Bool { reader.level != Slot.certain }
    @inline(__always) var hasTrials: Bool { trials.count > 0 }

    @inline(__always)
    mutating func mark(_ marks: Marks) { reader.marks.formUnion(marks) }

    /// A slot as it stands. Looking does not make the current slot depend on it.
    @inline(__always)
    func peek(at index: Int) -> Slot { slots[index] }

    /// The value of a slot that is done. The current slot takes on its marks, and the trials that it rests on.
    @inline(__always)
    mutating func take(at index: Int, of view: ViewID) -> Double {
        let slot = slots[index]
        reader.marks.formUnion(view == reader.view ? slot.marks : slot.marks.intersection(.shared))
        reader.level = min(reader.level, slot.level)
        return slot.value
    }

    /// Gives a value to a slot that nothing has asked for yet, unless that value rests on a trial.
    @inline(__always)
    mutating func offer(_ value: Double, to slot: SlotID) {
        let index = index(of: slot)
        guard !restsOnTrial, value.isFinite, slots[index].state == .idle else { return }
        slots[index] = Slot(constant: value, marks: slot.view == reader.view ? marks : marks.intersection(.shared))
    }

    /// Offers a view both its origin and its size.
    @inline(__always)
    mutating func offer(_ span: Span, on axis: Axis, to view: ViewID) {
        guard !restsOnTrial, (span.start + span.length).isFinite else { return }
        let origin: Int = index(of: SlotID(view: view, key: .origin(axis)))
        let size: Int = origin &+ SlotKey.size(axis).offset &- SlotKey.origin(axis).offset
        let marks: Marks = view == reader.view ? marks : marks.intersection(.shared)
        if slots[origin].state == .idle { slots[origin] = Slot(constant: span.start, marks: marks) }
        if slots[size].state == .idle { slots[size] = Slot(constant: span.length, marks: marks) }
    }

    // MARK: Evaluating

    /// Puts a slot at the end of the path.
    /// - Throws: `Interruption` if it cannot be evaluated on top of the slots that wait for it.
    @inline(__always)
    mutating func push(_ slot: SlotID, at index: Int) throws {
        slots[index].state = .waiting
        slots[index].level = Int32(truncatingIfNeeded: path.count)
        path.append(slot)
        guard reader.depth < Self.depthLimit else { throw Interruption() }
    }

    /// Starts to evaluate the last slot of the path, and gives the reader that waits for it.
    @inline(__always)
    mutating func beginEvaluating(_ slot: SlotID) -> Reader {
        let waiting = reader
        reader = Reader(view: slot.view, depth: waiting.depth &+ 1)
        return waiting
    }

    @inline(__always)
    mutating func finishEvaluating(at index: Int, with value: Double, resuming waiting: Reader) {
        var slot = Slot(constant: value, marks: reader.marks)
        // A failed value is kept, so that its fault is not met a second time after the trial.
        if restsOnTrial, !reader.marks.contains(.failed) {
            slot.level = reader.level
            provisional.append(index)
        }
        slots[index] = slot
        path.removeLast()
        reader = waiting
    }

    /// Forgets the readers that an interruption has unwound. Their slots stay in the path, to be evaluated afresh.
    mutating func forgetReaders() { reader = Reader() }

    // MARK: Cycles

    /// Whether a waiting slot has, through others, set off the trial that is running.
    func waitsForTrial(at index: Int) -> Bool {
        trials.last.map { Int(slots[index].level) < $0.place } ?? false
    }

    /// The slots of the cycle that reading a waiting slot would close, starting with that slot.
    func cycle(from index: Int, limit: Int) -> (slots: [SlotID], length: Int) {
        let cycle = path.elements[Int(slots[index].level)...]
        return (Array(cycle.prefix(limit)), cycle.count)
    }

    /// Breaks a cycle, by giving its first slot a failed value for its last slot to read.
    mutating func fail(at index: Int) { slots[index] = Slot(constant: 0, marks: .failed) }

    // MARK: Trials

    /// Starts a trial for the current slot, unless that slot started it before an interruption.
    mutating func beginTrial(of view: ViewID, on axis: Axis, room: Double, hidesSize: Bool) {
        guard trials.last?.place != path.count - 1 else { return }
        trials.append(
            Trial(
                place: path.count - 1, view: view, axis: axis, room: room, hidesSize: hidesSize,
                firstProvisional: provisional.count, outer: owners[view.index][trialOn: axis]))
        owners[view.index][trialOn: axis] = Int32(truncatingIfNeeded: trials.count - 1)
    }

    mutating func endTrial() {
        let trial = trials.removeLast()
        owners[trial.view.index][trialOn: trial.axis] = trial.outer
        while provisional.count > trial.firstProvisional { slots[provisional.removeLast()].state = .idle }
        if reader.level >= trials.count { reader.level = Slot.certain }
    }

    /// The room that a trial assumes inside a view, if one does. The current slot then rests on that trial.
    @inline(__always)
    mutating func assumedRoom(_ axis: Axis, in view: ViewID) -> Double? {
        let trial = owners[view.index][trialOn: axis]
        guard trial != Slot.certain else { return nil }
        reader.level = min(reader.level, trial)
        return trials[Int(trial)].room
    }

    /// Whether a view's own size is what a trial is finding out. The current slot then rests on that trial.
    @inline(__always)
    mutating func isSizeOnTrial(_ axis: Axis, of view: ViewID) -> Bool {
        let innermost: Int32 = owners[view.index][trialOn: axis]
        return innermost != Slot.certain && restOnTrialThatHidesSize(from: innermost)
    }

    @inline(never)
    private mutating func restOnTrialThatHidesSize(from innermost: Int32) -> Bool {
        var trial = innermost
        while trial != Slot.certain, !trials[Int(trial)].hidesSize { trial = trials[Int(trial)].outer }
        guard trial != Slot.certain else { return false }
        reader.level = min(reader.level, trial)
        return true
    }
}
