import Templates

/// One number of one view. It is evaluated when it is first read, and then remembered.
struct Slot {
    enum State: UInt8 {
        case idle, waiting, done
    }

    /// The `level` of a value that rests on no trial.
    static var certain: Int32 { .max }

    /// For a binding that is not a number, this says where the interpreter keeps its value.
    var value: Double = 0
    /// When the slot is done, the outermost trial that its value rests on. While it waits, its place in the path.
    var level: Int32 = Slot.certain
    var state: State = .idle
    var marks: Marks = []

    init() {}

    init(constant: Double, marks: Marks = []) {
        value = constant
        state = .done
        self.marks = marks
    }
}

/// What went into a value. Whatever reads the value takes its marks on.
struct Marks: OptionSet {
    /// A fault has been reported, so the faults that follow from it are not.
    static var failed: Marks { Marks(rawValue: 1) }
    /// An unknown name has been guessed at.
    static var guessed: Marks { Marks(rawValue: 2) }
    static var readsState: Marks { Marks(rawValue: 4) }
    /// The marks that pass from one view to another. `readsParent` stays among one view's own slots.
    static var shared: Marks { Marks(rawValue: 7) }

    /// The view has read its parent's size, as `width="50%"` does.
    static func readsParent(_ axis: Axis) -> Marks { Marks(rawValue: axis == .horizontal ? 8 : 16) }

    let rawValue: UInt8
}

/// Names one slot of a layout.
struct SlotID {
    let view: ViewID
    let key: SlotKey
}

/// Thrown when so many slots wait for each other that the machine's stack must be unwound. The work starts again from
/// the innermost of them. The only other error in a layout is the budget's refusal: a fault in a source leaves a mark,
/// and the layout goes on.
struct Interruption: Error {}
