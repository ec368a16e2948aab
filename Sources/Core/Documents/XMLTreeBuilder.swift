import Buffers
import CExpat
import Glibc
import SourceText

/// Turns expat's events into a tree.
struct XMLTreeBuilder: ~Copyable {
    struct OpenTag {
        let name: String
        let attributes: [XMLAttribute]
        let position: SourcePosition
        /// Where this element's content starts in `content`.
        let firstChild: Int
    }

    /// Levels allowed past the nesting limit: the deepest view may still hold a parameter or inline HTML.
    private static let spareLevels = 8

    private let parser: XML_Parser
    private let file: SourceFile
    private let budget: Budget
    private var spellings: SpellingCache
    private var open: [OpenTag] = []
    /// The content of all open elements, outermost first.
    private var content: [XMLContent] = []
    private var text: FlatBuffer<UInt8> = FlatBuffer(capacity: 256)
    private var textStart: Int?
    private var prolog: [XMLContent] = []
    private var epilog: [XMLContent] = []
    /// Where the last comment or directive ended.
    private var asideEnd = 0
    /// Where the document type starts, while it is being read.
    private var documentTypeStart: Int?
    private var root: XMLTag?
    private var hasDocumentType = false
    private var hasTextBeyondASCII = false
    private var fault: Diagnostic?

    private init(parser: XML_Parser, file: SourceFile, budget: Budget) {
        self.parser = parser
        self.file = file
        self.budget = budget
        spellings = SpellingCache(forFileOf: file.bytes.count)
    }

    static func build(from file: SourceFile, budget: Budget) throws(Diagnostic) -> XMLTree {
        try budget.allocate(bytes: file.bytes.count)
        guard let parser = XML_ParserCreate("UTF-8") else {
            throw .error(.limitExceeded, "there is no memory left to read XML", at: nil)
        }
        defer { XML_ParserFree(parser) }
        var input = file.bytes
        let declaration = declarationRange(in: input)
        if let declaration, declaration.lowerBound > 0 {
            // expat takes a declaration only at the very start. Spaces in its place keep every offset.
            input.replaceSubrange(declaration, with: repeatElement(0x20, count: declaration.count))
        }
        var builder = XMLTreeBuilder(parser: parser, file: file, budget: budget)
        setHandlers(of: parser)
        let status = withUnsafeMutablePointer(to: &builder) { builder in
            XML_SetUserData(parser, builder)
            return input.withUnsafeBytes {
                XML_Parse(parser, $0.baseAddress?.assumingMemoryBound(to: CChar.self), Int32(clamping: $0.count), 1)
            }
        }
        if let fault = builder.fault { throw fault }
        guard status == XML_STATUS_OK, let root = builder.root else {
            throw XMLFault(file: file, offset: builder.offset, open: builder.open.last, root: builder.root)
                .diagnostic(for: XML_GetErrorCode(parser))
        }
        return XMLTree(
            declaration: declaration.map { String(decoding: file.bytes[$0], as: UTF8.self) },
            prolog: builder.prolog, root: root, epilog: builder.epilog)
    }

    private static func declarationRange(in bytes: [UInt8]) -> Range<Int>? {
        var cursor = ByteCursor(bytes)
        cursor.skipSpace()
        while cursor.take("<!--") {
            cursor.skip(past: "-->")
            cursor.skipSpace()
        }
        let start = cursor.offset
        guard cursor.take("<?xml"), cursor.current?.isSpace == true else { return nil }
        cursor.skip(while: { $0 != UInt8(ascii: "?") && $0 != UInt8(ascii: "<") })
        return cursor.take("?>") ? start..<cursor.offset : nil
    }

