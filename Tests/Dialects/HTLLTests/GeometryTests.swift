import Documents
import Templates
import TestSupport
import Testing

/// The rules of docs/htll.md, followed to the letter on plain numbers. `nil` is a length that fits.
private indirect enum Model {
    case blank
    case view(fixed: Bool)
    case center(Model, [Double])
    case split(axis: Int, form: Int, Model, Model, Double)

    static let natural = [50.0, 30]

    static func random(depth: Int, using random: inout SeededGenerator) -> Model {
        guard depth > 0 else {
            return random.pick([.blank, .view(fixed: true), .view(fixed: false), .view(fixed: false)])
        }
        let first = Self.random(depth: depth - 1, using: &random)
        let (axis, form) = (random.pick([0, 1]), random.pick([0, 0, 1, 1, 2, 2, 3]))
        if form == 3 { return .center(first, [random.pick([0, 0.1, 0.5]), 0.25]) }
        let second = Self.random(depth: random.pick([0, depth - 1]), using: &random)
        return .split(axis: axis, form: form, first, second, random.pick(form == 0 ? [0, 0.3, 1] : [0, 7, -4, 200]))
    }

    var source: String {
        switch self {
        case .blank: "blank"
        case .view(let fixed): fixed ? "(view '((size 50 30)))" : "(image '((image image-named \"a\")))"
        case .center(let child, let shares): "(center \(child.source) \(shares[0]) \(shares[1]))"
        case .split(let axis, let form, let first, let second, let number):
            "(\([["beside", "<<", ">>"], ["above", "^^", "vv"]][axis][form]) \(first.source) \(second.source) \(number))"
        }
    }

    func place(at origin: [Double], offer: [Double?], frames: inout [[Double]]) -> [Double] {
        switch self {
        case .blank: return offer.map { $0 ?? 0 }
        case .view(let fixed):
            let size = fixed ? Self.natural : zip(offer, Self.natural).map { $0 ?? $1 }
            frames.append(origin + size)
            return size
        case .center(let child, let shares):
            let insets = zip(offer, shares).map { ($0 ?? 0) * $1 }
            let inner = zip(offer, insets).map { length, inset in length.map { $0 - 2 * inset } }
            return zip(offer, child.place(at: zip(origin, insets).map(+), offer: inner, frames: &frames)).map {
                $0 ?? $1
            }
        case .split(let axis, let form, let first, let second, let number):
            let (whole, margin) = (offer[axis], form == 0 ? 0 : number)
            var (inner, start, scratch) = (offer, origin, [[Double]]())
            inner[axis] = nil
            if let whole, form != 1 {
                let last = second.place(at: origin, offer: inner, frames: &scratch)[axis]
                inner[axis] = form == 0 ? whole * number : max(0, whole - margin - last)
            }
            let usedFirst = first.place(at: origin, offer: inner, frames: &frames)
            start[axis] += usedFirst[axis] + margin
            inner[axis] = whole.map { form == 0 ? $0 * (1 - number) : max(0, $0 - margin - usedFirst[axis]) }
            let usedSecond = second.place(at: start, offer: inner, frames: &frames)
            var used = (0..<2).map { offer[$0] ?? max(usedFirst[$0], usedSecond[$0]) }
            if form != 0 || whole == nil { used[axis] = usedFirst[axis] + margin + usedSecond[axis] }
            return used
        }
    }
}

@Test(arguments: [480, nil] as [Double?])
func randomLayoutsFollowTheRules(height: Double?) {
    var random = SeededGenerator(seed: 11)
    var fields: [String: JSONValue] = ["width": 320, "images": ["a": ["width": 50, "height": 30]]]
    fields["height"] = height.map(JSONValue.number)
    for _ in 0..<80 {
        let model = Model.random(depth: 5, using: &random)
        var frames: [[Double]] = []
        let used = model.place(at: [0, 0], offer: [320, height], frames: &frames)
        let expected = [[0, 0, 320, height ?? max(used[1], 0)]] + frames
        let found = reply(to: "(in \(model.source) 'self.view)", .object(fields)).frames
        #expect(found.joined().elementsEqual(expected.joined()) { abs($0 - $1) < 0.001 }, "\(model.source)")
    }
}

private func chain(of count: Int, joinedBy step: String) -> String {
    """
    (define (one) (view '((size 10 2))))
    (in (let loop ((n \(count - 1)) (all (one))) (if (= n 0) all (loop (- n 1) \(step)))) 'self.view)
    """
}

@Test(arguments: [
    ("(vseq all (one))", 240.0), ("(vseq (one) all)", 1998), ("(v... (one) all)", 1998), ("(vv all (one))", 1998),
    ("(vv (one) all)", 1998),
])
func longChainsAreNotTooDeep(step: String, lastTop: Double) {
    #expect(reply(to: chain(of: 1000, joinedBy: step)).frame("999") == [0, lastTop, 10, 2])
}

@Test(arguments: ["(vv (label '()) all 1)", "(>> (vv all (label '()) 1) (label '()))", "(vseq all (label '()))"])
func codeGrowsNoFasterThanTheLayout(step: String) throws {
    let costs = try [30, 300].map { count in
        let template = try template(of: chain(of: count, joinedBy: step))
        return template.bindings.reduce(0) { $0 + template.graph[$1.term].cost }
    }
    #expect(costs[1] <= 12 * costs[0])
}

@Test func textWrapsAtTheOfferedWidth() {
    let label = "(label '((number-of-lines . 0) (text . \"one two three four five six seven\")))"
    let answer = reply(to: "(in (^^ (beside \(label) blank 1/4) (view '())) 'self.view)")
    let line = reply(to: "(in (^^ \(label) blank) 'self.view)").frame("0")[3]
    #expect(answer.frame("0")[3] > 2 * line)
    #expect(answer.frame("1")[1] == answer.frame("0")[3])
}

@Test func safeAreaAndInsetsAreIgnored() {
    let source =
        "(define pane (scroll '((content-inset edge-insets 9 9 9 9)))) (in (view '()) 'pane) (in pane 'self.view)"
    #expect(reply(to: source, ["device": "iphone-15"]).frames == Array(repeating: [0, 0, 393, 852], count: 3))
}

@Test func hiddenViewKeepsItsRoom() {
    let answer = reply(to: "(in (v... (view '((hidden . #t) (size 5 20))) (view '())) 'self.view)")
    #expect(answer.frame("1") == [0, 20, 320, 460])
}

@Test func viewThatIsNeverPlacedComesLast() {
    let answer = reply(to: "(let ((spare (label '((text . \"a\")))) (a (view '()))) (view '()) (in a 'self.view))")
    #expect(answer.nodes.map { $0["id"]?.string } == [nil, "a", "spare"])
    #expect(answer.frame("#spare") == [0, 0, 0, 0])
}

@Test func parentIsTheViewThatItsNameHoldsThere() {
    let card = "(define (card) (let ((box (view '()))) (in (label '()) 'box) box))"
    let answer = reply(to: card + "(in (vseq (card) (card)) 'self.view)")
    #expect(answer.childFrames(of: "0") == [[0, 0, 320, 240]])
    #expect(answer.childFrames(of: "1") == [[0, 0, 320, 240]])
}
