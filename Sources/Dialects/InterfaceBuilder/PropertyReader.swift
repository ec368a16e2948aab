import Documents
import Expressions
import SourceText
import Templates

/// A view's properties, in the order in which they were first set.
private struct PropertyList {
    private(set) var entries: [ViewDraft.Attribute] = []

    subscript(name: String) -> AttributeOrigin? {
        get { index(of: name).map { entries[$0].origin } }
        set {
            switch (index(of: name), newValue) {
            case (let index?, let origin?): entries[index] = ViewDraft.Attribute(name: name, origin: origin)
            case (let index?, nil): entries.remove(at: index)
            case (nil, let origin?):
                if entries.isEmpty { entries.reserveCapacity(8) }
                entries.append(ViewDraft.Attribute(name: name, origin: origin))
            case (nil, nil): break
            }
        }
    }

    private func index(of name: String) -> Int? {
        entries.indices.first { entries[$0].name.utf8.count == name.utf8.count && entries[$0].name == name }
    }
}

/// Turns the attributes and keyed children of a view's element into UIKit's properties.
final class PropertyReader {
    /// Interface Builder's names for properties, where they are not UIKit's with or without `is`.
    private static let propertyNames = [
        "horizontalHuggingPriority": "contentHuggingPriority.horizontal",
        "verticalHuggingPriority": "contentHuggingPriority.vertical",
        "horizontalCompressionResistancePriority": "contentCompressionResistancePriority.horizontal",
        "verticalCompressionResistancePriority": "contentCompressionResistancePriority.vertical",
        "clipsSubviews": "clipsToBounds", "adjustsFontSizeToFit": "adjustsFontSizeToFitWidth",
        "minValue": "minimumValue", "maxValue": "maximumValue", "fontDescription": "font", "buttonType": "type",
    ]

    static let caseNames = [
        "wordWrap": "byWordWrapping", "characterWrap": "byCharWrapping", "clip": "byClipping",
        "headTruncation": "byTruncatingHead", "middleTruncation": "byTruncatingMiddle",
        "tailTruncation": "byTruncatingTail", "IBUITableViewCellStyleDefault": "default",
        "IBUITableViewCellStyleSubtitle": "subtitle", "IBUITableViewCellStyleValue1": "value1",
        "IBUITableViewCellStyleValue2": "value2",
    ]

    /// What a view's element says that is not a property of it, though UIKit has one of that name.
    private static let structural: Set = [
        "frame", "translatesAutoresizingMaskIntoConstraints", "imageView", "textLabel", "detailTextLabel",
        "contentView",
        "tableHeaderView", "tableFooterView", "configuration", "collectionViewLayout", "autoresizingMask", "center",
    ]

    private let catalog: Catalog
    private let elements: ElementChecker
    private let values: PropertyValueReader
    private let names: SavedNames

    init(file: InterfaceFile, names: SavedNames, compilation: Compilation) {
        self.names = names
        catalog = compilation.catalog
        elements = ElementChecker(compilation: compilation)
        values = PropertyValueReader(file: file, compilation: compilation)
    }

    func attributes(of element: XMLTag, as viewClass: ViewClass, variations: Variations) throws(Diagnostic)
        -> [ViewDraft.Attribute]
    {
        var list = implied(by: element, as: viewClass)
        try read(element, of: element, as: viewClass, into: &list)
        if let standard = variations.standard { try read(standard, of: element, as: viewClass, into: &list) }
        for (condition, variation) in variations.conditional.suffix(32) {
            var changes = PropertyList()
            try read(variation, of: element, as: viewClass, into: &changes)
            for change in changes.entries {
                list[change.name] = .guarded([(condition, change.origin)], else: list[change.name])
            }
        }
        return list.entries
    }

