import Documents
import RequestSupport
import Testing

private let images: JSONValue = ["images": ["dot": ["width": 10, "height": 30]]]

// "Hello" is 39 by 20.5 points in the body style, and a line of footnote is 16 high.
@Test(
    arguments: [
        ("", [63, 34.5]),
        (#"configuration.contentInsets.leading="0" configuration.contentInsets.top="0""#, [51, 27.5]),
        (#"configuration.image="dot""#, [73, 44]),
        (#"configuration.image="dot" configuration.imagePadding="8""#, [81, 44]),
        (
            #"configuration.image="dot" configuration.imagePadding="8" configuration.imagePlacement="trailing""#,
            [81, 44]
        ),
        (#"configuration.image="dot" configuration.imagePadding="8" configuration.imagePlacement="top""#, [63, 72.5]),
        (#"configuration.subtitle="Hi""#, [63, 51.5]),
        (#"configuration.subtitle="Hi" configuration.titlePadding="5""#, [63, 55.5]),
        (#"configuration.subtitle="Hello" subtitleLabel.font="17""#, [63, 56]),
        (#"configuration.buttonSize="large""#, [79, 50.5]),
        (#"configuration.buttonSize="small""#, [55, 28]),
    ] as [(String, [Double])])
func configurationGivesTheSize(attributes: String, size: [Double]) {
    let reply = Reply(#"<UIButton configuration.title="Hello" \#(attributes)/>"#, images)
    #expect(Array(reply.frame("root").suffix(2)) == size)
    #expect(reply.messages == [])
}

@Test func subtitleWrapsAndGrowsWithTheTextSize() {
    func height(_ subtitle: String, _ fields: JSONValue = [:]) -> Double? {
        Reply(#"<UIButton width="100" configuration.title="Go" configuration.subtitle="\#(subtitle)"/>"#, fields)
            .frame("root").last
    }
    #expect(height("Hello Hello Hello") == 69.5)
    #expect(height("Hi", ["textSize": "extraExtraExtraLarge"]) == 65.5)
}
