import Expressions

/// Something that an attribute can set or an expression can read.
package struct Property: Sendable {
    /// The whole path from the view: `layer.shadowOffset.width`.
    package let name: String
    package let type: ValueType
    package let isReadOnly: Bool
    package let defaultValue: Value
    /// The system colour that is the default, if one is. `defaultValue` then holds its light appearance.
    package let defaultColorName: String?
    /// For one number of a structure: the structure's property, the path within it, and the field that holds the number.
    package let member: (whole: String, path: String, field: String?)?

    package init(
        name: String, type: ValueType, isReadOnly: Bool = false, defaultValue: Value? = nil,
        defaultColorName: String? = nil, member: (whole: String, path: String, field: String?)? = nil
    ) {
        self.name = name
        self.type = type
        self.isReadOnly = isReadOnly
        self.defaultValue = defaultValue ?? type.initialValue
        self.defaultColorName = defaultColorName
        self.member = member
    }

    /// The paths of this property's members, if it is a structure.
    var memberPaths: [String] {
        guard case .structure(let structure) = type else { return [] }
        return structure.fields.map(\.name) + structure.derivedMembers.keys
    }

    func member(at path: String) -> Property? {
        guard case .structure(let structure) = type, case .object(let fields) = defaultValue,
            let (field, initial) = fields[path] != nil ? (path, 0) : structure.derivedMembers[path]
        else { return nil }
        return Property(
            name: "\(name).\(path)", type: .points, isReadOnly: isReadOnly,
            defaultValue: field.flatMap { fields[$0] } ?? .number(initial), member: (name, path, field))
    }

    /// This property of a part, as the part's owner names it.
    func inside(_ part: String) -> Property {
        Property(
            name: "\(part).\(name)", type: type, isReadOnly: isReadOnly, defaultValue: defaultValue,
            defaultColorName: defaultColorName, member: member.map { ("\(part).\($0.whole)", $0.path, $0.field) })
    }
}

/// The properties of one class, and the way to those of its parts and its ancestors.
final class PropertyTable: Sendable {
    let properties: [String: Property]
    /// The objects that it owns, such as `layer`.
    let parts: [String: PropertyTable]
    /// Where a name is looked for next, in order.
    let bases: [PropertyTable]

    init(properties: [String: Property], parts: [String: PropertyTable] = [:], bases: [PropertyTable]) {
        self.properties = properties
        self.parts = parts
        self.bases = bases
    }

    func property(_ path: String) -> Property? {
        if let property = first({ $0.properties[path] }) { return property }
        guard let (head, tail) = path.splitAtDot(path.utf8.firstIndex(of: UInt8(ascii: "."))) else { return nil }
        return first { $0.parts[head] }?.property(tail)?.inside(head) ?? first { $0.properties[head] }?.member(at: tail)
    }

    /// Every path that this table declares itself.
    private var declaredPaths: [String] {
        properties.flatMap { name, property in [name] + property.memberPaths.map { "\(name).\($0)" } }
            + parts.flatMap { name, part in part.paths.map { "\(name).\($0)" } }
    }

    var paths: Set<String> {
        bases.reduce(Set(declaredPaths)) { $0.union($1.paths) }
    }

    /// The first component of every path.
    var heads: [String] { Array(properties.keys) + bases.flatMap(\.heads) }

    func first<Found>(_ find: (PropertyTable) -> Found?) -> Found? {
        if let found = find(self) { return found }
        for base in bases {
            if let found = base.first(find) { return found }
        }
        return nil
    }
}
