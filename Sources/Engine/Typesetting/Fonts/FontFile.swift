import CFontconfig
import Expressions
import Glibc
import Locking

/// A face that fontconfig has described. It is opened when it is first used.
final class FontFile: Sendable {
    /// The face's family and traits.
    let font: Font
    /// The names of its family, the preferred one first.
    let families: [String]
    /// Its full and PostScript names.
    let names: [String]
    let path: String
    private let index: UInt32
    /// `nil` for a font of the machine's, which is read when it is first used.
    private let data: FontData?
    private let opened = Locked<Face??>(nil)

    /// Fontconfig is called from one thread at a time.
    private static let fontconfig = Locked(())

    private init?(pattern: OpaquePointer?, data: FontData?) {
        func strings(_ key: String) -> [String] {
            var values: [String] = []
            var value: UnsafeMutablePointer<FcChar8>?
            while FcPatternGetString(pattern, key, Int32(values.count), &value) == FcResultMatch, let value {
                values.append(String(cString: value))
            }
            return values
        }
        func integer(_ key: String) -> Int32? {
            var value: Int32 = 0
            return FcPatternGetInteger(pattern, key, 0, &value) == FcResultMatch ? value : nil
        }
        families = strings(FC_FAMILY)
        // A variable font as a whole has a range of weights. Its named instances are listed on their own.
        guard let family = families.first, let path = strings(FC_FILE).first, let weight = integer(FC_WEIGHT) else {
            return nil
        }
        let rank = (Int(FcWeightToOpenType(weight)) + 50) / 100 - 1
        var font = Font(
            family: family, weight: Font.Weight.allCases.last { $0.rank <= rank } ?? .ultraLight,
            isItalic: integer(FC_SLANT) ?? FC_SLANT_ROMAN != FC_SLANT_ROMAN)
        let width = integer(FC_WIDTH) ?? FC_WIDTH_NORMAL
        font.width = width < FC_WIDTH_NORMAL ? .condensed : width > FC_WIDTH_NORMAL ? .expanded : .standard
        self.font = font
        self.path = path
        self.data = data
        names = strings(FC_FULLNAME) + strings(FC_POSTSCRIPT_NAME)
        index = UInt32(clamping: integer(FC_INDEX) ?? 0)
    }

    /// `nil` if HarfBuzz finds no glyphs in it.
    func face() throws(FontShortage) -> Face? {
        try opened.withLock { opened throws(FontShortage) in
            if let known = opened { return known }
            let data = if let data { data } else { try FontData.reading(path) }
            let face = data.flatMap { Face(in: $0, index: index) }
            opened = .some(face)
            return face
        }
    }

    /// The faces in a file. The path need not last, since they are opened from the data.
    static func faces(at path: String, holding data: FontData) -> [FontFile] {
        fontconfig.withLock { _ in
            let (set, folders) = (FcFontSetCreate(), FcStrSetCreate())
            defer {
                FcFontSetDestroy(set)
                FcStrSetDestroy(folders)
            }
            FcFileScan(set, folders, nil, nil, path, FcTrue)
            return faces(of: set, data: data)
        }
    }

    /// The faces installed on this machine, in the order of their paths.
    static func installed() throws(FontShortage) -> [FontFile] {
        try fontconfig.withLock { _ throws(FontShortage) in
            try FontShortage.check()
            guard let configuration = FcInitLoadConfigAndFonts() else { throw FontShortage(code: ENOMEM) }
            defer { FcConfigDestroy(configuration) }
            try FontShortage.check()
            return faces(of: FcConfigGetFonts(configuration, FcSetSystem), data: nil).sorted { $0.path < $1.path }
        }
    }

    private static func faces(of set: UnsafeMutablePointer<FcFontSet>?, data: FontData?) -> [FontFile] {
        guard let set = set?.pointee else { return [] }
        return (0..<Int(set.nfont)).compactMap { FontFile(pattern: set.fonts[$0], data: data) }
    }
}

extension [FontFile] {
    /// The face nearest to a font: by width, then by slant, then by weight. A tie in weight goes away from medium.
    func nearest(to font: Font) -> FontFile? {
        func distance(_ file: FontFile) -> Int {
            let width = file.font.width == font.width ? 0 : file.font.width == .standard ? 1000 : 2000
            let heavier = file.font.weight.rank - font.weight.rank
            let tieBreak = (heavier > 0) == (font.weight.rank > Font.Weight.medium.rank) ? 0 : 1
            return width + (file.font.isItalic == font.isItalic ? 0 : 100) + 2 * abs(heavier) + tieBreak
        }
        return self.min { distance($0) < distance($1) }
    }
}
