import Documents
import RequestSupport
import TestSupport
import Testing

/// Random nests of stacks. Their leaves have intrinsic sizes and priorities of their own, and some have written sizes,
/// which all tie at 999.
private struct StackMaker {
    var generator: SeededGenerator
    var priorities: [Int]

    let writesSizes: Bool
    /// Whether most leaves resist compression more than any hugs, as with UIKit's defaults.
    var isMostlyFirm = false

    init(seed: UInt64, writesSizes: Bool) {
        self.writesSizes = writesSizes
        generator = SeededGenerator(seed: seed)
        priorities = Array(stride(from: 200, to: 740, by: 3)).shuffled(using: &generator)
    }

    mutating func stack(depth: Int, attributes: String = "") -> String {
        let axis = generator.pick(["horizontal", "vertical"])
        let distributions =
            ["fill", "fill", "fillEqually", "equalSpacing"]
            + (depth == 0 ? ["equalCentering", "fillProportionally"] : [])
        var opening = """
            <UIStackView \(attributes) axis="\(axis)" distribution="\(generator.pick(distributions))"
            alignment="\(generator.pick(["fill", "fill", "leading", "center", "trailing"]))" spacing="\(generator.pick([0, 4, 10]))"
            """
        if generator.pick([true, false, false]) {
            opening += #" isLayoutMarginsRelativeArrangement="true" layoutMargins.left="6" layoutMargins.bottom="3""#
        }
        let nests = depth < 2 && !opening.contains("Proportionally")
        let children = (0..<generator.pick([1, 2, 3])).map { _ in
            nests && generator.pick([true, false, false]) ? stack(depth: depth + 1) : leaf()
        }
        return "\(opening)>\(children.joined())</UIStackView>"
    }

    private mutating func leaf() -> String {
        let names = ["contentHuggingPriority", "contentCompressionResistancePriority"].flatMap {
            ["\($0).horizontal", "\($0).vertical"]
        }
        var attributes = names.map { name in
            let isUsual = isMostlyFirm && Int.random(in: 0..<12, using: &generator) > 0
            let usual = priorities.lastIndex { isUsual && ($0 > 500) == name.contains("Resistance") }
            return #"\#(name)="\#(priorities.remove(at: usual ?? priorities.count - 1))""#
        }.joined(separator: " ")
        for size in ["width", "height"] where writesSizes && generator.pick([true, true, false]) {
            attributes += #" \#(size)="\#(generator.pick([15, 60, 130]))""#
        }
        return
            "<\(generator.pick([#"UIImageView image="small""#, #"UIImageView image="large""#, "UISwitch", #"UILabel text="Hello""#]))  \(attributes)/>"
    }
}

@Test(arguments: 0..<150 as Range<UInt64>, [false, true])
func directArrangementIsWhatTheSolverGives(seed: UInt64, writesSizes: Bool) {
    var maker = StackMaker(seed: seed, writesSizes: writesSizes)
    let (width, height) = (maker.generator.pick([140, 300, 700]), maker.generator.pick([140, 300, 700]))
    let source =
        "<UIView>\(maker.stack(depth: 0, attributes: #"id="stack" width="\#(width)" height="\#(height)""#))</UIView>"
    var fields: [String: JSONValue] = [
        "images": ["small": ["width": 20, "height": 12], "large": ["width": 110, "height": 70]],
        "direction": maker.generator.pick(["ltr", "rtl"]),
    ]
    let direct = Reply(source, .object(fields))
    // A constraint that changes nothing sends the stack through the solver.
    fields["constraints"] = "stack.width >= 0"
    let solved = Reply(source, .object(fields))
    #expect(solved.status == 200)
    #expect(direct.frames == solved.frames, "\(source)")
}

/// A stack that is sized by its content takes shortcuts, which one with written sizes cannot.
@Test(arguments: 0..<150 as Range<UInt64>, [false, true])
func stackAtItsNaturalSizeIsWhatTheSolverGivesForThatSize(seed: UInt64, writesSizes: Bool) {
    var maker = StackMaker(seed: seed, writesSizes: writesSizes)
    maker.isMostlyFirm = true
    let source = "<UIView>\(maker.stack(depth: 0, attributes: #"id="stack" SIZE"#))</UIView>"
    var fields: [String: JSONValue] = [
        "images": ["small": ["width": 20, "height": 12], "large": ["width": 110, "height": 70]]
    ]
    let direct = Reply(source.replacing("SIZE", with: ""), .object(fields))
    let size = direct.frame("#stack")
    fields["constraints"] = "stack.width >= 0"
    let solved = Reply(source.replacing("SIZE", with: #"width="\#(size[2])" height="\#(size[3])""#), .object(fields))
    #expect(solved.status == 200)
    #expect(direct.frames == solved.frames, "\(source)")
}

@Test func higherPriorityOutweighsAnyNumberOfLowerOnes() {
    let labels = String(repeating: #"<UILabel text="Hello" contentHuggingPriority.horizontal="250"/>"#, count: 9)
    let source = """
        <UIStackView width="300"><UILabel text="Hello" contentHuggingPriority.horizontal="251"/>
        <UIStackView axis="vertical">\(labels)</UIStackView></UIStackView>
        """
    #expect(Reply(source).childFrames().map { $0[2] } == [39, 261])
}

@Test func shareOfANestedStackDoesNotCollapseIt() {
    let source = """
        <UIStackView width="300"><UIView width="100" height="10"/>
        <UIStackView axis="vertical" alignment="leading"><UIView id="a" width="50%" height="10"/></UIStackView></UIStackView>
        """
    #expect(Reply(source).frame("#a") == [0, 0, 100, 10])
}

@Test func edgesAreRoundedAndChildrenSeeTheRoundedSize() {
    let third = #"<UIView height="10"><UIView/></UIView>"#
    let reply = Reply(#"<UIStackView width="100" distribution="fillEqually">\#(third)\#(third)\#(third)</UIStackView>"#)
    #expect(reply.childFrames().map { [$0[0], $0[2]] } == [[0, 33.5], [33.5, 33], [66.5, 33.5]])
    #expect(reply.frame("1.0") == [0, 0, 33, 10])
}

@Test(arguments: [
    (#"top="0" width="100%""#, [8.0, 52, 304, 40]), (#"top="30" width="100%""#, [8, 22, 304, 40]),
    (#"top="200" width="100%""#, [8, 8, 304, 40]), (#"top="0" width="100%" height="100%""#, [8, 52, 304, 386]),
    (#"top="440" width="100%""#, [8, 8, 304, 40]), (#"bottom="100%" width="100%""#, [8, 8, 304, 40]),
    (#"top="0" width="100%" insetsLayoutMarginsFromSafeArea="false""#, [8, 8, 304, 40]),
])
func marginsTakeInTheSafeAreaWithOrWithoutConstraints(attributes: String, expected: [Double]) {
    let source = """
        <UIView><UIStackView id="stack" \(attributes) axis="vertical" isLayoutMarginsRelativeArrangement="true"
        layoutMargins.top="8" layoutMargins.left="8" layoutMargins.bottom="8" layoutMargins.right="8">
        <UIView id="content" height="40"/></UIStackView></UIView>
        """
    var fields: [String: JSONValue] = ["safeArea": ["top": 44, "left": 0, "bottom": 34, "right": 0]]
    let direct = Reply(source, .object(fields))
    #expect(direct.frame("#content") == expected)
    fields["constraints"] = "stack.width >= 0"
    #expect(Reply(source, .object(fields)).frames == direct.frames)
}
