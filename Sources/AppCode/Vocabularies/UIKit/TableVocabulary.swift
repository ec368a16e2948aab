import AppEvaluation
import Templates

/// The cells of a table that code has made: their registration, their reuse, and the labels of the standard styles.
struct TableVocabulary: Vocabulary {
    private static let standardViews: [String: (className: String, part: SystemPart)] = [
        "textLabel": ("UILabel", .cellTitle), "detailTextLabel": ("UILabel", .cellDetail),
        "imageView": ("UIImageView", .cellImage),
    ]

    private static let listContent: String = "UIListContentConfiguration"

    let assembly: Assembly

    /// UIKit makes each of these views when it is first asked for. In a cell that has views of its own they are seldom
    /// meant to show, and stay unknown.
    func member(_ name: String, of receiver: AppValue, in evaluation: Evaluation) -> AppValue? {
        guard Self.standardViews[name] != nil, let cell = receiver.object, isBuiltCell(cell) else { return nil }
        if name == "detailTextLabel", cell["style"].isUnset || cell["style"].caseName(among: ["default"]) != nil {
            return .null
        }
        return standardView(name, of: cell, in: evaluation)
    }

    /// A list's content configuration takes the place of the standard labels.
    func assign(
        _ value: AppValue, to name: String, of cell: AppObject, at place: AssignmentSite, in evaluation: Evaluation
    ) -> Bool {
        guard name == "contentConfiguration", isBuiltCell(cell), let content = value.object,
            content.type.name == Self.listContent
        else { return false }
        for (text, name) in [("text", "textLabel"), ("secondaryText", "detailTextLabel")]
        where !content[text].isUnset && !content[text].isNull && content[text].literal != "" {
            guard let label = standardView(name, of: cell, in: evaluation)?.object else { continue }
            assembly.log.write(text: content[text], to: "text", of: label, at: place, in: evaluation)
            assembly.log.doubt(label) { $0.text = "only the texts of its cell's configuration are read" }
        }
        evaluation.heap.write(value, to: name, of: cell)
        return true
    }

    private func isBuiltCell(_ object: AppObject) -> Bool {
        object.isBuilt && assembly.log.viewClass(of: object)?.kind == .tableViewCell
    }

    private func standardView(_ name: String, of cell: AppObject, in evaluation: Evaluation) -> AppValue? {
        if let known = cell[name].firstObject { return .object(known) }
        guard let (className, part) = Self.standardViews[name], evaluation.isBuilding,
            let position = assembly[cell].position,
            let content = cell["contentView"].firstObject, assembly.subviews(of: content).isEmpty
        else { return nil }
        return evaluation.heap.lastingly(in: cell) {
            let view: AppObject = assembly.make(evaluation.index.external(className), at: position, in: evaluation)
            assembly.name(view, name, in: cell, at: position)
            assembly.cast(view, as: Assembly.Role(part))
            evaluation.heap.write(.object(view), to: name, of: cell)
            return .object(view)
        }
    }

    func result(of call: Call, in evaluation: Evaluation) -> AppValue? {
        if call.name == "defaultContentConfiguration" || call.typeName == Self.listContent {
            return .object(evaluation.heap.makeObject(evaluation.index.external(Self.listContent)))
        }
        guard evaluation.isBuilding, let table = call.receiver.object, table.isBuilt,
            assembly.log.viewClass(of: table)?.kind == .tableView
        else { return nil }
        if call.name.hasPrefix("register"), let source = call[0], let identifier = call[1]?.literal {
            let isCell: Bool = call.arguments[1].label == "forCellReuseIdentifier"
            evaluation.heap.write(source, to: Self.registration(identifier, isCell: isCell), of: table)
            return .unset
        }
        guard call.name.hasPrefix("dequeueReusable"), let identifier = call[0]?.literal,
            case let isCell = call.name.hasPrefix("dequeueReusableCell"),
            case .type(let type) = table[Self.registration(identifier, isCell: isCell)]
        else { return nil }
        let style: [CallArgument] = isCell ? [CallArgument(.implicit("default", nil), label: "style")] : []
        let reuse: CallArgument = CallArgument(.text(.literal(identifier)), label: "reuseIdentifier")
        return evaluation.call(.type(type), arguments: style + [reuse], like: call)
    }

    /// The cell of a table's object that holds what is registered under an identifier.
    private static func registration(_ identifier: String, isCell: Bool) -> String {
        (isCell ? "#cell:" : "#header:") + identifier
    }
}
