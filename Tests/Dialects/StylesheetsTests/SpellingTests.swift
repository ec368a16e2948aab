import Documents
import RequestSupport
import Testing

@Test(arguments: [
    ("backgrund-color", "backgroundColor"), ("corner-raduis", "cornerRadius"), ("widht", "width"),
    ("badge-style", nil), ("text-color", nil),
])
func aCustomKeyNearARealNameIsWarnedOfOnce(key: String, suggestion: String?) {
    let reply = Reply("<UIView><UIView/></UIView>", ["stylesheet": .string("UIView { \(key): 1 }")])
    #expect(
        reply.status == 200 && reply.diagnostics.map { $0["suggestion"]?.string } == (suggestion.map { [$0] } ?? []))
}
