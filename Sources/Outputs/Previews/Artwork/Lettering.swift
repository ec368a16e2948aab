import CCairo
import CFontconfig
import CLinux
import CRendering
import Expressions
import Glibc
import Locking

/// Shapes and draws lines of text with Pango, in the machine's fonts and some of an app's.
package final class Lettering: @unchecked Sendable {
    /// Every line is shaped at this size and then scaled, so that Pango looks for each font only once.
    private static let shapingSize: Double = 64
    /// Each file holds a descriptor for as long as the lettering lives.
    private static let mostFiles: Int = 128
    private static let fileCount: Locked<Int> = Locked(0)

    private let pango: OpaquePointer
    private let descriptors: [Int32]
    private let lock: Locked<Void> = Locked(())

    /// `nil` if Pango is not installed.
    package init?(fontFiles: [[UInt8]], directories: [String]) {
        guard let configuration = FcInitLoadConfigAndFonts() else { return nil }
        defer { FcConfigDestroy(configuration) }
        let descriptors: [Int32] = fontFiles.prefix(Self.mostFiles).compactMap(MemoryFile.descriptor)
        for descriptor in descriptors { FcConfigAppFontAddFile(configuration, Self.unusedPath(to: descriptor)) }
        for directory in directories { FcConfigAppFontAddDir(configuration, directory) }
        // Hinted advances would differ between measuring a line and drawing it scaled.
        let options: OpaquePointer? = cairo_font_options_create()
        defer { cairo_font_options_destroy(options) }
        cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF)
        cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE)
        cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY)
        guard let pango = fw_lettering_create(UnsafeMutableRawPointer(configuration), UnsafeRawPointer(options)) else {
            for descriptor in descriptors { close(descriptor) }
            return nil
        }
        self.pango = pango
        self.descriptors = descriptors
    }

    deinit {
        fw_lettering_destroy(pango)
        for descriptor in descriptors { close(descriptor) }
    }

    /// Cairo remembers fonts by their paths, and a descriptor's number comes round again with another project's font.
    /// So each path spells a serial number in steps that lead nowhere: `/.` for a 1, and `/` for a 0.
    private static func unusedPath(to descriptor: Int32) -> String {
        let serial: Int = fileCount.withLock { count in
            count += 1
            return count
        }
        return "/proc/self/fd" + String(serial, radix: 2).map { $0 == "1" ? "/." : "/" }.joined() + "/\(descriptor)"
    }

    /// Draws a line in the context's colour, from its origin along the baseline, fitted to the engine's width.
    func draw(_ words: Picture.Words, locale: String, in context: OpaquePointer?) {
        let scalars: [Unicode.Scalar] = words.text.unicodeScalars.prefix(2000).filter {
            $0.value >= 0x20 && !$0.properties.isNoncharacterCodePoint
        }
        guard !scalars.isEmpty else { return }
        // Pango takes a line's direction from its first strong character.
        let text: String = (words.isRightToLeft ? "\u{200F}" : "\u{200E}") + String(String.UnicodeScalarView(scalars))
        let standIn: String =
            ["monospace": "Liberation Mono", "serif": "Liberation Serif"][words.font.genericFamily]
            ?? (["Helvetica", "Arial"].contains(words.font.family) ? "Liberation Sans" : "Inter")
        let han: (family: String, language: String) = Self.hanStyle(in: locale)
        let families: [String] =
            [words.appFamily, standIn, "Noto Sans"].compactMap(\.self) + Self.scripts + [han.family]
        lock.withLock { _ in
            let width: Double = fw_lettering_shape(
                pango, text, families.joined(separator: ","), Self.shapingSize, Int32(words.font.numericWeight),
                words.font.isItalic, han.language)
            guard width > 0 else { return }
            let scale: Double = words.font.size / Self.shapingSize
            cairo_scale(context, scale * min(max(words.width / (width * scale), 0.25), 2), scale)
            cairo_move_to(context, 0, -fw_lettering_ascent(pango))
            fw_lettering_show(pango, UnsafeMutableRawPointer(context))
            cairo_new_path(context)
        }
    }

    /// Where Noto has several styles for a script, these are the nearest to those of iOS.
    private static let scripts: [String] = ["Noto Sans Arabic", "Noto Sans Hebrew", "Noto Sans Thai"]

    /// Chinese, Japanese and Korean share characters, and each writes them in its own way.
    private static func hanStyle(in locale: String) -> (family: String, language: String) {
        let parts: [Substring] = locale.lowercased().split { $0 == "-" || $0 == "_" }
        if parts.first == "ja" { return ("Noto Sans CJK JP", "ja") }
        if parts.first == "ko" { return ("Noto Sans CJK KR", "ko") }
        guard parts.first == "zh" else { return ("Noto Sans CJK SC", "en") }
        let isTraditional: Bool = !parts.contains("hans") && parts.contains { ["hant", "tw", "hk", "mo"].contains($0) }
        return isTraditional ? ("Noto Sans CJK TC", "zh-tw") : ("Noto Sans CJK SC", "zh-cn")
    }
}
