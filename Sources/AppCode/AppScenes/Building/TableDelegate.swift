import AppEvaluation
import AppSyntax

/// A table's data source or delegate, which is asked as UIKit would ask it, in the language of its class.
struct TableDelegate {
    let object: AppObject
    let table: AppObject
    let evaluation: Evaluation

    /// `nil` if it has no such method.
    var sectionCount: AppValue? {
        evaluation.send("numberOfSections", [CallArgument(.object(table), label: "in")], to: object)
            ?? evaluation.send("numberOfSectionsInTableView", [CallArgument(.object(table))], to: object)
    }

    /// `nil` if it has no such method.
    /// - Parameter label: The second part of the selector, such as `titleForHeaderInSection`.
    func answer(_ label: String, section: Int) -> AppValue? { answer([label], .number(Double(section))) }

    /// `nil` if it has no such method.
    /// - Parameter label: As Swift spells it, such as `cellForRowAt`.
    func answer(_ label: String, row: Int, section: Int) -> AppValue? {
        let path: AppObject = evaluation.heap.makeObject(evaluation.index.external("IndexPath"))
        for (name, number) in [("section", section), ("row", row), ("item", row)] {
            _ = evaluation.heap.addCell(name, to: path, holding: .number(Double(number)))
        }
        return answer([label, label + "IndexPath"], .object(path))
    }

    private func answer(_ labels: [String], _ argument: AppValue) -> AppValue? {
        let methods = evaluation.index.lineage(of: object.type, forMembersNamed: "tableView").flatMap {
            $0.members.functions["tableView"] ?? []
        }
        .filter { $0.declaration.body != nil && $0.declaration.parameters.count == 2 }
        guard let label = methods.compactMap({ $0.declaration.parameters[1].label }).first(where: labels.contains)
        else { return nil }
        // A call into the other language is matched by its number of arguments alone, which all these methods share.
        guard methods.allSatisfy({ $0.site.language == object.type.site?.language }) else { return .anything }
        return evaluation.send(
            "tableView", [CallArgument(.object(table)), CallArgument(argument, label: label)], to: object)
    }
}
