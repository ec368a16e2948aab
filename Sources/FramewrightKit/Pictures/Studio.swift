import Locking
import Previews
import SourceText

/// What all the pictures of a pipeline share. None of it is set up until a picture needs it.
final class Studio: Sendable {
    /// Those that the command line names.
    let images: AppImages?
    let decoder: ImageDecoder
    private let fontDirectories: [String]
    /// By the hash of a project's fonts. Each holds descriptors, so only a few are kept.
    private let letterings: BoundedCache<ContentHash?, Lettering> = BoundedCache(capacity: 4)

    init(images: AppImages?, fontDirectories: [String], cacheBytes: Int) {
        self.images = images
        self.fontDirectories = fontDirectories
        decoder = ImageDecoder(cacheBytes: cacheBytes)
    }

    func lettering(with fonts: ProjectFonts?) throws(Problem) -> Lettering {
        if let known = letterings.item(for: fonts?.hash) { return known }
        guard let lettering = Lettering(fontFiles: fonts?.files.map(\.bytes) ?? [], directories: fontDirectories) else {
            let message: String = "a PNG needs Pango, which is not installed; Debian has it in libpangocairo-1.0-0"
            throw Problem([.error(.undrawable, message, at: nil)])
        }
        letterings.insert(lettering, for: fonts?.hash, cost: 1)
        return lettering
    }
}
