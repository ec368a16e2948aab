#if canImport(UIKit)
    import UIKit

    extension Mark {
        @MainActor func view(loadingImagesWith load: (ImageSource, UIImageView) -> Void) -> UIView {
            switch self {
            case .box(let rect, let radius, let colors):
                let view: UIView = UIView(frame: CGRect(rect))
                (view.backgroundColor, view.layer.cornerRadius) = (colors.count == 1 ? UIColor(colors[0]) : nil, radius)
                guard colors.count > 1 else { return view }
                let gradient: CAGradientLayer = CAGradientLayer()
                (gradient.frame, gradient.cornerRadius) = (view.bounds, radius)
                gradient.colors = colors.map { UIColor($0).cgColor }
                view.layer.insertSublayer(gradient, at: 0)
                return view
            case .outline(let rect, let radius, let color, let width):
                let view: UIView = UIView(frame: CGRect(rect).insetBy(dx: -width / 2, dy: -width / 2))
                view.layer.cornerRadius = radius > 0 ? radius + width / 2 : 0
                (view.layer.borderColor, view.layer.borderWidth) = (UIColor(color).cgColor, width)
                return view
            case .line(let rect, let color, let width):
                let view: UIView = UIView(
                    frame: CGRect(x: 0, y: 0, width: hypot(rect.width, rect.height), height: width))
                view.center = CGPoint(x: rect.x + rect.width / 2, y: rect.y + rect.height / 2)
                view.transform = CGAffineTransform.identity.rotated(by: atan2(rect.height, rect.width))
                view.backgroundColor = UIColor(color)
                return view
            case .text(let rect, let text, let font, let color):
                let (label, face): (UILabel, UIFont) = (UILabel(), font.face)
                (label.text, label.font, label.textColor) = (text, face, UIColor(color))
                label.adjustsFontSizeToFitWidth = true
                label.frame = CGRect(
                    x: rect.x, y: rect.y - face.ascender, width: rect.width.rounded(.up), height: face.lineHeight)
                return label
            case .image(let rect, let source, let mode, _):
                let view: UIImageView = UIImageView(frame: CGRect(rect))
                let modes: [String: UIView.ContentMode] = [
                    "scaleToFill": .scaleToFill, "scaleAspectFit": .scaleAspectFit, "scaleAspectFill": .scaleAspectFill,
                ]
                view.contentMode = modes[mode] ?? .center
                load(source, view)
                return view
            case .unknown: return UIView()
            }
        }
    }

    extension Font {
        fileprivate var face: UIFont {
            let weights: [String: UIFont.Weight] = [
                "ultraLight": .ultraLight, "thin": .thin, "light": .light, "medium": .medium, "semibold": .semibold,
                "bold": .bold, "heavy": .heavy, "black": .black,
            ]
            let stated: UIFont.Weight = weights[weight] ?? .regular
            let upright: UIFontDescriptor =
                family == "System"
                ? UIFont.systemFont(ofSize: size, weight: stated).fontDescriptor
                : UIFontDescriptor(fontAttributes: [
                    .family: family, .traits: [UIFontDescriptor.TraitKey.weight: stated],
                ])
            let slanted: UIFontDescriptor? =
                italic ? upright.withSymbolicTraits(upright.symbolicTraits.union(.traitItalic)) : nil
            return UIFont(descriptor: slanted ?? upright, size: size)
        }
    }

    extension UIColor {
        convenience init(_ color: Color) {
            self.init(red: color.red, green: color.green, blue: color.blue, alpha: color.alpha)
        }
    }

    extension CGRect {
        init(_ rect: Rect) { self.init(x: rect.x, y: rect.y, width: rect.width, height: rect.height) }
    }
#endif
