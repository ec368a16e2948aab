import TestSupport
import Testing

struct RewritingTests {
    private let card = "<UIView><param name='gap' type='CGFloat'/><UIView top='gap'/></UIView>"
    private let caller = "<UIView template='../Parts/Card.xml' gap='8'/>"

    @Test(arguments: [
        "<plist><string>a  b</string></plist>", "<Project><Name>a  b</Name></Project>", "<Workspace version = '1.0'/>",
        "<LinearLayout  android:id='a'/>",
    ])
    func otherXMLIsLeftEvenIfItIsNamed(text: String) throws {
        let folder = try ScratchFolder(["a.xml": text])
        for line in ["format a.xml", "rename --from Name --to Title a.xml"] {
            #expect(
                try framewright(line, in: folder).errors.contains("left as it is") && folder.text(of: "a.xml") == text)
        }
    }

    @Test func dependenciesAreLeftUnlessTheyAreNamed() throws {
        let folder = try ScratchFolder(["A.xml": card, "Pods/B.xml": card, "Carthage/C.xml": card])
        #expect(try framewright("format .", in: folder).output == "./A.xml\n")
        #expect(try framewright("rename --from gap --to space .", in: folder).output == "./A.xml\n")
        #expect(try framewright("format Pods", in: folder).output == "Pods/B.xml\n")
    }

    @Test func aParameterIsRenamedWithItsCallersOrNotAtAll() throws {
        let folder = try ScratchFolder(["Parts/Card.xml": card, "Screens/Main.xml": caller])
        let frames = try framewright("frames Screens/Main.xml", in: folder).output
        let refusal = try framewright("rename --from gap --to space Parts", in: folder)
        #expect(
            try refusal.status == 1 && refusal.errors.contains("Main.xml:1:")
                && folder.text(of: "Parts/Card.xml") == card)

        #expect(try framewright("rename --from gap --to space .", in: folder).status == 0)
        #expect(try folder.text(of: "Screens/Main.xml").contains(#"space="8""#))
        #expect(try framewright("frames Screens/Main.xml", in: folder).output == frames && frames.contains(#""y":8"#))
    }

    @Test func aBrokenFileThatHasTheNameStopsTheWholeRename() throws {
        let folder = try ScratchFolder(["Parts/Card.xml": card, "Screens/Main.xml": "<UIView gap='8'"])
        #expect(try framewright("rename --from gap --to space .", in: folder).status == 1)
        #expect(try folder.text(of: "Parts/Card.xml") == card)
    }
}
