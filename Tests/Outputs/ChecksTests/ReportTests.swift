import Documents
import RequestSupport
import SourceText
import Testing

private func report(_ format: String) -> Reply {
    let source =
        #"<UIView>\#n  <UILabel width="9" text="&lt;b>]]&gt; &amp; &quot;[x]"/><UIButton top="50" width="9" height="9"/></UIView>"#
    return Reply(
        to: [
            "entry": "a b/<i>.xml", "files": ["a b/<i>.xml": .string(source)], "width": 320, "height": 480,
            "format": .string(format),
        ], path: "/v1/check")
}

@Test func textIsAsACompilerPrintsIt() {
    let lines = report("text").text.split(separator: "\n")
    #expect(lines.first?.hasPrefix("a b/<i>.xml:2:3: error: the text of UILabel '<b>]]> & \"[x]' is cut off") == true)
    #expect(lines.first?.hasSuffix("has 9 (on 320x480 en) [truncated-text]") == true)
    #expect(lines.dropFirst(2).first == "  ^")
    #expect(lines.dropLast().last == "1 error, 1 warning in 1 layout and 1 environment")
    let texts = "1 of 1 text tested (0 translated, 1 literal, 0 sample, 0 unknown)"
    #expect(lines.last == "coverage: \(texts); 1 of 1 locale checked; 0 skipped")
}

@Test func sarifHasEachResultsPlace() throws {
    let result = try #require(report("sarif").json["runs"]?.array?.first?["results"]?.array?.first)
    let place = result["locations"]?.array?.first?["physicalLocation"]
    #expect(place == ["artifactLocation": ["uri": "a%20b/%3Ci%3E.xml"], "region": ["startLine": 2, "startColumn": 3]])
    #expect([result["ruleId"], result["level"]] == ["truncated-text", "error"])
    #expect(result["message"]?["text"]?.string?.contains(#"\[x\]"#) == true)
}

@Test func junitFailsByErrorsAndPrintsWarnings() throws {
    let root = try XMLTree.parse(SourceFile(name: "junit", text: report("junit").text), budget: Budget()).root
    let testCase = try #require(root.children.first?.children.first)
    #expect([root["tests"]?.value, root["failures"]?.value, testCase["name"]?.value] == ["1", "1", "a b/<i>.xml"])
    #expect(testCase.children.map(\.name) == ["failure", "system-out"])
    #expect(testCase.children.first?.text.contains("'<b>]]> & \"[x]'") == true)
}

@Test func htmlHasAPictureAndKeepsTextAsText() {
    let html = report("html").text
    #expect(html.ranges(of: "<figure").count == 2 && html.ranges(of: "<g id=").count == 1)
    #expect(html.contains("a b/&lt;i&gt;.xml:2:3") && html.contains("'&lt;b&gt;]]&gt;"))
    #expect(!html.contains("<i>") && !html.contains("<script") && !html.contains(" src="))
}
