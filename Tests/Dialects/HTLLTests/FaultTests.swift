import SourceText
import TestSupport
import Testing

/// `¦` marks where the fault is.
@Test(arguments: [
    ("(define a 1)\n  ¦(in (view '()) 'self.view", "never closed"),
    ("(in blank 'self.view)\r\n¦)", "closes nothing"), ("(a [b¦))", "ends with ']'"), ("(a ¦')", "nothing follows"),
    ("(é ¦\"b)", "string is never closed"), (#"("a¦\q")"#, "unknown escape"), ("(a ¦#\\b)", "not supported"),
    ("'(¦. a)", "'.'"), ("'(a . b c¦)", "'.'"), ("(+ ¦1/0)", "finite"), ("(a¦\u{1B}[0m)", "colour code"),
    ("(list ¦“a”)", "typographic"),
    ("(define header blank)\n(in ¦haeder 'self.view)", "did you mean 'header'"),
    ("(¦lamda (x) x)", "did you mean 'lambda'"), ("(set! ¦x 1)", "unknown variable 'x'"),
    ("(in blank ¦self.view)", "needs a '"), ("(¦1 2)", "a procedure"), ("(+ 1 ¦\"2\")", "a number"),
    ("(car ¦'())", "a pair"), ("¦(/ 1 0)", "divides by zero"), ("(define (f a) a) ¦(f)", "'f' takes 1 argument"),
    ("¦(if)", "(if test then else)"), ("(let (¦(a)) a)", "(name value)"), ("¦,a", "under a backquote"),
    ("(define (spin) ¦(spin))\n(spin)", "20000 steps"), ("(define (f) (+ 1 ¦(f)))\n(f)", "100 calls"),
    ("(define (grow l) (grow ¦(append l l)))\n(grow '(1))", "list is too long"),
    ("(define (grow l) (grow `¦(,@l ,@l)))\n(grow '(1))", "list is too long"),
    (String(repeating: "(", count: 128) + "¦(", "128 levels"),
    ("(define (twice l n) (if (= n 0) l (twice (above l l) (- n 1))))\n¦(in (twice blank 90) 'v)", "memory"),
    ("¦; no layout", "needs an 'in'"), ("(above blank blank ¦-1)", "ratio"), ("(center blank ¦0.6 0)", "0 to 0.5"),
    ("¦(vseq)", "at least 1 argument"), ("(hseq blank ¦5)", "a view or a layout"),
    ("(define a (view '())) ¦(in (above a a) 'v)", "'a' is placed twice"),
    ("(define a (view '())) (in blank 'v) ¦(in a 'a)", "inside itself"),
    ("(define t (table '())) (in t 'v) ¦(in (view '()) 't)", "only rows"),
    ("(in (label '((¦txet . \"a\"))) 'v)", "did you mean 'text'"),
    (
        "(in (label '((¦text-alignment . centre))) 'v)",
        "in 'text-alignment': unknown case 'centre'; did you mean 'center'?"
    ),
    ("(in (label '((¦text-color . red))) 'v)", "did you mean 'red-color'"),
    ("(in (label '((¦hidden . yes))) 'v)", "#t or #f"), ("(in (label '((¦text . 5))) 'v)", "a string"),
    ("(in (label '((¦number-of-lines . 1.5))) 'v)", "whole number"), ("(rgba-color ¦255 0 0 1)", "0 to 1"),
    ("(in (view '((¦size 1))) 'v)", "2 arguments"),
    ("(in (button '((target self ¦2go touch-down))) 'v)", "no selector"),
])
func faultIsReportedWhereItIs(marked: String, words: String) {
    let lines = marked.prefix { $0 != "¦" }.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
    let small = limits { ($0.schemeSteps, $0.callDepth, $0.valueBytes) = (20_000, 100, 8192) }
    let answer = reply(to: marked.filter { $0 != "¦" }, limits: small)
    #expect(answer.status == 422)
    #expect(answer.positions == ["\(lines.count):\((lines.last?.unicodeScalars.count ?? 0) + 1)"])
    #expect(answer.messages.first?.contains(words) == true, "\(answer.messages)")
    #expect(answer.diagnostics.first?["file"]?.string != nil)
}

@Test func everyFaultyAttributeIsListed() {
    let answer = reply(to: "(in (above (label '((a . 1) (alpha . #t))) (segmented-control '())) 'v)")
    #expect(answer.codes == ["unknown-property", "type-mismatch", "missing-attribute"])
}

@Test func noMutationTraps() throws {
    let sources = [
        try Repository.text(of: "Examples/Timer.htll"),
        """
        (define (f a . b) (cond ((null? b) a) (else (let* ((c (car b))) (set! a c) (apply f a (cdr b))))))
        (let go ((n 1/2)) (if (> n 2) (in (f blank (scroll `(,@(list (size n 2))))) 'self.view) (go (+ n 1))))
        """,
    ].map { $0.matches(of: /"[^"]*"|[^\s()'`,]+|\s+|./).map { String($0.output) } }
    let extras = [".", ",@", "'()", "(", ")", "\"", "1e308", "-1", "0", "lambda", "define", "map", "in", "blank", "#"]
    let small = limits { $0.schemeSteps = 5000 }
    var random = SeededGenerator(seed: 5)
    var statuses: Set<Int> = []
    for _ in 0..<250 {
        var tokens = random.pick(sources)
        for _ in 0..<Int.random(in: 1...2, using: &random) {
            // Most changes keep the brackets, so that they get past the reader.
            let words = tokens.indices.filter { !["(", ")"].contains(tokens[$0]) }
            tokens[random.pick(words)] = " " + random.pick(random.pick([extras, words.map { tokens[$0] }])) + " "
        }
        let answer = reply(to: tokens.joined(), limits: small)
        statuses.insert(answer.status)
        #expect(!answer.positions.contains("0:0"), "\(answer.messages)")
    }
    #expect(statuses == [200, 422])
}
