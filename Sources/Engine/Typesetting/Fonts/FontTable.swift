import FoundationEssentials
import SystemFontData

/// A table of font measurements that is embedded in the binary.
enum FontTable: CaseIterable {
    /// The system font's ASCII, as UIKit measured it.
    case measured
    /// The rest of the system font, fitted to frames that UIKit computed.
    case fitted
    /// The scripts that iOS sets in other fonts.
    case scripts

    var bytes: UnsafeRawBufferPointer {
        var count = 0
        let start =
            switch self {
            case .measured: fw_measured_font_json(&count)
            case .fitted: fw_fitted_font_json(&count)
            case .scripts: fw_scripts_json(&count)
            }
        return UnsafeRawBufferPointer(start: start, count: count)
    }

    /// The tables are fixed at build time, and the tests of widths fail if one does not decode.
    func decoded<Contents: Decodable>() -> Contents? {
        try? JSONDecoder().decode(Contents.self, from: Data(bytes))
    }
}
