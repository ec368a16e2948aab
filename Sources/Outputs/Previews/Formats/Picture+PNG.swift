import CCairo
import Expressions
import SourceText

extension Picture {
    /// The longest side that Cairo draws.
    private static var longestSide: Double { 32767 }

    /// - Parameter locale: Chooses among the styles of Chinese characters.
    /// - Throws: If the picture has more pixels than the budget's limits allow, or takes too long to draw.
    package func png(lettering: Lettering, locale: String, budget: Budget) throws(Diagnostic) -> [UInt8] {
        let (width, height) = (max((size.width * scale).rounded(), 1), max((size.height * scale).rounded(), 1))
        guard width * height <= Double(budget.limits.pixels), max(width, height) <= Self.longestSide else {
            let limit = "\(budget.limits.pixels) pixels, and \(Self.longestSide.text) on a side"
            throw .limitExceeded("the picture would be \(width.text) by \(height.text) pixels", limit: limit, at: nil)
        }
        let surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, Int32(width), Int32(height))
        defer { cairo_surface_destroy(surface) }
        var canvas = Canvas(context: cairo_create(surface), lettering: lettering, locale: locale)
        defer { cairo_destroy(canvas.context) }
        cairo_scale(canvas.context, scale, scale)
        cairo_set_line_cap(canvas.context, CAIRO_LINE_CAP_ROUND)
        for mark in marks {
            // One mark may cover every pixel, so the clock is looked at for each.
            try budget.spend(steps: 4096)
            canvas.draw(mark)
        }

        let status: cairo_status_t = cairo_status(canvas.context)
        guard status == CAIRO_STATUS_SUCCESS, let bytes = PNGFile.bytes(of: surface) else {
            let fault: cairo_status_t = status == CAIRO_STATUS_SUCCESS ? CAIRO_STATUS_NO_MEMORY : status
            throw .error(
                .undrawable, "the picture cannot be drawn: \(String(cString: cairo_status_to_string(fault)))", at: nil)
        }
        return bytes
    }
}

private struct Canvas {
    /// Cairo's coordinates are fixed point, and wrap past some millions.
    private static var farthest: Double { 100_000 }

    let context: OpaquePointer?
    /// Groups fade each mark on its own: a surface for each group could take the picture's memory many times over.
    private var alphas: [Double] = [1]

    private let lettering: Lettering
    private let locale: String

    init(context: OpaquePointer?, lettering: Lettering, locale: String) {
        self.context = context
        self.lettering = lettering
        self.locale = locale
    }

    mutating func draw(_ mark: Picture.Mark) {
        switch mark {
        case .box(let rect, let radius, .color(let color)):
            trace(rect, radius: radius)
            use(color)
            cairo_fill(context)
        case .box(let rect, let radius, .gradient(let colors)):
            trace(rect, radius: radius)
            let pattern = cairo_pattern_create_linear(0, rect.y, 0, rect.y + rect.height)
            defer { cairo_pattern_destroy(pattern) }
            for (index, color) in colors.enumerated() {
                cairo_pattern_add_color_stop_rgba(
                    pattern, Double(index) / Double(max(colors.count - 1, 1)), Double(color.red), Double(color.green),
                    Double(color.blue), Double(color.alpha) * (alphas.last ?? 1))
            }
            cairo_set_source(context, pattern)
            cairo_fill(context)
        case .outline(let rect, let radius, let color, let width):
            trace(rect, radius: radius)
            stroke(color, width: width)
        case .line(let from, let to, let color, let width):
            cairo_move_to(context, near(from.x), near(from.y))
            cairo_line_to(context, near(to.x), near(to.y))
            stroke(color, width: width)
        case .words(let words): draw(words)
        case .image(let shown): for mark in shown.standIn { draw(mark) }
        case .bitmap(let bitmap, let rect, let tint): draw(bitmap, in: rect, tint: tint)
        case .transform(let transform):
            cairo_save(context)
            alphas.append(alphas.last ?? 1)
            apply(transform)
        case .begin(let clip, let radius, let alpha):
            cairo_save(context)
            alphas.append(alpha * (alphas.last ?? 1))
            guard let clip else { return }
            trace(clip, radius: radius)
            cairo_clip(context)
        case .end:
            cairo_restore(context)
            alphas.removeLast()
        }
    }

