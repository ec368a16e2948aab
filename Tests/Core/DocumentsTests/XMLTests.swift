import Documents
import SourceText
import TestSupport
import Testing

private func parse(_ text: String, limits: Limits = Limits()) throws(Diagnostic) -> XMLTree {
    try XMLTree.parse(SourceFile(name: "a.xml", text: text), budget: Budget(limits))
}

private func texts(in tag: XMLTag) -> [XMLText] { texts(among: tag.content) }

private func texts(among content: [XMLContent]) -> [XMLText] {
    content.compactMap {
        switch $0 {
        case .text(let text), .comment(let text): text
        case .element, .directive: nil
        }
    }
}

@Suite struct XMLTests {
    @Test func keepsOrderCommentsAndPositions() throws {
        let tree = try parse("<!--a-->\n<é z='>\"'\n   b = \"2\"><c/>x<![CDATA[<y>]]>&amp;<!--in--></é><!--z-->")
        #expect(texts(among: tree.prolog).map(\.text) == ["a"])
        #expect(texts(among: tree.epilog).map(\.text) == ["z"])
        #expect(tree.root.attributes.map { "\($0.name)=\($0.value)" } == ["z=>\"", "b=2"])
        #expect(tree.root.attributes.map { [$0.position.line, $0.position.column] } == [[2, 4], [3, 4]])
        #expect(tree.root.children.map(\.name) == ["c"])
        #expect(tree.root.children.map { $0.endOffset - $0.position.offset } == [4])
        #expect(texts(in: tree.root).map(\.text) == ["x<y>&", "in"])
        #expect(tree.root["b"]?.value == "2")
        #expect(tree.root["c"] == nil)
    }

    /// Names and values that are spelt alike share a string, which must never be another's.
    @Test func manySimilarAttributesKeepTheirOwnTexts() throws {
        var random = SeededGenerator(seed: 1)
        func word() -> String { (0..<random.pick([1, 3, 5, 60])).map { _ in random.pick(["a", "b", "é"]) }.joined() }
        let written = (0..<2000).map { _ in [word(), word(), word() + random.pick(["", "&", ">"])] }
        let source = written.map { "<\($0[0]) \($0[1]) = '\($0[2].replacing("&", with: "&amp;"))'/>" }.joined()
        let read = try parse("<r>\(source)</r>").root.children.map {
            [$0.name, $0.attributes[0].name, $0.attributes[0].value]
        }
        #expect(read == written)
    }

    @Test(arguments: [
        "", "\u{FEFF}", "<?xml version='1.0' encoding='UTF-16'?>", "<?xml version='1.0' encoding='ISO-8859-1'?>",
        "\r\n\n <?xml version='1.0'?>\n", "<!-- top -->\n<?xml version='1.0' encoding='utf-8'?>",
        "<!DOCTYPE plist PUBLIC 'a' 'b.dtd'>",
    ])
    func readsTheSameAfterAnyProlog(prolog: String) throws {
        let root = try parse(prolog + "<a b='é&amp;'/>").root
        #expect(root["b"]?.value == "é&")
        #expect(root.position.file.bytes[root.position.offset...].starts(with: "<a".utf8))
    }

    /// Each source holds one `X`, which must be found again from its place in the decoded text.
    @Test(arguments: [
        "<a b='X'/>", "<a b = '&lt;&#xE9;&#128512;é X'/>", "<a b='1\r\n\t2\rX'/>", "<a>X</a>",
        "<a>&amp;\r\n&#13;\nX</a>",
        "<a><![CDATA[X]]></a>", "<a><![CDATA[&amp;\r\n]]><![CDATA[]]>&gt;X</a>", "<a><?p q?>X</a>",
        "<a><!--&amp;]]>\r\nX--></a>", "<a><![CDATA[]]><b/>X</a>",
    ])
    func mapsDecodedOffsetsToTheFile(source: String) throws {
        func place(in text: String) -> Int { Array(text.utf8).firstIndex(of: UInt8(ascii: "X")) ?? -1 }
        let root = try parse(source).root
        let position =
            root["b"].map { $0.position(at: place(in: $0.value)) }
            ?? texts(in: root).first.map { $0.position(at: place(in: $0.text)) }
        #expect(position?.offset == place(in: source))
    }

