import Expressions
import SourceText

/// Measures text as iOS sets it. One typesetter serves every request, and remembers what it has shaped.
package final class Typesetter: Sendable {
    private let fonts: FontLibrary
    private let cache: ShapeCache

    /// - Parameter fontDirectories: Folders that hold an app's own fonts, at any depth.
    package init(fontDirectories: [String] = [], cacheBytes: Int = 32 << 20) {
        fonts = FontLibrary(directories: fontDirectories)
        cache = ShapeCache(capacity: cacheBytes)
    }

    /// A typesetter that also has some more fonts. The caller must tell its results from the other's.
    package init(_ other: Typesetter, adding appFonts: AppFonts, cacheBytes: Int) {
        fonts = other.fonts.adding(appFonts)
        cache = ShapeCache(capacity: cacheBytes)
    }

    /// Changes with the system font's tables, the app's fonts and the version of HarfBuzz.
    package var fingerprint: String { fonts.fingerprint }

    package func shape(_ text: String, font: Font) -> ShapedText {
        var hasher = Hasher()
        hasher.combine(text, font: font)
        let hash = hasher.finalize()
        if let known = cache.text(for: hash), known.isPlain,
            known.source.runs[0].style.font == font, known.source.runs[0].text.hasSameBytes(as: text)
        {
            return known
        }
        return remember(AttributedText(runs: [.init(text, style: .init(font: font))]), for: hash)
    }

    package func shape(_ text: AttributedText) -> ShapedText {
        var hasher = Hasher()
        for run in text.runs {
            hasher.combine(run.text, font: run.style.font)
            hasher.combine(run.style)
        }
        let hash = hasher.finalize()
        if let known = cache.text(for: hash),
            known.source.runs.elementsEqual(
                text.runs, by: { $0.style == $1.style && $0.text.hasSameBytes(as: $1.text) })
        {
            return known
        }
        return remember(text, for: hash)
    }

    package func metrics(of font: Font) -> FontMetrics {
        fonts.match(font).metrics.scaled(by: font.usableSize)
    }

    /// Whether the font is measured as the system font though it is another, or without its width trait.
    package func isApproximated(_ font: Font) -> Bool {
        fonts.match(font).isApproximated
    }

    /// The app's font of this family, full or PostScript name, in any letter case, at the standard size.
    package func appFont(named name: String) -> Font? {
        fonts.appFont(named: name)
    }

    private func remember(_ text: AttributedText, for hash: Int) -> ShapedText {
        let substitutions = FontShortage.substitutionCount
        let shaped = ShapedText(text, fonts: fonts)
        if FontShortage.substitutionCount == substitutions { cache.insert(shaped, for: hash) }
        return shaped
    }
}

// Strings are hashed and compared as bytes: `é` and `e` with an accent are equal in Swift, but their ranges differ.

extension Hasher {
    fileprivate mutating func combine(_ text: String, font: Font) {
        combine(bytesOf: text)
        if font.family != Font.systemFamily { combine(bytesOf: font.family) }
        let traits = font.weight.rank << 2 | (font.isItalic ? 2 : 0) | (font.width == .standard ? 1 : 0)
        combine(font.size.bitPattern ^ (font.leading ?? 0).bitPattern.byteSwapped ^ UInt64(traits) << 24)
    }

    private mutating func combine(bytesOf text: String) {
        var text = text
        text.withUTF8 { combine(bytes: UnsafeRawBufferPointer($0)) }
    }
}
