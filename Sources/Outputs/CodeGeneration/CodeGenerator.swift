import Expressions
import SourceText
import Templates

package enum CodeTarget: String, Sendable, CaseIterable {
    case swift, objc
}

package enum CodeStyle: String, Sendable, CaseIterable {
    /// A new class.
    case `class`
    /// An extension of the app's class that owns a XIB's or a storyboard's scene.
    case `extension`
}

/// A fragment of Objective-C for a view controller to `#include`, as HTLL's compiler gave them.
package enum CodePart: String, Sendable, CaseIterable {
    case property, synthesize
    case viewDidLoad = "view-did-load"
    case viewWillAppear = "view-will-appear"
    case viewWillLayoutSubviews = "view-will-layout-subviews"
    case cellInit = "cell-init"
    case cellLayout = "cell-layout"

    var isForCell: Bool { self == .cellInit || self == .cellLayout }
}

/// What a request says of the app that the code will live in.
package struct AppFacts {
    /// They give the properties of `State` their types and their first values.
    package var values: [String: Value] = [:]
    package var rowValues: [String: Value] = [:]
    package var conditions: [String: Bool] = [:]
    package var colorNames: Set<String> = []
    package var imageNames: Set<String> = []
    package var fonts: [String: Font] = [:]
    /// For each table or collection, by its id or outlet, the files that its rows come from.
    package var rowFiles: [String: Set<String>] = [:]
    /// The localized text with a key: a string or, where it has plural forms, a function.
    package var string: (String) -> Value? = { _ in nil }

    package init() {}
}

/// Turns a template into UIKit code. `ClassAssembler` runs the emitters over each unit, they ask the translators for
/// values, and a printer writes the resulting `ClassPlan` in one language.
package struct CodeGenerator {
    /// All that stands in the way of generating code.
    package struct Faults: Error {
        package let diagnostics: [Diagnostic]
    }

    private let template: Template
    private let app: AppFacts
    private let budget: Budget

    package init(_ template: Template, app: AppFacts, budget: Budget) {
        self.template = template
        self.app = app.addingItems(ofLoopsIn: template)
        self.budget = budget
    }

    package static func isClassName(_ name: String) -> Bool {
        name.first?.isUppercase == true && !["Self", "Any", "Type", "Protocol", "State"].contains(name)
            && name.utf8.count <= 200 && name.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "_") }
    }

    /// A class for the layout, and one for each row template.
    /// - Parameter name: By default, one is made from the name of the source's file.
    package func classes(in target: CodeTarget, named name: String?, file: String?) throws(Faults) -> String {
        let plans = try plans(named: name ?? defaultName(file: file), at: .ownClass(target))
        return target == .swift ? SwiftPrinter().file(of: plans) : ObjectiveCPrinter(plans).file
    }

    package func fragment(_ part: CodePart) throws(Faults) -> String {
        try plans(named: "Cell", at: .fragment(part)).map { ObjectiveCPrinter([$0]).fragment(part, of: $0) }.joined()
    }

    private func defaultName(file: String?) -> String {
        let stem = file?.fileStem ?? ""
        let (base, root) = (
            Namer.identifier(stem).capitalizingFirst, template.shapes[template.nodes[0].shape].viewClass
        )
        let suffix = root.isController ? "ViewController" : root.kind.isRow ? "Cell" : "View"
        // A XIB is named for its controller, but what it holds is that controller's view.
        let own = base.hasSuffix("ViewController") && suffix == "View" ? String(base.dropLast(10)) : base
        let name = own.hasSuffix(suffix) ? own : own + suffix
        guard name != suffix, Self.isClassName(name) else { return "Layout" + suffix }
        return name == template.nodes[0].className ? name + "Layout" : name
    }

    private func plans(named name: String, at home: CodeHome) throws(Faults) -> [ClassPlan] {
        var diagnostics = DiagnosticList(template.diagnostics)
        var plans: [ClassPlan] = []

        let names = classNames(root: name)
        do throws(Diagnostic) {
            for unit in template.units.indices where !diagnostics.hasErrors {
                let tree = UnitTree(template, unit: unit)
                let literals = LiteralTranslator(template, app: app, budget: budget)
                let result = try ClassAssembler(tree, home: home, literals: literals, classNames: names).assemble()
                plans.append(result.plan)
                diagnostics.add(contentsOf: result.faults)
            }
        } catch {
            diagnostics = DiagnosticList([error] + diagnostics.inSourceOrder)
        }
        guard !diagnostics.hasErrors else { throw Faults(diagnostics: diagnostics.inSourceOrder) }
        return plans
    }

    /// The name of each unit's class.
    private func classNames(root: String) -> [String] {
        var identifiers = Dictionary(template.fileUnits.map { ($0.value, $0.key.fileStem) }) {
            min($0, $1)
        }
        identifiers.merge(template.rowUnits.values.joined().map { ($0.value, $0.key) }) { min($0, $1) }
        let stem = ["ViewController", "View"].first(where: root.hasSuffix).map { String(root.dropLast($0.count)) }
        var namer = Namer()
        _ = namer.name(root)
        return [root]
            + template.units.indices.dropFirst().map { unit in
                let kind = template.shapes[template.nodes[template.units[unit].nodes.lowerBound].shape].viewClass.kind
                let base = "\(stem ?? root) \(identifiers[unit] ?? "")"
                let suffix = kind == .tableViewHeaderFooter ? "View" : "Cell"
                return namer.name(base.lowercased().hasSuffix(suffix.lowercased()) ? base : base + " " + suffix)
                    .capitalizingFirst
            }
    }
}

extension Diagnostic {
    static func inexpressible(_ what: String, advice: String? = nil) -> Diagnostic {
        .error(.cannotGenerate, "no code can be generated for \(what)" + (advice.map { "; " + $0 } ?? ""), at: nil)
    }
}
