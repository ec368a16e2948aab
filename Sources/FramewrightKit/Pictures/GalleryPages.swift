import Checks
import Documents
import Expressions
import SourceText

/// The pages of a gallery: an index, and one for each locale on each device.
struct GalleryPages: Sendable {
    struct Entry: Sendable {
        let title: String
        let setup: Setup
        let size: Size
        fileprivate let fileName: String

        init(file: String, scene: String?, title: String, setup: Setup, size: Size, format: PreviewOptions.Format) {
            self.title = title
            self.setup = setup
            self.size = size
            // Files in different folders may share a name.
            let hash: Substring = ContentHash(of: Array("\(file)\0\(scene ?? "")".utf8)).hex.prefix(8)
            let names: [String] = [String(file.fileName.withoutFileExtension), scene].compactMap { $0?.asFileName }
            fileName = "\(names.joined(separator: "-"))-\(hash).\(format.rawValue)"
        }

        var path: String { "\(setup.folder)/\(fileName)" }
    }

    var entries: [Entry] = []
    /// What could not be drawn, and why.
    var omissions: Set<String> = []

    mutating func add(_ other: GalleryPages) {
        entries += other.entries
        omissions.formUnion(other.omissions)
    }

    /// Each page's text, by its path.
    var files: [String: String] {
        let groups: [Setup: [Entry]] = Dictionary(grouping: entries, by: \.setup)
        let setups: [Setup] = groups.keys.sorted { $0.folder < $1.folder }
        var files: [String: String] = ["index.html": index(of: setups)]
        for (setup, entries) in groups {
            let figures: [String] = entries.sorted { ($0.title, $0.fileName) < ($1.title, $1.fileName) }.map { entry in
                """
                <figure><a href="\(entry.fileName)"><img src="\(entry.fileName)" alt="" loading="lazy" \
                width="\(entry.size.width.rounded().text)" height="\(entry.size.height.rounded().text)"></a>\
                <figcaption>\(entry.title.escapedForMarkup)</figcaption></figure>

                """
            }
            let locales: String = links(
                to: setups.filter { $0.inAnyLocale == setup.inAnyLocale }, from: "../../", \.locale)
            let devices: String = links(to: setups.filter { $0.locale == setup.locale }, from: "../../", \.screenName)
            files["\(setup.folder)/index.html"] = page(
                setup.description, "<p>\(locales)</p>\n<p>\(devices)</p>\n\(figures.joined())")
        }
        return files
    }

    private func index(of setups: [Setup]) -> String {
        let rows: [String] = Dictionary(grouping: setups, by: \.locale).sorted { $0.key < $1.key }.map {
            "<p><b>\($0.key.escapedForMarkup)</b> \(links(to: $0.value, from: "", \.screenName))</p>\n"
        }
        let missing: String = omissions.sorted().map { "<li>\($0.escapedForMarkup)\n" }.joined()
        return page("Screens", rows.joined() + (missing.isEmpty ? "" : "<h2>Not drawn</h2>\n<ul>\(missing)</ul>\n"))
    }

    private func links(to setups: [Setup], from top: String, _ name: (Setup) -> String) -> String {
        setups.map { #"<a href="\#(top)\#($0.folder)/index.html">\#(name($0).escapedForMarkup)</a>"# }
            .joined(separator: " · ")
    }

    private func page(_ title: String, _ body: String) -> String {
        """
        <!doctype html>
        <html lang="en">
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width">
        <title>Framewright: \(title.escapedForMarkup)</title>
        <style>
        :root { color-scheme: light dark; font: 15px/1.45 system-ui, sans-serif; }
        body { margin: 2rem; }
        figure { display: inline-block; vertical-align: top; width: 280px; margin: 1rem 1.5rem 1rem 0; }
        img { max-width: 100%; height: auto; outline: 1px solid #8886; }
        figcaption { color: GrayText; font-size: .85rem; overflow-wrap: anywhere; }
        </style>
        <h1>\(title.escapedForMarkup)</h1>
        \(body)</html>

        """
    }
}

extension Setup {
    fileprivate var screenName: String { inAnyLocale.description.split(separator: " ").joined(separator: " ") }
    fileprivate var folder: String { "\(locale.asFileName)/\(screenName.asFileName)" }
}

extension String {
    /// Safe in a path and in a URL.
    fileprivate var asFileName: String {
        String(prefix(80).map { $0.isASCII && ($0.isLetter || $0.isNumber) ? $0 : "-" })
    }
}
