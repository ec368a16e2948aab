import CCairo
import Expressions
import SourceText

extension Picture {
    /// The longest side that Cairo draws.
    private static var longestSide: Double { 32767 }

    /// - Throws: If the picture has more pixels than the budget's limits allow, or takes too long to draw.
    package func png(budget: Budget) throws(Diagnostic) -> [UInt8] {
        let (width, height) = (max((size.width * scale).rounded(), 1), max((size.height * scale).rounded(), 1))
        guard width * height <= Double(budget.limits.pixels), max(width, height) <= Self.longestSide else {
            let limit = "\(budget.limits.pixels) pixels, and \(Self.longestSide.text) on a side"
            throw .limitExceeded("the picture would be \(width.text) by \(height.text) pixels", limit: limit, at: nil)
        }
        let surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, Int32(width), Int32(height))
        defer { cairo_surface_destroy(surface) }
        var canvas = Canvas(context: cairo_create(surface))
        defer { cairo_destroy(canvas.context) }
        cairo_scale(canvas.context, scale, scale)
        // Hinted advances would differ between measuring a line and drawing it stretched.
        let options = cairo_font_options_create()
        defer { cairo_font_options_destroy(options) }
        cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF)
        cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE)
        cairo_set_font_options(canvas.context, options)
        for mark in marks {
            // One mark may cover every pixel, so the clock is looked at for each.
            try budget.spend(steps: 4096)
            canvas.draw(mark)
        }

        var bytes: [UInt8] = []
        let status = withUnsafeMutablePointer(to: &bytes) { target in
            cairo_surface_write_to_png_stream(
                surface,
                { target, data, count in
                    target?.assumingMemoryBound(to: [UInt8].self).pointee += UnsafeBufferPointer(
                        start: data, count: Int(count))
                    return CAIRO_STATUS_SUCCESS
                }, target)
        }
        let outcome = status == CAIRO_STATUS_SUCCESS ? cairo_status(canvas.context) : status
        guard outcome == CAIRO_STATUS_SUCCESS else {
            throw .error(
                .undrawable, "the picture cannot be drawn: \(String(cString: cairo_status_to_string(outcome)))",
                at: nil)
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

    init(context: OpaquePointer?) {
        self.context = context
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
        case .image(_, _, _, let standIn): for mark in standIn { draw(mark) }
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
        // Cairo takes text as C strings, and gives up for good on a character that is none.
        let text = String(
            String.UnicodeScalarView(
                words.text.unicodeScalars.prefix(2000).filter {
                    $0.value >= 0x20 && !$0.properties.isNoncharacterCodePoint
                }))
        guard (0.5...1000).contains(words.font.size), words.width > 0, !text.isEmpty else { return }
        let family = ["monospace": "Liberation Mono", "serif": "Liberation Serif"][words.font.genericFamily]
        cairo_select_font_face(
            context, family ?? "Liberation Sans",
            words.font.isItalic ? CAIRO_FONT_SLANT_ITALIC : CAIRO_FONT_SLANT_NORMAL,
            words.font.isBold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL)
        cairo_set_font_size(context, words.font.size)
        var extents = cairo_text_extents_t()
        cairo_text_extents(context, text, &extents)
        guard extents.x_advance > 0 else { return }
        // Outlines, since a font for each stretch would fill Cairo's cache.
        cairo_save(context)
        cairo_translate(context, near(words.x), near(words.baseline))
        cairo_scale(context, min(max(words.width / extents.x_advance, 0.25), 2), 1)
        cairo_move_to(context, 0, 0)
        cairo_text_path(context, text)
        cairo_restore(context)
        use(words.color)
        cairo_fill(context)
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
