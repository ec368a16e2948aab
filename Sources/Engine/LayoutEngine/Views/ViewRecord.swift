import Templates

/// What one layout keeps of a view, apart from its slots. The program has a prototype of it for each node.
struct ViewRecord {
    /// A solved view's group of constraints, and its place among that group's members.
    struct Membership {
        let group: GroupID
        let place: Int32
    }

    let statedSettings: SettingSet
    let node: NodeID
    /// An index into the template's shapes, and into the program's plans.
    let shape: Int32
    var stamp: StampID = .first
    var parent: ViewID = .viewport

    // Each optional leaves three bytes spare, which the small fields between them fill. Those repeat what the view's
    // plan says, since nearly every step of a layout asks.
    var firstChild: ViewID?
    let kind: ViewKind
    let container: ContainerKind
    let placement: Placement
    var previous: ViewID?
    let scrolls: Bool
    /// Whether its frame is rounded to pixels, as those that Auto Layout gives are.
    let isRounded: Bool
    /// Whether it, or a view round it, has failed its guard.
    var isAbsent: Bool = false
    var next: ViewID?
    /// Whether `100%` is less to its children than its own size: it scrolls, or is a cell with an accessory.
    let hasInsetRoom: Bool
    /// Whether it has a loop or a condition among its children, and whether it stands directly in one.
    var holdsBlocks: Bool = false
    var isMadeByBlock: Bool = false

    /// `nil` unless constraints decide its frame.
    var membership: Membership?
    let limaRole: LimaRole?
    /// The frame attributes that it states, a bit for each.
    let statedFrame: UInt16
    /// For a container, where it shares its settings with those that have the same expressions.
    var settingsMemo: MemoID?
    /// Whether its class has alignment insets in any release of iOS, or it shows an image, which may.
    var mayHaveAlignmentInsets: Bool = false
    let isController: Bool
    /// The stamp whose inputs it reads. The items of a loop have none of their own, and so can share results.
    var inputStamp: StampID = .first

    init(node: NodeID, shape: Int, plan: ViewPlan, statedSettings: SettingSet, isSolved: Bool) {
        self.node = node
        self.shape = Int32(shape)
        self.statedSettings = statedSettings
        kind = plan.kind
        container = plan.container
        placement = plan.placement
        limaRole = plan.limaRole
        statedFrame = plan.statedFrame
        isController = plan.controllerKind != nil
        scrolls = plan.kind.scrolls
        hasInsetRoom = scrolls || container == .plain && statedSettings.contains(.accessory)
        isRounded = isSolved || placement == .stacked || placement == .arranged
    }

    var isSolved: Bool { membership != nil }
}
