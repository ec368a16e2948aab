import Documents
import Expressions
import Templates

/// An XML Schema 1.0 for editors.
///
/// Children are checked laxly: a class that the schema declares is held to its attributes, and any other element, such
/// as an app's own class or inline HTML, passes. Every value is an expression, so an enum's cases are only offered.
struct CatalogSchema {
    private var lines: [String] = []
    private var enums: [String: EnumType] = [:]
    private var attributesByClass: [String: [String: ValueType]] = [:]

    private static let preamble = """
        <?xml version="1.0" encoding="UTF-8"?>
        <xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema">
        <xs:complexType name="layout-element" mixed="true">
          <xs:sequence><xs:any processContents="lax" minOccurs="0" maxOccurs="unbounded"/></xs:sequence>
        </xs:complexType>
        <xs:element name="param">
          <xs:complexType><xs:attribute name="name" use="required"/><xs:attribute name="type" use="required"/></xs:complexType>
        </xs:element>
        <xs:element name="macro">
          <xs:complexType><xs:attribute name="name" use="required"/><xs:attribute name="value" use="required"/></xs:complexType>
        </xs:element>
        <xs:element name="children"><xs:complexType/></xs:element>
        <xs:element name="for"><xs:complexType mixed="true"><xs:complexContent><xs:extension base="layout-element">
          <xs:attribute name="each"/><xs:attribute name="in"/><xs:attribute name="index"/><xs:attribute name="key"/>
        </xs:extension></xs:complexContent></xs:complexType></xs:element>
        <xs:element name="if"><xs:complexType mixed="true"><xs:complexContent><xs:extension base="layout-element">
          <xs:attribute name="test"/>
        </xs:extension></xs:complexContent></xs:complexType></xs:element>
        <xs:element name="else" type="layout-element"/>
        """

    static func bytes(of catalog: Catalog) -> [UInt8] {
        var schema = CatalogSchema(lines: [preamble])
        for viewClass in catalog.classes { schema.add(viewClass) }
        schema.addChoices(named: "Bool", ["true", "false"])
        for (name, type) in schema.enums.sorted(by: { $0.key < $1.key }) { schema.addChoices(named: name, type.cases) }
        return Array((schema.lines.joined(separator: "\n") + "\n</xs:schema>\n").utf8)
    }

    // Names of classes, properties and enums are identifiers, so they need no escaping.
    private mutating func add(_ viewClass: ViewClass) {
        let inherited = viewClass.superclass.map { attributes(of: $0) } ?? [:]
        lines += [
            #"<xs:element name="\#(viewClass.name)" type="\#(viewClass.name)"/>"#,
            #"<xs:complexType name="\#(viewClass.name)" mixed="true"><xs:complexContent>"#,
            #"<xs:extension base="\#(viewClass.superclass?.name ?? "layout-element")">"#,
        ]
        for (name, type) in attributes(of: viewClass).filter({ inherited[$0.key] == nil }).sorted(by: {
            $0.key < $1.key
        }) {
            if let choices = type.choices { enums[choices.name] = choices }
            let schemaType = type == .boolean || type.choices != nil ? "\(type.name)-value" : "xs:string"
            lines.append(#"  <xs:attribute name="\#(name)" type="\#(schemaType)"/>"#)
        }
        lines.append("</xs:extension></xs:complexContent></xs:complexType>")
    }

    private mutating func attributes(of viewClass: ViewClass) -> [String: ValueType] {
        let attributes = attributesByClass[viewClass.name] ?? viewClass.attributes
        attributesByClass[viewClass.name] = attributes
        return attributes
    }

    private mutating func addChoices(named name: String, _ cases: [String]) {
        lines.append(#"<xs:simpleType name="\#(name)-value"><xs:union memberTypes="xs:string">"#)
        lines.append(#"<xs:simpleType><xs:restriction base="xs:string">"#)
        lines += cases.map { #"  <xs:enumeration value="\#($0.escapedForMarkup)"/>"# }
        lines.append("</xs:restriction></xs:simpleType></xs:union></xs:simpleType>")
    }
}
