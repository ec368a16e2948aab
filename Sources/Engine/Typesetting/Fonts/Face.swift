import CHarfBuzz

/// One face of a font file, opened with HarfBuzz. It is immutable, and so safe to share between threads.
final class Face: @unchecked Sendable {
    private let font: OpaquePointer?
    private let unitsPerEm: Double
    /// The metrics at a size of 1.
    let metrics: FontMetrics

    /// - Parameter index: The face's place in a collection and, in its upper half, a variable font's named instance.
    init?(in data: FontData, index: UInt32) {
        let face = withExtendedLifetime(data) { hb_face_create(data.blob, index & 0xFFFF) }
        defer { hb_face_destroy(face) }
        guard hb_face_get_glyph_count(face) > 0 else { return nil }
        let font = hb_font_create(face)
        if index >> 16 > 0 { hb_font_set_var_named_instance(font, (index >> 16) - 1) }
        hb_font_make_immutable(font)
        func metric(_ tag: hb_ot_metrics_tag_t) -> Double {
            var position: hb_position_t = 0
            hb_ot_metrics_get_position_with_fallback(font, tag, &position)
            return Double(position)
        }
        self.font = font
        unitsPerEm = Double(hb_face_get_upem(face))
        metrics = FontMetrics(
            ascender: metric(HB_OT_METRICS_TAG_HORIZONTAL_ASCENDER),
            descender: metric(HB_OT_METRICS_TAG_HORIZONTAL_DESCENDER), capHeight: metric(HB_OT_METRICS_TAG_CAP_HEIGHT)
        ).scaled(by: 1 / unitsPerEm)
    }

    deinit {
        hb_font_destroy(font)
    }

    func has(_ scalar: UInt32) -> Bool {
        var glyph: hb_codepoint_t = 0
        return hb_font_get_nominal_glyph(font, scalar, &glyph) != 0
    }

    /// Shapes text of one script, and reports each glyph's advance in ems, with the UTF-16 offset that it belongs to.
    func shape(_ range: Range<Int>, of units: [UInt16], report: (_ offset: Int, _ advance: Double) -> Void) {
        let buffer = hb_buffer_create()
        defer { hb_buffer_destroy(buffer) }
        hb_buffer_add_utf16(
            buffer, units, Int32(clamping: units.count), UInt32(clamping: range.lowerBound),
            Int32(clamping: range.count))
        // Left unset, the language would come from the machine's locale.
        hb_buffer_set_language(buffer, hb_language_from_string("en", -1))
        hb_buffer_guess_segment_properties(buffer)
        hb_shape(font, buffer, nil, 0)
        guard let glyphs = hb_buffer_get_glyph_infos(buffer, nil),
            let positions = hb_buffer_get_glyph_positions(buffer, nil)
        else { return }
        for index in 0..<Int(hb_buffer_get_length(buffer)) {
            report(Int(glyphs[index].cluster), Double(positions[index].x_advance) / unitsPerEm)
        }
    }

    /// A scalar's script; `nil` for spaces, digits and marks, which take that of their neighbours.
    static func script(of scalar: UInt32) -> hb_script_t? {
        let script = hb_unicode_script(hb_unicode_funcs_get_default(), scalar)
        return script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED ? nil : script
    }
}