    /// What Interface Builder means by leaving something out, where UIKit's default differs.
    private func implied(by element: XMLTag, as viewClass: ViewClass) -> PropertyList {
        var list = PropertyList()
        func set(_ name: String, _ value: Value) { list[name] = .value(value, from: element.position) }
        let (hugging, resistance) = (viewClass.hugging, viewClass.compressionResistance)
        if hugging.horizontal != 250 { set("contentHuggingPriority.horizontal", .number(250)) }
        if hugging.vertical != 250 { set("contentHuggingPriority.vertical", .number(250)) }
        if resistance.horizontal != 750 { set("contentCompressionResistancePriority.horizontal", .number(750)) }
        if resistance.vertical != 750 { set("contentCompressionResistancePriority.vertical", .number(750)) }
        // Xcode writes `natural` out, and leaves `left` unsaid. Attributed text has an alignment of its own.
        if [.label, .textField, .textView].contains(viewClass.kind), element.child(keyed: "attributedText") == nil {
            set("textAlignment", .string("left"))
        }
        // Xcode turns shrinking on by giving its limit, and writes `adjustsFontSizeToFit` only to turn it off.
        if viewClass.kind == .label || viewClass.kind == .textField,
            element["minimumScaleFactor"] != nil || element["minimumFontSize"] != nil
        {
            set("adjustsFontSizeToFitWidth", .boolean(true))
        }
        if element.name == "tableViewCellContentView" { set("preservesSuperviewLayoutMargins", .boolean(true)) }
        return list
    }

    /// - Parameter source: The view's element, or one of its variations.
    private func read(_ source: XMLTag, of view: XMLTag, as viewClass: ViewClass, into list: inout PropertyList)
        throws(Diagnostic)
    {
        try readMembers(of: source, prefix: "", of: view, as: viewClass, into: &list)
        if source["spacingType"]?.value == "standard" {
            // Between baselines the standard spacing follows the fonts, and leaves about half as much between frames.
            let isBetweenLines = view.isSet("baselineRelativeArrangement") && view["axis"]?.value == "vertical"
            let spacing = catalog.metrics.siblingSpacing / (isBetweenLines ? 2 : 1)
            list["spacing"] = .value(.number(spacing), from: source.position)
            if isBetweenLines { list["isBaselineRelativeArrangement"] = nil }
        }
        if viewClass.kind == .stackView, list["layoutMargins"] != nil || list["directionalLayoutMargins"] != nil {
            list["isLayoutMarginsRelativeArrangement"] = .value(.boolean(true), from: source.position)
        }
        if source.name == "activityIndicatorView", source["style"] == nil {
            list["style"] = .value(.string("whiteLarge"), from: source.position)
        }
        for child in source.children {
            let prefix: String
            switch child.name {
            case "state": prefix = child["key"]?.value ?? "normal"
            case "buttonConfiguration": prefix = "configuration."
            case "collectionViewFlowLayout": prefix = "collectionViewLayout."
            case "textInputTraits": prefix = ""
            case "subviews", "constraints": continue
            default:
                try readList(child, of: view, as: viewClass, into: &list)
                continue
            }
            try readMembers(of: child, prefix: prefix, of: view, as: viewClass, into: &list)
        }
        if viewClass.kind == .button, let configuration = source.child(keyed: "configuration") {
            // A configuration takes over from the older properties, though Xcode leaves them in the file.
            list["configuration"] = .value(
                .string(configuration["style"]?.value ?? "plain"), from: configuration.position)
            list["normalTitle"] = nil
            list["normalAttributedTitle"] = list["configuration.attributedTitle"]
            list["configuration.attributedTitle"] = nil
            if list["configuration.image"] != nil { list["normalImage"] = nil }
            if configuration.child(keyed: "titleFontDescription") == nil { list["titleLabel.font"] = nil }
        }
    }

    private func readMembers(
        of element: XMLTag, prefix: String, of view: XMLTag, as viewClass: ViewClass, into list: inout PropertyList
    ) throws(Diagnostic) {
        try elements.chargeSearch(of: view)
        func set(_ property: Property, _ value: Value, at position: SourcePosition) {
            if case .string(let text) = value, let key = TranslationKeys.key(for: property.name, of: view) {
                list[property.name] = .localized(key: key, text: text, from: position)
            } else {
                list[property.name] = .value(value, from: position)
            }
        }
        let properties: SavedNames.Properties = names.properties(of: viewClass, prefix: prefix)
        for attribute in element.attributes {
            guard let property = properties[attribute.name],
                let value = value(of: attribute, in: element, as: property.type, on: view)
            else { continue }
            set(property, value, at: attribute.position)
        }
        for child in element.children {
            try elements.chargeSearch(of: view)
            guard let key = child["key"], let property = properties[key.value] else {
                continue
            }
            if let color = values.namedColor(child, for: property) {
                list[property.name] = color
            } else if let value = values.value(of: child, as: property.type, on: view) {
                set(property, value, at: child.position)
            }
        }
    }

