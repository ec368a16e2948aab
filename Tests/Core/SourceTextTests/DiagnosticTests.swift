import SourceText
import Testing

@Suite struct DiagnosticTests {
    @Test func printsTheLineAndACaret() {
        let file = SourceFile(name: "a.xml", text: "one\r\n\t語 wdth\u{1B}\r\nthree")
        let fault = Diagnostic.error(.unknownName, "unknown 'wdth'", suggestion: "width", at: file.position(10))
        #expect(
            fault.description
                == "a.xml:2:4: error: unknown 'wdth'; did you mean 'width'? [unknown-name]\n\t語 wdth\u{FFFD}\n\t   ^")
    }

    @Test func cutsLongLinesAndNames() {
        let long = String(repeating: "é", count: 10_000)
        let fault = Diagnostic.error(.syntaxError, quoted(long), at: SourceFile(name: "a", text: long).position(10_000))
        #expect(fault.message.count == 83)
        #expect(fault.description.split(separator: "\n").dropFirst().map(\.count) == [202, 102])
    }

    @Test func listsEachOnceInOrderAndKeepsErrors() {
        let file = SourceFile(name: "a", text: String(repeating: " ", count: 500))
        var list = DiagnosticList((0..<200).map { .warning(.unusedData, "w", at: file.position($0)) })
        #expect(!list.hasErrors && !list.hasRoom(for: .warning))
        list.add(contentsOf: [400, 300, 400].map { .error(.syntaxError, "e", at: file.position($0)) })
        #expect(list.inSourceOrder.compactMap(\.position?.offset) == Array(0..<98) + [300, 400])
    }

    @Test(arguments: [
        ("wdith", "width"), ("WIDTH", "width"), ("hieght", "height"), ("lop", "hop"), ("colour", nil), ("", nil),
    ])
    func findsTheNearestName(name: String, nearest: String?) {
        #expect(nearestName(to: name, among: ["width", "height", "top", "hop"]) == nearest)
    }

    @Test func budgetRefusesOnlyPastEachLimit() throws {
        let budget = Budget()
        try budget.checkNesting(128, of: "views", at: nil)
        try budget.checkViewCount(100_000, at: nil)
        try budget.allocate(bytes: 256 << 20)
        let refusals = [
            #expect(throws: Diagnostic.self) { try budget.checkNesting(129, of: "views", at: nil) },
            #expect(throws: Diagnostic.self) { try budget.checkViewCount(100_001, at: nil) },
            #expect(throws: Diagnostic.self) { try budget.allocate(bytes: .max) },
        ]
        #expect(refusals.map { $0?.message.split(separator: "is ").last } == ["128 levels", "100000 views", "256 MiB"])
        let late = #expect(throws: Diagnostic.self) { try Budget(seconds: -1).spend(steps: 5000) }
        #expect(late?.code == "time-limit-exceeded")
    }
}
