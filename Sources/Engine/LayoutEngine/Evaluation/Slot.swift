import Templates

/// One number of one view, evaluated when it is first read.
struct Slot {
    enum State: UInt8 {
        case idle, busy, done
    }

    /// For a binding that is not a number, the value's index: in the constants, or if negative in `computedValues`.
    var value: Double = 0
    /// When done, the outermost trial whose assumed size the value rests on. While busy, its place in the path.
    var level = Trial.none
    var state = State.idle
    var marks = Marks()

    init() {}

    init(constant: Double) {
        (value, state) = (constant, .done)
    }
}

/// What went into a value. Whatever reads the value takes these on.
struct Marks: OptionSet {
    /// A fault has been reported, so what follows from it is not.
    static var failed: Marks { Marks(rawValue: 1) }
    /// An unknown name has been guessed at.
    static var guessed: Marks { Marks(rawValue: 2) }
    static var readsState: Marks { Marks(rawValue: 4) }
    /// The marks that pass from one view to another.
    static var shared: Marks { Marks(rawValue: 7) }

    /// The view has read its parent's size, itself or through its own attributes.
    static func readsParent(_ axis: Axis) -> Marks { Marks(rawValue: axis == .horizontal ? 8 : 16) }

    let rawValue: UInt8
}

/// A slot that is being evaluated.
struct Step {
    let view: Int
    let offset: Int
}

/// A stretch of evaluation in which a view's size is assumed, to find out what it should be. Values that rest on the
/// assumption are forgotten when the trial ends.
struct Trial {
    static var none: Int32 { .max }

    /// The place in the path of the slot that runs the trial.
    let step: Int
    let view: Int
    let axis: Axis
    /// What `100%` is to the view's children.
    let container: Double
    /// Whether the view's own size is unknown too, and reads as 0.
    let hidesSize: Bool
    let trailStart: Int
    /// The trial of the same view and axis that this one runs inside.
    let outer: Int32
}

/// Thrown when the machine's stack is deep enough. The path holds what is left to do. The only other error is the
/// budget's refusal: a fault in a source leaves a mark, and layout goes on.
struct Suspension: Error {}
