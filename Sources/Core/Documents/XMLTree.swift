import SourceText

/// An XML document, with its comments and the position of everything in it.
package struct XMLTree: Sendable {
    /// The XML declaration as it was written.
    package let declaration: String?
    /// The comments and directives before the root.
    package let prolog: [XMLContent]
    package let root: XMLTag
    package let epilog: [XMLContent]

    /// Reads a file as UTF-8, whatever its declaration says. Blank lines and comments may precede the declaration.
    package static func parse(_ file: SourceFile, budget: Budget) throws(Diagnostic) -> XMLTree {
        try XMLTreeBuilder.build(from: file, budget: budget)
    }
}

/// An element.
package final class XMLTag: Sendable {
    package let name: String
    /// The attributes, in source order.
    package let attributes: [XMLAttribute]
    package let content: [XMLContent]
    /// The elements directly inside this one.
    package let children: [XMLTag]
    /// Where the `<` of the start tag is.
    package let position: SourcePosition
    /// The offset just past the element's last `>`.
    package let endOffset: Int

    init(name: String, attributes: [XMLAttribute], content: [XMLContent], position: SourcePosition, endOffset: Int) {
        self.name = name
        self.attributes = attributes
        self.content = content
        var children: [XMLTag] = []
        for case .element(let child) in content {
            if children.isEmpty { children.reserveCapacity(content.count) }
            children.append(child)
        }
        self.children = children
        self.position = position
        self.endOffset = endOffset
    }

    package subscript(name: String) -> XMLAttribute? {
        index(ofAttribute: name).map { attributes[$0] }
    }

    /// Readers ask each element for many attributes that it lacks, and most names differ in length.
    private func index(ofAttribute name: String) -> Int? {
        let length: Int = name.utf8.count
        return attributes.withUnsafeBufferPointer { attributes in
            attributes.indices.first { attributes[$0].name.utf8.count == length && attributes[$0].name == name }
        }
    }

    /// The text directly inside this element.
    package var text: String {
        content.compactMap { if case .text(let text) = $0 { text.text } else { nil } }.joined()
    }

    /// Where each byte of `text` was written. One walk over the source serves any number of look-ups.
    package func textPositions() -> @Sendable (Int) -> SourcePosition {
        var shifts = [(start: 0, distance: position.offset)]
        var base = 0
        for case .text(let piece) in content {
            let count = piece.text.utf8.count
            _ = piece.position.advanced(overDecodedBytes: count, of: piece.text, isComment: false) { passed, offset in
                let distance = offset - base - passed
                if shifts.last?.distance != distance { shifts.append((base + passed, distance)) }
            }
            base += count
        }
        return { [shifts, file = position.file] offset in
            file.position(offset + shifts[max(shifts.partitionPoint { $0.start > offset } - 1, 0)].distance)
        }
    }
}

package enum XMLContent: Sendable {
    case element(XMLTag)
    /// Adjacent text and CDATA sections, joined.
    case text(XMLText)
    case comment(XMLText)
    /// A processing instruction or a document type, as it was written.
    case directive(ArraySlice<UInt8>)
}

package struct XMLText: Sendable {
    package let text: String
    /// Where the text starts, or a comment's `<!--`.
    package let position: SourcePosition
    let isComment: Bool

    /// Where a byte of `text` was written.
    package func position(at utf8Offset: Int) -> SourcePosition {
        let start = isComment ? position.file.position(position.offset + "<!--".utf8.count) : position
        return start.advanced(overDecodedBytes: min(utf8Offset, text.utf8.count), of: text, isComment: isComment)
    }
}

package struct XMLAttribute: Sendable {
    package let name: String
    /// The value with its references replaced and, as XML requires, each line break or tab as a space.
    package let value: String
    /// Where the name is.
    package let position: SourcePosition

    /// Where a byte of `value` was written.
    package func position(at utf8Offset: Int) -> SourcePosition {
        var cursor = ByteCursor(position.file.bytes, at: position.offset)
        cursor.skip(while: { !$0.isQuote })
        return position.file.position(cursor.offset + 1)
            .advanced(overDecodedBytes: min(utf8Offset, value.utf8.count), of: value, isComment: false)
    }
}

extension SourcePosition {
    /// Walks the source from here, where `decoded` starts, until it has given `count` bytes.
    /// - Parameter visit: Takes the bytes given so far and the offset in the source, at each step.
    fileprivate func advanced(
        overDecodedBytes count: Int, of decoded: String, isComment: Bool, visit: (Int, Int) -> Void = { _, _ in }
    ) -> SourcePosition {
        var cursor = ByteCursor(file.bytes, at: offset)
        var isLiteral = isComment
        var passed = 0
        while passed < decoded.utf8.count, let byte = cursor.current {
            visit(passed, cursor.offset)
            if isLiteral ? !isComment && cursor.take("]]>") : cursor.take("<![CDATA[") {
                isLiteral.toggle()
            } else if !isLiteral, byte == UInt8(ascii: "&") {
                let lead = decoded.utf8[decoded.utf8.index(decoded.startIndex, offsetBy: passed)]
                passed += max(1, (~lead).leadingZeroBitCount)
                guard passed <= count else { break }
                cursor.skip(past: ";")
            } else {
                passed += 1
                guard passed <= count else { break }
                if !cursor.take("\r\n") { cursor.advance() }
            }
        }
        return file.position(cursor.offset)
    }
}