    /// Segments, actions and user-defined runtime attributes.
    private func readList(_ element: XMLTag, of view: XMLTag, as viewClass: ViewClass, into list: inout PropertyList)
        throws(Diagnostic)
    {
        if element.name == "segments", viewClass.property("items") != nil {
            list["items"] = segments(element, of: view)
        }
        for child in element.children {
            try elements.chargeSearch(of: view)
            if child.name == "action", let event = child["eventType"],
                viewClass.property(event.value)?.type == .selector
            {
                list[event.value] = child["selector"].map { .value(.string($0.value), from: $0.position) }
            }
            guard child.name == "userDefinedRuntimeAttribute", let path = child["keyPath"]?.value,
                let property = Self.property(path, prefix: "", of: viewClass)
            else { continue }
            let content = child.child(keyed: "value")
            if let color = content.flatMap({ values.namedColor($0, for: property) }) {
                list[property.name] = color
            } else if let value = child["value"].flatMap({ value(of: $0, in: child, as: property.type, on: view) })
                ?? content.flatMap({ values.value(of: $0, as: property.type, on: view) })
            {
                list[property.name] = .value(value, from: child.position)
            }
        }
    }

    private func segments(_ element: XMLTag, of view: XMLTag) -> AttributeOrigin {
        let items: [Formula.Step] = element.children.enumerated().map { index, segment in
            if let name = segment["image"]?.value {
                return .constant(values.image(named: name, in: segment, on: segment))
            }
            guard let title = segment["title"]?.value, let key = TranslationKeys.key(forSegment: index, of: view) else {
                return .constant(.string(segment["title"]?.value ?? ""))
            }
            return .localized(key, else: title)
        }
        return .formula(Formula(items + [.apply(.array, operandCount: items.count)]), from: element.position)
    }

    /// The property that a name in the file sets, if any.
    /// - Parameter prefix: The part of the view that it is said of, such as `configuration.`, or a button's state.
    static func property(_ name: String, prefix: String, of viewClass: ViewClass) -> Property? {
        guard !Self.structural.contains(name), FrameAttribute(name: name) == nil, name != "outlet" else { return nil }
        let own = Self.propertyNames[name] ?? name
        let capitalized = own.capitalizingFirst
        var names =
            prefix.isEmpty || prefix.hasSuffix(".")
            ? [prefix + own, "\(prefix)is\(capitalized)"] : [prefix + capitalized]
        if viewClass.kind == .button, ["font", "lineBreakMode", "titleFontDescription"].contains(own) {
            names = ["titleLabel.\(own == "lineBreakMode" ? own : "font")"]
        }
        if own == "subtitleFontDescription" { names = ["subtitleLabel.font"] }
        return names.lazy.compactMap(viewClass.property).first { !$0.isReadOnly }
    }

    private func value(of attribute: XMLAttribute, in element: XMLTag, as type: ValueType, on view: XMLTag) -> Value? {
        switch type {
        case .boolean: return .boolean(attribute.value == "YES")
        case .number: return elements.number(attribute.name, of: element).map(Value.number)
        case .string: return .string(attribute.value)
        case .image: return values.image(named: attribute.value, in: element, on: view)
        case .options(let options) where attribute.name == "imagePlacement":
            return options.cases.contains(attribute.value) ? .array([.string(attribute.value)]) : nil
        case .enumeration(let cases):
            let name = Self.caseNames[attribute.value] ?? attribute.value
            if cases.cases.contains(name) { return .string(name) }
            if let known = cases.cases.first(where: { $0.lowercased() == name.lowercased() }) { return .string(known) }
            guard ["axis", "alignment", "distribution", "borderStyle"].contains(attribute.name) else { return nil }
            elements.reportMalformed(attribute, expected: "one of \(cases.cases.joined(separator: ", "))")
            return nil
        default: return nil
        }
    }
}
