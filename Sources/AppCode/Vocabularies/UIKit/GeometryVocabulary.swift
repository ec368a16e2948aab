import AppEvaluation

/// Points, sizes, rectangles and insets. Each is an object whose cells are its fields; a rectangle's are `origin` and `size`.
struct GeometryVocabulary: Vocabulary {
    private static let fields: [String: [String]] = [
        "CGPoint": ["x", "y"], "CGSize": ["width", "height"], "CGRect": ["x", "y", "width", "height"],
        "UIEdgeInsets": ["top", "left", "bottom", "right"],
        "NSDirectionalEdgeInsets": ["top", "leading", "bottom", "trailing"],
    ]

    func member(_ name: String, of receiver: AppValue, in evaluation: Evaluation) -> AppValue? {
        if case .type(let type) = receiver, name == "zero" { return made(type.name, from: [], in: evaluation) }
        guard let rect = receiver.object, rect.type.name == "CGRect" else { return nil }
        return Geometry(evaluation).measure(name, of: rect)
    }

    func result(of call: Call, in evaluation: Evaluation) -> AppValue? {
        let geometry = Geometry(evaluation)
        if call.name == "init", let name = call.typeName, let fields = Self.fields[name] {
            if let origin = call["origin"], let size = call["size"] {
                let (origin, size) = (
                    geometry.fields(of: origin, ["x", "y"]), geometry.fields(of: size, ["width", "height"])
                )
                return geometry.rect(origin[0], origin[1], size[0], size[1])
            }
            guard call.arguments.allSatisfy({ fields.contains($0.label ?? "") }) else {
                return .unknown(Unknown(type: evaluation.index.external(name)))
            }
            return made(name, from: fields.map { call[$0] ?? .number(0) }, in: evaluation)
        }
        if call.isGlobal, call.name.hasSuffix("Make") {
            return made(String(call.name.dropLast(4)), from: call.unlabelled, in: evaluation)
        }
        if call.isGlobal, call.name.hasPrefix("CGRectGet"), let rect = call[0]?.object {
            let name = call.name.dropFirst("CGRectGet".count)
            return geometry.measure(name.prefix(1).lowercased() + name.dropFirst(), of: rect)
        }
        // C's functions take the rectangle first, and Swift's methods have it as their receiver.
        let (subject, arguments) =
            call.isGlobal ? (call[0], call.arguments.dropFirst()) : (call.receiver, call.arguments[...])
        guard let rect = subject?.object, rect.type.name == "CGRect" else { return nil }
        let (first, second) = (arguments.first?.value ?? .anything, arguments.last?.value ?? .anything)
        switch call.name {
        case "insetBy", "CGRectInset": return geometry.inset(rect, by: [second, first, second, first])
        case "inset", "UIEdgeInsetsInsetRect":
            return geometry.inset(rect, by: geometry.fields(of: first, ["top", "left", "bottom", "right"]))
        case "offsetBy", "CGRectOffset":
            let back = [second, first].map { evaluation.apply("-", .number(0), $0) }
            return geometry.inset(rect, by: [second, first] + back)
        case "CGRectIntegral": return subject
        default: return nil
        }
    }

    private func made(_ typeName: String, from values: [AppValue], in evaluation: Evaluation) -> AppValue? {
        guard let fields = Self.fields[typeName] else { return nil }
        let all = fields.indices.map { $0 < values.count ? values[$0] : .number(0) }.map {
            $0.amount.map(AppValue.number) ?? $0
        }
        let geometry = Geometry(evaluation)
        return typeName == "CGRect"
            ? geometry.rect(all[0], all[1], all[2], all[3]) : geometry.structure(typeName, Array(zip(fields, all)))
    }
}

/// Makes and takes apart the objects that stand for points, sizes, rectangles and insets.
package struct Geometry {
    private let evaluation: Evaluation

    package init(_ evaluation: Evaluation) { self.evaluation = evaluation }

    package func structure(_ typeName: String, _ fields: [(String, AppValue)]) -> AppValue {
        let object = evaluation.heap.makeObject(evaluation.index.external(typeName))
        for (name, value) in fields { _ = evaluation.heap.addCell(name, to: object, holding: value) }
        return .object(object)
    }

    package func rect(_ x: AppValue, _ y: AppValue, _ width: AppValue, _ height: AppValue) -> AppValue {
        structure(
            "CGRect",
            [
                ("origin", structure("CGPoint", [("x", x), ("y", y)])),
                ("size", structure("CGSize", [("width", width), ("height", height)])),
            ])
    }

    /// Some fields of a structure, which may be spelled `.zero`, `CGSizeZero` or `.init(…)`.
    package func fields(of value: AppValue, _ names: [String]) -> [AppValue] {
        names.map { name in
            value.mapOptions { option in
                if case .implicit("init", let arguments?) = option {
                    return arguments.first { $0.label == name }?.value ?? .anything
                }
                guard let field = option.object?[name] else { return option.amount == 0 ? .number(0) : .anything }
                return field.isUnset ? .anything : field.amount.map(AppValue.number) ?? field
            }
        }
    }

    /// A rectangle's x, y, width and height.
    package func sides(of rect: AppValue) -> [AppValue] {
        guard rect.amount != 0 else { return Array(repeating: .number(0), count: 4) }
        let parts = fields(of: rect, ["origin", "size"])
        return fields(of: parts[0], ["x", "y"]) + fields(of: parts[1], ["width", "height"])
    }

    fileprivate func measure(_ name: String, of rect: AppObject) -> AppValue? {
        let sides = sides(of: .object(rect))
        let (start, length) = name.hasSuffix("X") || name == "width" ? (sides[0], sides[2]) : (sides[1], sides[3])
        return switch name {
        case "width", "height": length
        case "minX", "minY": start
        case "midX", "midY": evaluation.apply("+", start, evaluation.apply("/", length, .number(2)))
        case "maxX", "maxY": evaluation.apply("+", start, length)
        case "integral", "standardized": .object(rect)
        default: nil
        }
    }

    /// - Parameter insets: Top, left, bottom and right.
    fileprivate func inset(_ rect: AppObject, by insets: [AppValue]) -> AppValue {
        let sides = sides(of: .object(rect))
        func shrunk(_ length: AppValue, _ first: AppValue, _ second: AppValue) -> AppValue {
            evaluation.apply("-", length, evaluation.apply("+", first, second))
        }
        return self.rect(
            evaluation.apply("+", sides[0], insets[1]), evaluation.apply("+", sides[1], insets[0]),
            shrunk(sides[2], insets[1], insets[3]), shrunk(sides[3], insets[0], insets[2]))
    }
}