    private func draw(_ words: Picture.Words) {
        guard (0.5...1000).contains(words.font.size), words.width > 0 else { return }
        cairo_save(context)
        defer { cairo_restore(context) }
        cairo_translate(context, near(words.x), near(words.baseline))
        use(words.color)
        lettering.draw(words, locale: locale, in: context)
    }

    private func draw(_ bitmap: Bitmap, in rect: Rect, tint: Color?) {
        let surface: OpaquePointer? = PNGFile.surface(of: bitmap.png)
        defer { cairo_surface_destroy(surface) }
        guard cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS, max(abs(rect.x), abs(rect.y)) < Self.farthest
        else { return }
        cairo_save(context)
        defer { cairo_restore(context) }
        trace(rect, radius: 0)
        cairo_clip(context)
        cairo_translate(context, rect.x, rect.y)
        cairo_scale(
            context, rect.width / Double(cairo_image_surface_get_width(surface)),
            rect.height / Double(cairo_image_surface_get_height(surface)))
        let pattern: OpaquePointer? = cairo_pattern_create_for_surface(surface)
        defer { cairo_pattern_destroy(pattern) }
        // Otherwise an enlarged image fades out at its edges.
        cairo_pattern_set_extend(pattern, CAIRO_EXTEND_PAD)
        if let tint {
            use(tint)
            cairo_mask(context, pattern)
        } else {
            cairo_set_source(context, pattern)
            cairo_paint_with_alpha(context, alphas.last ?? 1)
        }
    }

    /// Cairo gives up for good on a matrix that it cannot invert. A view that is scaled to nothing, or beyond any
    /// screen, is clipped away instead.
    private func apply(_ transform: Picture.Transform) {
        var own: cairo_matrix_t = cairo_matrix_t(
            xx: transform.a, yx: transform.b, xy: transform.c, yy: transform.d, x0: near(transform.x),
            y0: near(transform.y))
        var (outer, whole): (cairo_matrix_t, cairo_matrix_t) = (cairo_matrix_t(), cairo_matrix_t())
        cairo_get_matrix(context, &outer)
        cairo_matrix_multiply(&whole, &own, &outer)
        if abs(whole.xx * whole.yy - whole.xy * whole.yx) > 1e-4,
            [whole.xx, whole.xy, whole.yx, whole.yy].allSatisfy({ abs($0) < 30 })
        {
            return cairo_set_matrix(context, &whole)
        }
        cairo_rectangle(context, 0, 0, 0, 0)
        cairo_clip(context)
    }

    private func near(_ position: Double) -> Double {
        position.isNaN ? 0 : min(max(position, -Self.farthest), Self.farthest)
    }

    private func trace(_ rect: Rect, radius: Double) {
        let (left, top, right, bottom) = (
            near(rect.x), near(rect.y), near(rect.x + rect.width), near(rect.y + rect.height)
        )
        let radius = min(radius, (right - left) / 2, (bottom - top) / 2)
        guard radius > 0 else { return cairo_rectangle(context, left, top, max(right - left, 0), max(bottom - top, 0)) }
        let centers = [
            (right - radius, bottom - radius), (left + radius, bottom - radius), (left + radius, top + radius),
            (right - radius, top + radius),
        ]
        cairo_new_sub_path(context)
        for (quarter, center) in centers.enumerated() {
            cairo_arc(context, center.0, center.1, radius, Double(quarter) * .pi / 2, Double(quarter + 1) * .pi / 2)
        }
        cairo_close_path(context)
    }

    private func stroke(_ color: Color, width: Double) {
        use(color)
        cairo_set_line_width(context, near(width))
        cairo_stroke(context)
    }

    private func use(_ color: Color) {
        cairo_set_source_rgba(
            context, Double(color.red), Double(color.green), Double(color.blue),
            Double(color.alpha) * (alphas.last ?? 1))
    }
}
