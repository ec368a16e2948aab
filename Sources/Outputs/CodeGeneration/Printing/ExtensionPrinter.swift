import SourceText

/// Prints the extensions, or the categories, that replace scenes.
struct ExtensionPrinter {
    let target: CodeTarget
    /// The name of the XIB or the storyboard.
    let source: String

    func file(of plans: [ScenePlan]) -> String {
        let blocks: [[String]] = [heading(of: plans)] + (target == .swift ? swift(plans) : objectiveC(plans))
        return blocks.filter { !$0.isEmpty }.joined(separator: [""]).joined(separator: "\n") + "\n"
    }

    private func heading(of plans: [ScenePlan]) -> [String] {
        let declaring: [String] =
            target == .objc ? ["Move each category's `@interface` to a header that its callers import."] : []
        let parts: [[String]] = [
            HeadingComment.lines("Replaces \(source.contains(".") ? source : "a XIB or a storyboard")."),
            HeadingComment.list("To use it:", plans.flatMap(\.instructions) + declaring),
            HeadingComment.list("Change by hand:", plans.flatMap(\.changes)),
            HeadingComment.list(of: plans.flatMap(\.warnings)),
        ]
        return Array(parts.filter { !$0.isEmpty }.joined(separator: ["//"]))
    }

    private func swift(_ plans: [ScenePlan]) -> [[String]] {
        let printer: CodePrinter = CodePrinter(isSwift: true)
        let imports: [String] = Set(plans.flatMap { $0.frameworks.union($0.otherModules) }).sorted().map {
            "import \($0)"
        }
        let extensions: [[String]] = plans.flatMap(\.extensions).map { generated in
            let methods: [[String]] = generated.methods.map {
                ["    /// " + $0.summary, "    \($0.swift) {"] + printer.lines($0.body, depth: 2) + ["    }"]
            }
            return ["extension \(generated.className) {"] + methods.joined(separator: [""]) + ["}"]
        }
        return [imports] + extensions + plans.flatMap(\.helpers).map { [$0.swift] }
    }

    private func objectiveC(_ plans: [ScenePlan]) -> [[String]] {
        let (printer, extensions): (CodePrinter, [ScenePlan.Extension]) = (
            CodePrinter(isSwift: false), plans.flatMap(\.extensions)
        )
        let frameworks: [String] = Set(plans.flatMap(\.frameworks)).sorted().map { "#import <\($0)/\($0).h>" }
        let headers: [String] = plans.flatMap(\.appClasses).map { name, module in
            "#import \"\(module.map { $0 + "-Swift" } ?? name).h\""
        }
        var blocks: [[String]] = [frameworks, Set(headers).sorted()]
        blocks += extensions.map { generated in
            ["@interface \(generated.className) (\(generated.category))"]
                + generated.methods.flatMap { ["/// " + $0.summary, $0.objectiveC + ";"] } + ["@end"]
        }
        // The factories of other scenes, which are implemented in those scenes' files.
        var declared: Set<String> = Set(extensions.flatMap(\.methods).map(\.objectiveC))
        for (name, method) in plans.flatMap(\.factories) where declared.insert("+ (\(name) *)\(method)").inserted {
            blocks.append(["@interface \(name) (\(method.capitalizingFirst))", "+ (\(name) *)\(method);", "@end"])
        }
        blocks += plans.flatMap(\.helpers).map { [$0.objectiveC] }
        for generated in extensions {
            blocks.append(["@implementation \(generated.className) (\(generated.category))"])
            blocks += generated.methods.map { [$0.objectiveC + " {"] + printer.lines($0.body, depth: 1) + ["}"] }
            blocks.append(["@end"])
        }
        return blocks
    }
}