    /// `^` marks where the error is reported.
    @Test(arguments: [
        ("^", "no XML element"),
        ("<a>\n <b>^</a>", "found '</a>', but '<b>', opened at line 2, column 2, is not closed"),
        ("<a><b/>^", "the file ends, but '<a>', opened at line 1, column 1, is not closed"),
        ("<a b='1' ^b='2'/>", "'b' is given twice"),
        ("<a>^&nbsp;</a>", "'&nbsp;' is not defined in XML; write '&#160;'"),
        ("<a b='&lt;^&copy;'/>", "'&copy;' is not defined"),
        ("<!DOCTYPE a SYSTEM 'a.dtd'><a>^&x;</a>", "'&x;' is not defined"),
        ("<!DOCTYPE a SYSTEM 'a.dtd'><a b='^&x;'/>", "'&x;' is not defined"),
        ("<a b='x ^&& y'/>", "'&amp;'"),
        ("<a>R^&D </a>", "'&amp;'"),
        ("<a b='?q=1^&r=2'/>", "'&amp;'"),
        ("<a c='>' b='x ^< y'/>", "the value of 'b' holds '<'; write '&lt;'"),
        ("<a>1 ^< 2</a>", "'&lt;'"),
        ("<a b=^1/>", "'b' must be in straight quotes"),
        ("<a b=^“1”/>", "U+201C"),
        ("<a b^/>", "'b' needs '='"),
        ("<a b='1 c='^2'/>", "after the value of 'b'"),
        ("<a b='1'^, c='2'/>", "after the value of 'b'"),
        ("<a b='1'\n^<c/></a>", "in the tag '<a>'"),
        ("<a><!-- x ^-- y --></a>", "'--'"),
        ("<a>^<!-- x", "no closing '-->'"),
        ("^<a b='1'", "ends inside this tag"),
        ("<a/>^<b/>", "one root element"),
        ("<a/>^</b>", "no element to close"),
        ("<a>^\u{1}</a>", "U+0001"),
        ("^hello", "expected an XML element"),
        ("^{}", "expected an XML element"),
        ("<!DOCTYPE a [<!ENTITY x ^'y'>]><a/>", "entity declarations are not allowed"),
        ("<!DOCTYPE a [<!ATTLIST a b CDATA ^'y'>]><a/>", "attribute list declarations are not allowed"),
    ])
    func namesTheCauseOfAnError(marked: String, words: String) throws {
        let error = try #require(throws: Diagnostic.self) { try parse(marked.filter { $0 != "^" }) }
        #expect(error.code == "malformed-xml")
        #expect(error.message.contains(words))
        #expect(error.position?.offset == marked.prefix { $0 != "^" }.utf8.count)
    }

    @Test func boundsNestingAndMemory() throws {
        func nested(_ depth: Int) -> String {
            String(repeating: "<a>", count: depth) + String(repeating: "</a>", count: depth)
        }
        #expect(try parse(nested(132)).root.name == "a")
        let tooDeep = try #require(throws: Diagnostic.self) { try parse(nested(10_000)) }
        #expect(tooDeep.message == "elements nest too deeply: the limit is 128 levels")
        var limits = Limits()
        limits.memoryBytes = 8192
        let tooLarge = try #require(throws: Diagnostic.self) { try parse(nested(100), limits: limits) }
        #expect(tooLarge.message.contains("8 KiB"))
    }

    @Test func answersEveryMutationWithATreeOrAPosition() {
        var random = SeededGenerator(seed: 1)
        let source = Array("<?xml version='1.0'?><!--c--><a b='1&lt;' é=\"2\">x&#65;<![CDATA[y]]><c/></a>")
        for _ in 0..<2000 {
            var text = source
            for _ in 0..<2 { text[random.pick(Array(text.indices))] = random.pick(Array("<>&'\"=/-!?] \r\0é")) }
            let file = SourceFile(name: "a.xml", text: String(text.dropLast(random.pick([0, 0, 9, 40, 60]))))
            do {
                let root = try XMLTree.parse(file, budget: Budget()).root
                let ends = root.attributes.map { file.bytes[$0.position(at: .max).offset] }
                #expect(ends.allSatisfy("'\"".utf8.contains))
            } catch {
                #expect(error.code == "malformed-xml" && error.position != nil)
            }
        }
    }
}
