/// The font families that iOS ships.
package enum FontFamilies {
    package static let names: [String] = [
        "Academy Engraved LET", "Al Nile", "American Typewriter", "Apple Color Emoji", "Apple SD Gothic Neo",
        "Apple Symbols", "Arial", "Arial Hebrew", "Arial Rounded MT Bold", "Avenir", "Avenir Next",
        "Avenir Next Condensed", "Bangla Sangam MN", "Baskerville", "Bodoni 72", "Bodoni 72 Oldstyle",
        "Bodoni 72 Smallcaps", "Bodoni Ornaments", "Bradley Hand", "Chalkboard SE", "Chalkduster", "Charter", "Cochin",
        "Copperplate", "Courier", "Courier New", "DIN Alternate", "DIN Condensed", "Damascus", "Devanagari Sangam MN",
        "Didot", "Euphemia UCAS", "Farah", "Futura", "Galvji", "Geeza Pro", "Georgia", "Gill Sans",
        "Grantha Sangam MN", "Gujarati Sangam MN", "Gurmukhi MN", "Heiti SC", "Heiti TC", "Helvetica", "Helvetica Neue",
        "Hiragino Maru Gothic ProN", "Hiragino Mincho ProN", "Hiragino Sans", "Hoefler Text", "Impact", "Kailasa",
        "Kannada Sangam MN", "Kefa", "Khmer Sangam MN", "Kohinoor Bangla", "Kohinoor Devanagari", "Kohinoor Gujarati",
        "Kohinoor Telugu", "Lao Sangam MN", "Malayalam Sangam MN", "Marker Felt", "Menlo", "Mishafi", "Mukta Mahee",
        "Myanmar Sangam MN", "Noteworthy", "Noto Nastaliq Urdu", "Noto Sans Kannada", "Noto Sans Myanmar",
        "Noto Sans Oriya", "Optima", "Oriya Sangam MN", "Palatino", "Papyrus", "Party LET", "PingFang HK",
        "PingFang SC", "PingFang TC", "Rockwell", "Savoye LET", "Sinhala Sangam MN", "Snell Roundhand", "Symbol",
        "Tamil Sangam MN", "Telugu Sangam MN", "Thonburi", "Times", "Times New Roman", "Trebuchet MS", "Verdana",
        "Zapf Dingbats", "Zapfino",
    ]

    /// Families by their names in lower case without spaces, which is also how most PostScript names start.
    private static let families = Dictionary(names.map { ($0.lowercased().filter { $0 != " " }, $0) }) { $1 }
        .merging([
            "arialmt": "Arial", "timesnewromanps": "Times New Roman", "timesnewromanpsmt": "Times New Roman",
            "couriernewps": "Courier New", "couriernewpsmt": "Courier New", ".sfuitext": Font.systemFamily,
            ".sfuidisplay": Font.systemFamily, ".sfui": Font.systemFamily, ".applesystemuifont": Font.systemFamily,
        ]) { $1 }

    /// What the words after a PostScript name's dash say of its weight. A longer word stands before any that it holds.
    private static let styleWeights: [(word: String, weight: Font.Weight)] = [
        ("ultralight", .ultraLight), ("semibold", .semibold), ("demibold", .semibold), ("extrabold", .heavy),
        ("ultrabold", .heavy), ("thin", .thin), ("light", .light), ("medium", .medium), ("bold", .bold),
        ("heavy", .heavy), ("black", .black),
    ]

    /// The family or PostScript face of that name, without a size.
    package static func face(named name: String) -> Font? {
        let pieces = name.lowercased().split(separator: "-", maxSplits: 1)
        guard let family = pieces.first.flatMap({ families[String($0)] }) else { return nil }
        var face = Font(family: family, size: 0)
        guard pieces.count == 2 else { return face }
        let style = pieces[1]
        face.weight = styleWeights.first(where: { style.contains($0.word) })?.weight ?? .regular
        face.isItalic = style.contains("italic") || style.contains("oblique")
        if style.contains("condensed") { face.width = .condensed }
        return face
    }
}
