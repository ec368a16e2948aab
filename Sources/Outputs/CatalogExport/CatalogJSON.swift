import Documents
import Expressions
import Templates

/// The catalogue as JSON. A class lists what it declares, and names the classes that it takes the rest from.
struct CatalogJSON {
    let catalog: Catalog

    var bytes: [UInt8] {
        let classes = catalog.classes
        let declaredTypes = classes.flatMap(\.declaration.properties.values).map(\.type)
        let types = declaredTypes + catalog.typeNames.compactMap(catalog.type(named:))
        var writer = JSONWriter()
        writer.value([
            "version": 1,
            "layoutAttributes": list(FrameAttribute.allCases.map(\.name)),
            "classes": table(classes, by: \.name, describe),
            "objects": .object(catalog.objects.mapValues { .object(fields(of: $0)) }),
            "enums": table(types, by: \.name) { if case .enumeration(let type) = $0 { list(type.cases) } else { nil } },
            "optionSets": table(types, by: \.name) {
                if case .options(let type) = $0 { list(type.cases) } else { nil }
            },
            "structures": table(types, by: \.name, members),
            "constants": list(catalog.constantNames),
            "functions": table(Catalog.functions, by: \.name) { describe(arity: $0.arity) },
            "colors": table(Array(Color.fixed.keys) + catalog.systemColorNames, by: \.self, color),
            "textStyles": table(catalog.textStyleNames, by: \.self, textStyle),
            "textSizes": list(TextSize.allCases.map(\.rawValue)),
            "devices": table(catalog.deviceNames.compactMap(catalog.device(named:)), by: \.name, describe),
        ])
        return writer.bytes
    }

    private func describe(_ viewClass: ViewClass) -> JSONValue {
        var fields = fields(of: viewClass.declaration)
        let size = ["width": viewClass.intrinsicWidth, "height": viewClass.intrinsicHeight].compactMapValues(\.self)
        fields["extends"] = viewClass.superclass.map { .string($0.name) }
        fields["controller"] = .boolean(viewClass.isController)
        fields["body"] = viewClass.bodyProperty.map(JSONValue.string)
        fields["intrinsicSize"] = size.isEmpty ? nil : numbers(size)
        return .object(fields)
    }

    private func fields(of declaration: ClassDeclaration) -> [String: JSONValue] {
        [
            "extends": declaration.superclassName.map(JSONValue.string),
            "adopts": declaration.adopted.isEmpty ? nil : list(declaration.adopted),
            "parts": .object(declaration.partClassNames.mapValues(JSONValue.string)),
            "properties": .object(declaration.properties.mapValues(describe)),
        ].compactMapValues(\.self)
    }

    private func describe(_ property: Property) -> JSONValue {
        [
            "type": .string(property.type.name), "readOnly": .boolean(property.isReadOnly),
            "default": property.defaultColorName.map(JSONValue.string) ?? property.defaultValue.json,
        ]
    }

    private func members(of type: ValueType) -> JSONValue? {
        guard case .structure(let structure) = type else { return nil }
        return list(structure.fields.map(\.name) + structure.derivedMembers.keys.sorted())
    }

    private func describe(arity: ClosedRange<Int>) -> JSONValue {
        [
            "minimumArguments": .number(Double(arity.lowerBound)),
            "maximumArguments": arity.upperBound == .max ? .null : .number(Double(arity.upperBound)),
        ]
    }

    private func color(named name: String) -> JSONValue? {
        guard let color = Color.fixed[name].map({ AdaptiveColor(light: $0) }) ?? catalog.systemColor(named: name) else {
            return nil
        }
        return table(Appearance.allCases, by: \.rawValue) { .string(color.color(in: $0).hex) }
    }

    private func textStyle(named name: String) -> JSONValue {
        table(TextSize.allCases, by: \.rawValue) { size in
            guard let font = catalog.textStyle(named: name, at: size) else { return nil }
            let leading = font.leading.map(JSONValue.number) ?? .null
            return ["size": .number(font.size), "weight": .string(font.weight.rawValue), "leading": leading]
        }
    }

    private func describe(_ device: Device) -> JSONValue {
        [
            "idiom": .string(device.idiom.rawValue), "scale": .number(device.scale),
            "width": .number(device.size.width), "height": .number(device.size.height),
            "portrait": describe(device.traits(in: .portrait)), "landscape": describe(device.traits(in: .landscape)),
        ]
    }

    private func describe(_ traits: Device.Traits) -> JSONValue {
        let area = traits.safeArea
        return [
            "safeArea": numbers(["top": area.top, "left": area.left, "bottom": area.bottom, "right": area.right]),
            "horizontalSizeClass": .string(traits.horizontalSizeClass.rawValue),
            "verticalSizeClass": .string(traits.verticalSizeClass.rawValue),
        ]
    }

    private func list(_ names: [String]) -> JSONValue { .array(names.map(JSONValue.string)) }
    private func numbers(_ figures: [String: Double]) -> JSONValue { .object(figures.mapValues(JSONValue.number)) }

    private func table<Item>(_ items: [Item], by key: (Item) -> String, _ value: (Item) -> JSONValue?) -> JSONValue {
        .object(Dictionary(items.compactMap { item in value(item).map { (key(item), $0) } }) { $1 })
    }
}
