extension HTMLText {
    /// Turns tokens into runs. Spaces and line ends wait for the next word, so that none leads or trails.
    struct Builder {
        private struct Element {
            let name: String
            var style: AttributedText.Style
            var keepsSpace = false
            var isHidden = false
            /// The index of the innermost open list.
            var list: Int?
            /// In an ordered list, the number of the next item.
            var nextNumber: Int?
        }

        private(set) var runs: [AttributedText.Run] = []
        private let root: Element
        private var open: [Element] = []
        /// How many elements of each name are open, so that a stray end tag costs no search.
        private var openCounts: [String: Int] = [:]
        private var pendingSpace: AttributedText.Style?
        private var pendingLineEnds: [AttributedText.Run] = []
        private var pendingMarker: AttributedText.Run?
        private var isAtLineStart = true

        init(base: AttributedText.Style) {
            root = Element(name: "", style: base)
        }

        private var current: Element { open.last ?? root }

        mutating func add(_ token: Token) {
            switch token {
            case .start(let name, let attributes): start(name, attributes: attributes)
            case .end(let name): end(name)
            case _ where current.isHidden: break
            case .word(let text): add(AttributedText.Run(text, style: current.style))
            case .space(let text) where current.keepsSpace:
                for character in text {
                    if !character.isNewline {
                        add(AttributedText.Run(String(character), style: current.style))
                    } else if !runs.isEmpty {
                        endLine(with: "\n")
                    }
                }
            case .space: if !isAtLineStart, pendingSpace == nil { pendingSpace = current.style }
            }
        }

        mutating func add(_ run: AttributedText.Run) {
            guard !run.text.isEmpty else { return }
            for lineEnd in pendingLineEnds { append(lineEnd) }
            pendingLineEnds = []
            if let marker = pendingMarker.take() { append(marker) }
            if let style = pendingSpace.take() { append(AttributedText.Run(" ", style: style)) }
            append(run)
            isAtLineStart = false
        }

        private mutating func append(_ run: AttributedText.Run) {
            if runs.last?.style == run.style { runs[runs.count - 1].text += run.text } else { runs.append(run) }
        }

        private mutating func start(_ name: String, attributes: [String: String]) {
            // Inside a paragraph the importer breaks with a line separator, which takes no paragraph spacing.
            if name == "br" { return endLine(with: current.style.paragraphSpacing > 0 ? "\u{2028}" : "\n") }
            if blocks.contains(name) {
                if current.name == "p" { end("p") }
                if name == "li", current.name == "li" { end("li") }
                endParagraph()
            }
            guard !emptyElements.contains(name) else { return }
            let parent = current
            var element = Element(
                name: name, style: style(of: name, attributes: attributes, inheriting: parent.style),
                keepsSpace: parent.keepsSpace || name == "pre",
                isHidden: parent.isHidden || hiddenElements.contains(name), list: parent.list)
            if name == "ol" || name == "ul" { element.list = open.count }
            if name == "ol" { element.nextNumber = Int(attributes["start"].flatMap { Int32($0) } ?? 1) }
            if name == "li" { startItem(&element) }
            open.append(element)
            openCounts[name, default: 0] += 1
        }

        private mutating func startItem(_ item: inout Element) {
            var marker = "•"
            if let list = item.list, let number = open[list].nextNumber {
                marker = "\(number)."
                open[list].nextNumber = number + 1
            }
            if item.list == nil { item.style.indent += listIndent }
            item.style.firstLineIndent = item.style.indent
            var style = item.style
            style.firstLineIndent -= listIndent
            pendingMarker = AttributedText.Run("\t\(marker)\t", style: style)
        }

        private mutating func end(_ name: String) {
            guard openCounts[name, default: 0] > 0 else { return }
            while let element = open.last {
                if blocks.contains(element.name) { endParagraph() }
                if element.name == "li" { pendingMarker = nil }
                open.removeLast()
                openCounts[element.name, default: 1] -= 1
                if element.name == name { return }
            }
        }

        private mutating func endParagraph() {
            if !isAtLineStart {
                endLine(with: "\n")
            } else if !pendingLineEnds.isEmpty {
                pendingLineEnds[pendingLineEnds.count - 1].text = "\n"
            }
        }

        private mutating func endLine(with separator: String) {
            pendingLineEnds.append(AttributedText.Run(separator, style: current.style))
            pendingSpace = nil
            isAtLineStart = true
        }
    }
}
