import AppEvaluation
import Expressions
import Templates

/// An image that code names. Its size is the project's to tell, unless it is one of the system's symbols.
package struct NamedImage: Hashable {
    package let name: String
    package var symbol: Image.Symbol?
}

/// `UIImage`, as far as it decides a size.
struct ImageVocabulary: Vocabulary {
    /// The methods that give an image of the same size.
    private static let recolorings: [String] = [
        "withRendering", "withTint", "imageWithRendering", "imageWithTint", "imageFlipped",
    ]

    func result(of call: Call, in evaluation: Evaluation) -> AppValue? {
        if let image = call.receiver.payload(NamedImage.self) {
            if Self.recolorings.contains(where: call.name.hasPrefix) { return call.receiver }
            guard call.name.hasSuffix("Configuration"), image.symbol != nil else { return nil }
            return value(
                of: NamedImage(name: image.name, symbol: image.symbol?.applying(symbol(call[0]))), in: evaluation)
        }
        if let configuration = configuration(madeBy: call) {
            return .foreign(configuration, evaluation.index.external("SymbolConfiguration"))
        }
        guard call.typeName == "UIImage", let argument = call.arguments.first else { return nil }
        let spelling = (call.name + (argument.label ?? "")).lowercased()
        guard spelling.contains("name") || spelling.contains("resource") else { return nil }
        return argument.value.mapOptions { option in
            guard let name = option.literal ?? option.constantName else {
                return .unknown(Unknown(type: evaluation.index.external("UIImage")))
            }
            return value(
                of: NamedImage(name: name, symbol: spelling.contains("system") ? symbol(call[1]) : nil), in: evaluation)
        }
    }

    private func symbol(_ configuration: AppValue?) -> Image.Symbol {
        if case .implicit("init", let arguments?)? = configuration { return symbol(arguments, firstLabel: "") }
        return configuration?.payload() ?? Image.Symbol()
    }

    private func configuration(madeBy call: Call) -> Image.Symbol? {
        if let base = call.receiver.payload(Image.Symbol.self), call.name.lowercased().contains("applying") {
            return base.applying(symbol(call[0]))
        }
        guard call.typeName?.hasSuffix("SymbolConfiguration") == true || call.name == "SymbolConfiguration" else {
            return nil
        }
        // Objective-C has the first label in the name, as in `configurationWithScale:`.
        return symbol(call.arguments, firstLabel: String(call.name.trimmingPrefix("configurationWith")))
    }

    private func symbol(_ arguments: [CallArgument], firstLabel: String) -> Image.Symbol {
        var symbol: Image.Symbol = Image.Symbol()
        for argument in arguments {
            let value: AppValue = argument.value
            switch (argument.label ?? firstLabel).lowercased() {
            case "pointsize": symbol.pointSize = value.number.flatMap { (1...1000).contains($0) ? $0 : nil }
            case "font": symbol.pointSize = value.payload(Font.self).map { min(max($0.size, 1), 1000) }
            case "textstyle": symbol.textStyle = value.caseName(among: Catalog.standard.textStyleNames)
            case "scale":
                symbol.scale = value.caseName(among: ["small", "medium", "large"]).flatMap(Image.Symbol.Scale.init)
            case "weight":
                symbol.weight = value.caseName(among: Font.Weight.allCases.map(\.rawValue)).flatMap(Font.Weight.init)
            default: break
            }
        }
        return symbol
    }

    private func value(of image: NamedImage, in evaluation: Evaluation) -> AppValue {
        .foreign(image, evaluation.index.external("UIImage"))
    }
}

extension Image.Symbol {
    /// This configuration, with what another one states in place of its own.
    package func applying(_ other: Image.Symbol) -> Image.Symbol {
        var merged: Image.Symbol = self
        if other.pointSize != nil || other.textStyle != nil {
            (merged.pointSize, merged.textStyle) = (other.pointSize, other.textStyle)
        }
        (merged.scale, merged.weight) = (other.scale ?? scale, other.weight ?? weight)
        return merged
    }
}
