/// One thing that an emitter wants in the class. Emitters return these, and only `PlanBuilder` acts on them.
enum Contribution {
    /// A list of statements in one of the class's methods.
    enum Section {
        /// Setting up adds views to their parents, then sets their attributes, then wires them to the app.
        case hierarchy, attributes, wiring
        /// Runs after each change of state or traits.
        case updates
        case layout
        /// Runs when layout has set every frame and corner radius.
        case afterLayout
        /// The bodies of `sizeThatFits` and `origin(in:)`.
        case fitting, origin
    }

    case statements([Statement], in: Section)
    case view(ClassPlan.Property)
    case variable(ClassPlan.Property)
    case constant(ClassPlan.Property)
    /// An object that is nil until code makes it, such as a cell's `backgroundView`. Each property inside it asks for
    /// it, and it is made once.
    case part(Code, creation: Code)
    case superInitializer(Code, lacksInitWithFrame: Bool)
    /// Layout changes something that it has measured by then, and so must run twice.
    case secondLayoutPass
    case module(String)
    case appClass(String)
    /// A line in the comment that tells the user what is left to do.
    case note(String)

    /// A statement in the first method that can run it.
    static func earliest(_ statement: Statement) -> Contribution {
        switch statement.stage {
        case .setUp: .statements([statement], in: .attributes)
        case .update: .statements([statement], in: .updates)
        case .layout: .statements([statement], in: .layout)
        }
    }

    static func assign(_ target: Code, _ value: Code) -> Contribution { .earliest(.assign(target, value)) }
    static func run(_ code: Code) -> Contribution { .earliest(.run(code)) }
}
