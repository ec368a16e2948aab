/// Prints classes, and HTLL's fragments, in Objective-C with ARC.
struct ObjectiveCPrinter {
    private static let firstTag = 100

    private let plans: [ClassPlan]
    private let printer: CodePrinter

    init(_ plans: [ClassPlan]) {
        self.plans = plans
        printer = CodePrinter(
            isSwift: false, ownNames: Set(plans.flatMap { $0.views + $0.variables + $0.constants }.map(\.name)))
    }

    var file: String {
        let imports = Set(plans.flatMap(\.modules)).sorted().map {
            "#import <\($0)/\($0).h>"
        }
        let headers = Set(plans.flatMap(\.appClasses)).sorted().map { "#import \"\($0).h\"" }
        let blocks = [imports, headers] + plans.flatMap(interfaces) + plans.flatMap(implementations)
        return blocks.filter { !$0.isEmpty }.joined(separator: [""]).joined(separator: "\n") + "\n"
    }

    func fragment(_ part: CodePart, of plan: ClassPlan) -> String {
        let creations = plan.views.map { Statement.assign(.word($0.name), $0.value ?? .null) }
        let lines: [String] =
            switch part {
            case .property: plan.views.map { declaration(of: $0) }
            case .synthesize: plan.views.map { "@synthesize \($0.name);" }
            case .viewDidLoad:
                printer.lines((creations + [.gap] + plan.hierarchy + [.gap] + plan.wiring).pruned, depth: 0)
            case .viewWillAppear: printer.lines((plan.attributes + plan.updates).pruned, depth: 0)
            case .viewWillLayoutSubviews, .cellLayout: printer.lines(plan.layout, depth: 0)
            case .cellInit: cellInitialization(of: plan, creations: creations)
            }
        return lines.map { $0 + "\n" }.joined()
    }

    private func cellInitialization(of plan: ClassPlan, creations: [Statement]) -> [String] {
        let tags = plan.views.enumerated().map { (view: $1, tag: Self.firstTag + $0) }
        let tagging = tags.map { Statement.assign(.member(.word($0.view.name), "tag"), .number(Double($0.tag))) }
        let building = creations + [.gap] + plan.setUp + plan.updates + [.gap] + tagging
        return plan.views.map { "\($0.type) *\($0.name);" } + [
            "UITableViewCell *cell = [tableView dequeueReusableCellWithIdentifier:@\"Cell\"];", "if (cell == nil) {",
            "    cell = [[UITableViewCell alloc] initWithStyle:UITableViewCellStyleDefault reuseIdentifier:@\"Cell\"];",
        ] + printer.lines(building.pruned, depth: 1) + ["} else {"]
            + tags.map { "    \($0.view.name) = (\($0.view.type) *)[cell.contentView viewWithTag:\($0.tag)];" } + ["}"]
    }

    private func declaration(of property: ClassPlan.Property, isReadOnly: Bool = false) -> String {
        let (type, ownership): (String, String) =
            switch property.type {
            case "String": ("NSString *", ", copy")
            case "Bool": ("BOOL ", "")
            case _ where property.type.hasPrefix("["): ("NSArray *", ", copy")
            case _ where property.isObject: (property.type + " *", ", strong")
            default: (Code.objectiveCName(ofType: property.type) + " ", "")
            }
        return "@property (nonatomic\(ownership)\(isReadOnly ? ", readonly" : "")) \(type)\(property.name);"
    }

    private func interfaces(of plan: ClassPlan) -> [[String]] {
        var members = (plan.constants + plan.views).filter { !$0.isPrivate }.map {
            declaration(of: $0, isReadOnly: true)
        }
        members += plan.variables.filter { !$0.isPrivate }.map { declaration(of: $0) }
        var state: [String] = []
        if !plan.state.isEmpty {
            state =
                ["@interface \(plan.name)State : NSObject"] + plan.state.map { declaration(of: $0) }
                + ["@end"]
            members =
                [
                    "/// Assign it, changed or new, to update the views.",
                    "@property (nonatomic, strong) \(plan.name)State *\(plan.stateName);",
                ] + members
        }
        if !plan.origin.isEmpty {
            members += [
                "/// Where the layout asks to stand in a parent of this size.", "- (CGPoint)originInSize:(CGSize)size;",
            ]
        }
        return [
            state,
            plan.notes.map { "/// " + $0 } + ["@interface \(plan.name) : \(plan.superclass)"] + members + ["@end"],
        ]
    }

