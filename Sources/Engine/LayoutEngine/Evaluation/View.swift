/// A view in one layout. Links are indexes of other views, or -1.
struct View {
    /// The screen round the root, and its own parent.
    static var viewport: Int { 0 }
    static var root: Int { 1 }

    /// An index into the template's nodes.
    @Compact var source: Int
    @Compact var plan: Int
    @Compact var firstSlot: Int
    @Compact var firstJob: Int
    @Compact var firstVariable: Int
    @Compact var endOfVariables: Int
    @Compact var parent = -1
    @Compact var previous = -1
    @Compact var next = -1
    @Compact var firstChild = -1
    /// An index into `stamps`.
    @Compact var stamp = 0
    /// Whether it, or a view round it, has failed its guard.
    var isAbsent = false
    /// For a solved view, its group of constraints and its place among that group's members.
    @Compact var group = -1
    @Compact var member = 0
    /// Whether its frame is rounded to pixels, as those that Auto Layout gives are.
    var isRounded = false
    /// For a stack or a Lima container, the memo of its settings.
    @Compact var settingsMemo = -1
    var statedSettings = SettingSet()
    /// On each axis, the trial that assumes a size for this view.
    var trials = SIMD2<Int32>(repeating: Trial.none)

    init(source: Int, plan: Int, firstSlot: Int, variables: Range<Int>) {
        self.source = source
        self.plan = plan
        self.firstSlot = firstSlot
        firstJob = firstSlot
        firstVariable = variables.lowerBound
        endOfVariables = variables.upperBound
    }
}

/// An index kept in 32 bits, so that more views fit in the processor's cache. The memory limit keeps indexes that small.
@propertyWrapper
struct Compact {
    private var stored: Int32

    init(wrappedValue: Int) {
        stored = Int32(truncatingIfNeeded: wrappedValue)
    }

    var wrappedValue: Int {
        get { Int(stored) }
        set { stored = Int32(truncatingIfNeeded: newValue) }
    }
}
