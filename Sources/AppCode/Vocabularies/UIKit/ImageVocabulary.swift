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
            return value(of: NamedImage(name: image.name, symbol: symbol(call[0])), in: evaluation)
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
        var symbol = Image.Symbol()
        guard let object = configuration?.object else { return symbol }
        symbol.pointSize = object["pointSize"].number.flatMap { (1...1000).contains($0) ? $0 : nil }
        symbol.scale = object["scale"].constantName.flatMap(Image.Symbol.Scale.init)
        symbol.weight = object["weight"].constantName.flatMap(Font.Weight.init)
        return symbol
    }

    private func value(of image: NamedImage, in evaluation: Evaluation) -> AppValue {
        .foreign(image, evaluation.index.external("UIImage"))
    }
}
