import Locking
import Resources
import SourceText

/// One file of localized strings. It is parsed when it is first needed, and only once.
final class StringsDocument: Sendable {
    let name: String
    /// That of its `.lproj` folder, which may be `Base`; `nil` for a file that serves every locale.
    let folderLocale: String?
    let hash: ContentHash
    let byteCount: Int

    private enum State {
        case unread([UInt8])
        case read(Result<StringsResource, Diagnostic>)
    }

    private let state: Locked<State>

    init(name: String, bytes: [UInt8]) {
        self.name = name
        folderLocale = Self.folderLocale(of: name)
        hash = ContentHash(of: bytes)
        byteCount = bytes.count
        state = Locked(.unread(bytes))
    }

    /// A string catalogue holds every locale, even in the folder `mul.lproj` where Xcode keeps a XIB's.
    static func folderLocale(of path: String) -> String? {
        path.fileExtension == "xcstrings" ? nil : path.pathNames.dropLast().compactMap(LocaleName.ofFolder).last
    }

    var resource: StringsResource {
        get throws(Problem) {
            let result = state.withLock { state in
                switch state {
                case .read(let result): return result
                case .unread(let bytes):
                    let result = Result { () throws(Diagnostic) in try StringsResource(file: bytes, name: name) }
                    state = .read(result)
                    return result
                }
            }
            return try Problem.catching { () throws(Diagnostic) in try result.get() }
        }
    }

    /// The locales that it has strings for. A catalogue that cannot be read has none, and says so when it is used.
    var locales: [String] {
        folderLocale.map { $0 == Translations.baseFolder ? [] : [$0] } ?? (try? resource.locales) ?? []
    }
}