    private static func setHandlers(of parser: XML_Parser) {
        XML_SetStartElementHandler(parser) { data, name, pairs in
            handle(data) { builder throws(Diagnostic) in try builder.startElement(name, pairs: pairs) }
        }
        XML_SetEndElementHandler(parser) { data, _ in
            handle(data) { builder throws(Diagnostic) in try builder.endElement() }
        }
        XML_SetCharacterDataHandler(parser) { data, start, count in
            handle(data) { $0.addText(UnsafeRawBufferPointer(start: start, count: Int(count))) }
        }
        XML_SetStartCdataSectionHandler(parser) { data in
            handle(data) { $0.addText(UnsafeRawBufferPointer(start: nil, count: 0)) }
        }
        XML_SetCommentHandler(parser) { data, text in
            handle(data) { builder throws(Diagnostic) in try builder.addComment(string(text)) }
        }
        XML_SetStartDoctypeDeclHandler(parser) { data, _, _, _, _ in
            handle(data) { $0.startDocumentType() }
        }
        XML_SetEndDoctypeDeclHandler(parser) { data in
            handle(data) { builder throws(Diagnostic) in try builder.endDocumentType() }
        }
        XML_SetProcessingInstructionHandler(parser) { data, _, _ in
            handle(data) { builder throws(Diagnostic) in try builder.addDirective(from: builder.offset) }
        }
        XML_SetSkippedEntityHandler(parser) { data, _, _ in
            handle(data) { builder throws(Diagnostic) in try builder.checkEntities() }
        }
        // Either kind of declaration lets a small file stand for a huge tree.
        XML_SetEntityDeclHandler(parser) { data, _, _, _, _, _, _, _, _ in
            handle(data) { builder throws(Diagnostic) in throw builder.refusal(of: "entity") }
        }
        XML_SetAttlistDeclHandler(parser) { data, _, _, _, _, _ in
            handle(data) { builder throws(Diagnostic) in throw builder.refusal(of: "attribute list") }
        }
    }

    /// Where the current event starts.
    private var offset: Int { XML_GetCurrentByteIndex(parser) }
    private var endOffset: Int { offset + Int(XML_GetCurrentByteCount(parser)) }

    fileprivate mutating func run(_ step: (inout Self) throws(Diagnostic) -> Void) {
        // expat may send a few more events after it is told to stop.
        guard fault == nil else { return }
        do {
            try step(&self)
        } catch {
            fault = error.located(at: file.position(offset))
            XML_StopParser(parser, 0)
        }
    }

    private mutating func startElement(
        _ decodedName: UnsafePointer<CChar>?, pairs: UnsafeMutablePointer<UnsafePointer<CChar>?>?
    ) throws(Diagnostic) {
        let position = file.position(offset)
        try endText()
        try budget.checkNesting(open.count + 1 - Self.spareLevels, of: "elements", at: position)
        if hasDocumentType { try checkEntities() }
        let count = Int(XML_GetSpecifiedAttributeCount(parser)) / 2
        try budget.allocate(bytes: 192 + count * MemoryLayout<XMLAttribute>.stride)
        let tag: Range<Int> = position.offset..<min(endOffset, file.bytes.count)
        let (name, attributes): (String, [XMLAttribute]) = file.bytes.withUnsafeBufferPointer { bytes in
            guard let start = bytes.baseAddress else { return ("", []) }
            var scanner: TagScanner = TagScanner(tag: tag, in: start)
            let name: String = spellings.string(at: scanner.takeName(decodedName), of: start, decoded: decodedName)
            return (name, self.attributes(pairs, count: count, from: &scanner))
        }
        // Too many marks take more room than most tags have.
        if tag.count > 256 {
            try name.checkMarks(at: position)
            for attribute in attributes {
                try attribute.name.checkMarks(at: attribute.position)
                try attribute.value.checkMarks(at: attribute.position)
            }
        }
        open.append(OpenTag(name: name, attributes: attributes, position: position, firstChild: content.count))
    }

