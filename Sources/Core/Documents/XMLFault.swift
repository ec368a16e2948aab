import CExpat
import SourceText

/// Words one of expat's errors, which name neither the offender nor the cure.
struct XMLFault {
    static let kind: DiagnosticCode = .malformedXML

    let file: SourceFile
    /// Where expat stopped.
    let offset: Int
    /// The innermost element that is still open.
    let open: XMLTreeBuilder.OpenTag?
    /// The root element, if it is complete.
    let root: XMLTag?

    func diagnostic(for error: XML_Error) -> Diagnostic {
        var cursor = ByteCursor(file.bytes, at: offset)
        switch (error, open) {
        case (XML_ERROR_TAG_MISMATCH, let open?):
            let name = cursor.text(while: \.isInXMLName)
            return fault("found \(quoted("</\(name)>")), but \(describe(open)) is not closed", at: offset - 2)
        case (XML_ERROR_NO_ELEMENTS, let open?):
            return fault("the file ends, but \(describe(open)) is not closed")
        case (XML_ERROR_NO_ELEMENTS, nil):
            return fault("the file has no XML element")
        case (XML_ERROR_DUPLICATE_ATTRIBUTE, _):
            return fault("the attribute \(quoted(cursor.text(while: \.isInXMLName))) is given twice")
        case (XML_ERROR_UNDEFINED_ENTITY, _):
            return Self.undefinedEntity(in: file, from: offset, to: file.bytes.count) ?? fault("undefined entity")
        case (XML_ERROR_JUNK_AFTER_DOC_ELEMENT, _):
            return fault("a file has one root element, and \(quoted("<\(root?.name ?? "")>")) has already ended")
        case (XML_ERROR_UNCLOSED_TOKEN, _):
            return fault(cursor.isAt("<!--") ? "this comment has no closing '-->'" : "the file ends inside this tag")
        case (XML_ERROR_UNCLOSED_CDATA_SECTION, _):
            return fault("the file ends inside a CDATA section, which needs a closing ']]>'")
        case (XML_ERROR_INVALID_TOKEN, _), (XML_ERROR_SYNTAX, _):
            return invalidToken()
        default:
            return fault(XML_ErrorString(error).map { String(cString: $0) } ?? "this is not well-formed XML")
        }
    }

    /// The first reference in a range to an entity that XML does not define.
    static func undefinedEntity(in file: SourceFile, from start: Int, to end: Int) -> Diagnostic? {
        for index in file.bytes.indices.clamped(to: start..<max(start, end))
        where file.bytes[index] == UInt8(ascii: "&") {
            var cursor = ByteCursor(file.bytes, at: index + 1)
            let name = cursor.text(while: \.isInXMLName)
            guard !["", "lt", "gt", "amp", "quot", "apos"].contains(name) else { continue }
            let cure = name == "nbsp" ? "'&#160;'" : "the character itself, or '&amp;' for an ampersand"
            return .error(
                kind, "the entity \(quoted("&\(name);")) is not defined in XML; write \(cure)", at: file.position(index)
            )
        }
        return nil
    }

    private func invalidToken() -> Diagnostic {
        let here = ByteCursor(file.bytes, at: offset)
        let before = file.bytes[..<here.offset]
        if let start = before.lastIndex(where: { !$0.isInXMLName && $0 != UInt8(ascii: "#") }),
            before[start] == UInt8(ascii: "&")
        {
            return fault("'&' starts an entity in XML; write '&amp;' for the character itself", at: start)
        }
        if before.suffix(2).elementsEqual("--".utf8) { return fault("a comment cannot hold '--'", at: offset - 2) }
        if before.suffix(2).elementsEqual("]]".utf8), here.isAt(">") { return fault("write ']]>' as ']]&gt;' in text") }
        if let byte = here.current, byte < 0x20, !byte.isSpace {
            return fault("XML does not allow the character \(here.characterName)")
        }
        if let start = before.lastIndex(of: UInt8(ascii: "<")), let fault = faultInTag(at: start) { return fault }
        return fault(open == nil && root == nil ? "expected an XML element here" : "unexpected \(here.characterName)")
    }

    /// Reads a tag up to the error, to learn what was being written there.
    private func faultInTag(at start: Int) -> Diagnostic? {
        let found = ByteCursor(file.bytes, at: offset).characterName
        var cursor = ByteCursor(file.bytes, at: start + 1)
        if cursor.isAt("/"), open == nil { return fault("this closing tag has no element to close", at: start) }
        guard cursor.offset < offset else {
            return fault("'<' starts a tag in XML; write '&lt;' for the character itself", at: start)
        }
        if cursor.isAt("!") || cursor.isAt("?") { return nil }
        _ = cursor.take("/")
        let tag = quoted("<\(cursor.text(while: \.isInXMLName))>")
        while cursor.offset < offset {
            cursor.skipSpace()
            let name = cursor.text(while: \.isInXMLName)
            if name.isEmpty, cursor.offset < offset, cursor.take(">") || cursor.take("/>") { return nil }
            cursor.skipSpace()
            guard !name.isEmpty, cursor.offset - name.utf8.count != offset, cursor.offset <= offset else { break }
            guard cursor.take("=") else {
                return fault("the attribute \(quoted(name)) needs '=' and a value in quotes")
            }
            cursor.skipSpace()
            guard let quote = cursor.current, quote.isQuote else {
                return fault("the value of \(quoted(name)) must be in straight quotes, but starts with \(found)")
            }
            cursor.advance()
            cursor.skip(while: { $0 != quote })
            if cursor.offset > offset, file.bytes[offset] == UInt8(ascii: "<") {
                return fault("the value of \(quoted(name)) holds '<'; write '&lt;', or add the closing quote")
            }
            cursor.advance()
            if cursor.offset == offset {
                return fault(
                    "expected a space or '>' after the value of \(quoted(name)), but found \(found); is a quote missing?"
                )
            }
        }
        return fault("expected an attribute, '>' or '/>' in the tag \(tag), but found \(found)")
    }

    private func describe(_ tag: XMLTreeBuilder.OpenTag) -> String {
        "\(quoted("<\(tag.name)>")), opened at line \(tag.position.line), column \(tag.position.column),"
    }

    private func fault(_ message: String, at place: Int? = nil) -> Diagnostic {
        .error(Self.kind, message, at: file.position(place ?? offset))
    }
}