    private func implementations(of plan: ClassPlan) -> [[String]] {
        var blocks: [[String]] = []
        if !plan.state.isEmpty {
            let values = plan.state.compactMap { field in
                field.value.map { Statement.assign(.word("_" + field.name), $0) }
            }
            blocks += [
                ["@implementation \(plan.name)State"],
                values.isEmpty ? [] : initializer("init", calling: "[super init]", values), ["@end"],
            ]
        }
        let hidden = (plan.views + plan.variables).filter(\.isPrivate).map { declaration(of: $0) }
        if !hidden.isEmpty { blocks.append(["@interface \(plan.name) ()"] + hidden + ["@end"]) }
        blocks += [["@implementation \(plan.name)"]] + lifecycle(of: plan)
        if !plan.state.isEmpty {
            let update = plan.kind == .controller ? "if (self.viewLoaded) [self update]" : "[self update]"
            blocks.append(
                method(
                    "(void)set\(plan.stateName.capitalizingFirst):(\(plan.name)State *)state",
                    [.run(.word("_\(plan.stateName) = state")), .run(.word(update))]))
        }
        let name = plan.layoutMethod
        let traits: [Statement] = [
            .run(.word("[super traitCollectionDidChange:previousTraitCollection]")), .run(.word("[self update]")),
        ]
        return blocks + [
            method("(void)\(name)", plan.layout.isEmpty ? [] : [.run(.word("[super \(name)]"))] + plan.layout),
            method("(CGSize)sizeThatFits:(CGSize)size", plan.fitting),
            method("(CGPoint)originInSize:(CGSize)size", plan.origin),
            method(
                "(void)traitCollectionDidChange:(UITraitCollection *)previousTraitCollection",
                plan.followsTraits ? traits : []),
            method("(void)setUp", plan.setUp),
            method("(void)update", plan.needsUpdate ? plan.updates + [plan.invalidation] : []),
            ["@end"],
        ]
    }

    private func lifecycle(of plan: ClassPlan) -> [[String]] {
        var creations = (plan.constants + plan.views).map { Statement.assign(.word("_" + $0.name), $0.value ?? .null) }
        if !plan.state.isEmpty { creations.append(.assign(.word("_" + plan.stateName), .new(plan.name + "State"))) }
        let (signature, call) =
            switch plan.kind {
            case .controller: ("init", "[super initWithNibName:nil bundle:nil]")
            case .view: ("initWithFrame:(CGRect)frame", "[super initWithFrame:frame]")
            case .tableHeader:
                (
                    "initWithReuseIdentifier:(NSString *)reuseIdentifier",
                    "[super initWithReuseIdentifier:reuseIdentifier]"
                )
            case .tableCell:
                (
                    "initWithStyle:(UITableViewCellStyle)style reuseIdentifier:(NSString *)reuseIdentifier",
                    "[super initWithStyle:style reuseIdentifier:reuseIdentifier]"
                )
            }
        let superCall = plan.superInitializer.map(printer.text) ?? call
        guard plan.kind == .controller else {
            return [initializer(signature, calling: superCall, creations + plan.startingCalls)]
        }
        return [
            initializer(signature, calling: superCall, creations),
            method("(void)viewDidLoad", [.run(.word("[super viewDidLoad]"))] + plan.startingCalls),
        ]
    }

    private func initializer(_ signature: String, calling call: String, _ body: [Statement]) -> [String] {
        ["- (instancetype)\(signature) {", "    self = \(call);", "    if (self) {"] + printer.lines(body, depth: 2)
            + ["    }", "    return self;", "}"]
    }

    private func method(_ signature: String, _ body: [Statement]) -> [String] {
        body.isEmpty ? [] : ["- \(signature) {"] + printer.lines(body, depth: 1) + ["}"]
    }
}