    private mutating func attributes(
        _ pairs: UnsafeMutablePointer<UnsafePointer<CChar>?>?, count: Int, from scanner: inout TagScanner
    ) -> [XMLAttribute] {
        var attributes: [XMLAttribute] = []
        if count > 0 { attributes.reserveCapacity(count) }
        for index in 0..<count {
            scanner.skipSpace()
            let (name, value, position) = (pairs?[2 * index], pairs?[2 * index + 1], file.position(scanner.offset))
            attributes.append(
                XMLAttribute(
                    name: spellings.string(at: scanner.takeName(name), of: scanner.file, decoded: name),
                    value: spellings.string(at: scanner.takeValue(), of: scanner.file, decoded: value),
                    position: position))
        }
        return attributes
    }

    private mutating func endElement() throws(Diagnostic) {
        try endText()
        guard let start = open.popLast() else { return }
        var own: [XMLContent] = []
        if start.firstChild < content.count {
            own = Array(content[start.firstChild...])
            content.removeLast(own.count)
        }
        let tag = XMLTag(
            name: start.name, attributes: start.attributes, content: own, position: start.position, endOffset: endOffset
        )
        if hasTextBeyondASCII { try tag.text.checkMarks(at: tag.position) }
        if open.isEmpty { root = tag } else { content.append(.element(tag)) }
    }

    private mutating func addText(_ bytes: UnsafeRawBufferPointer) {
        if textStart == nil { textStart = offset }
        text.append(contentsOf: bytes.assumingMemoryBound(to: UInt8.self))
    }

    private mutating func endText() throws(Diagnostic) {
        guard let start = textStart.take(), text.count > 0 else { return }
        try budget.allocate(bytes: MemoryLayout<XMLContent>.stride)
        let string = String(decoding: text.elements, as: UTF8.self)
        if text.elements.contains(where: { $0 >= 0x80 }) { hasTextBeyondASCII = true }
        content.append(.text(XMLText(text: string, position: file.position(start), isComment: false)))
        text.truncate(to: 0)
    }

    private mutating func addComment(_ text: String) throws(Diagnostic) {
        try addAside(.comment(XMLText(text: text, position: file.position(offset), isComment: true)))
    }

    private mutating func addDirective(from start: Int) throws(Diagnostic) {
        try addAside(.directive(file.bytes[min(start, endOffset)..<endOffset]))
    }

    private mutating func addAside(_ aside: XMLContent) throws(Diagnostic) {
        // What stands inside a document type is kept as part of it.
        guard documentTypeStart == nil else { return }
        try endText()
        try budget.allocate(bytes: MemoryLayout<XMLContent>.stride)
        asideEnd = endOffset
        if !open.isEmpty {
            content.append(aside)
        } else if root == nil {
            prolog.append(aside)
        } else {
            epilog.append(aside)
        }
    }

    /// expat tells of a document type only once it has read its name, so its start has to be looked for.
    private mutating func startDocumentType() {
        hasDocumentType = true
        documentTypeStart = file.bytes[asideEnd...].firstRange(of: "<!DOCTYPE".utf8)?.lowerBound
    }

    private mutating func endDocumentType() throws(Diagnostic) {
        if let start = documentTypeStart.take() { try addDirective(from: start) }
    }

    /// Under a document type that it has not read, expat drops an unknown entity without a word.
    private func checkEntities() throws(Diagnostic) {
        if let fault = XMLFault.undefinedEntity(in: file, from: offset, to: endOffset) { throw fault }
    }

    private func refusal(of kind: String) -> Diagnostic {
        .error(XMLFault.kind, "\(kind) declarations are not allowed", at: nil)
    }
}

private func handle(_ data: UnsafeMutableRawPointer?, _ step: (inout XMLTreeBuilder) throws(Diagnostic) -> Void) {
    data?.assumingMemoryBound(to: XMLTreeBuilder.self).pointee.run(step)
}

private func string(_ text: UnsafePointer<CChar>?) -> String {
    text.map { String(cString: $0) } ?? ""
}
