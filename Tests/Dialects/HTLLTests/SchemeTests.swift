import SourceText
import Testing

@Test(arguments: [
    ("1 -2 +3 .5 1. 1e2 1/4 -3/2", "1 -2 3 0.5 1 100 0.25 -1.5"),
    (
        "+ - ... v... 1+ e nan inf 0x10 1/2/3 a.b tapped: Größe",
        "+ - ... v... 1+ e nan inf 0x10 1/2/3 a.b tapped: Größe"
    ),
    ("#t #f #true #false", "#t #f #t #f"),
    ("(a . b) (a b . c) (a . (b c)) () [a (b)]", "(a . b) (a b . c) (a b c) () (a (b))"),
    ("'a `(b ,c ,@d) ''e", "(quote a) (quasiquote (b (unquote c) (unquote-splicing d))) (quote (quote e))"),
    ("(a . ,b)", "(a unquote b)"),
    ("; top\r\na ; side\rb\u{A0}c;end", "a b c"),
    ("\u{FEFF}(a\"b;)\"c)", "(a \"b;)\" c)"),
    (#""a\n\"\\""# + " \"two\r\nlines\"", "\"a\n\"\\\" \"two\nlines\""),
])
func readerReadsData(source: String, expected: String) throws {
    #expect(try reread(source) == expected)
}

@Test(arguments: [
    ("(list (+) (*) (- 4) (/ 4) (- 9 2 3) (/ 1 2 2))", "(0 1 -4 0.25 4 0.25)"),
    ("(list (< 1 2 3) (< 1 3 2) (= 1 1) (>= 2 2) (<= 3 2) (> 2 1) (not 0))", "(#t #f #t #t #f #t #f)"),
    ("(list true yes false no)", "(#t #t #f #f)"),
    ("(list (if '() 1 2) (if 0 1 2) (if #f 1 2))", "(1 1 2)"),
    ("(list (cond (#f 1) (7)) (cond (#f 1) (else 2 3)))", "(7 3)"),
    ("(list (car '(a b)) (cdr '(a b)) (cons 1 2) (null? '()) (pair? '()))", "(a (b) (1 . 2) #t #f)"),
    ("(list (append) (append '(1) '() '(2 3)) (append '(1) 2))", "(() (1 2 3) (1 . 2))"),
    ("(define a 1) (define A 2) (begin (display a) (newline) (set! a 5) (list a A))", "(5 2)"),
    ("(define x 1) (let ((x 2) (y x)) (list x y))", "(2 1)"),
    ("(define x 1) (let* ((x 2) (y x) (x 3)) (list x y))", "(3 2)"),
    ("(let* ((x 1) (f (lambda () x)) (x 2)) (list (f) x))", "(1 2)"),
    ("(let ((a 1) (b 2) (c 3) (d 4) (e 5) (f 6) (g 7) (h 8) (i 9) (j 10)) (set! a 0) (list a e i j))", "(0 5 9 10)"),
    ("(let loop ((n 3) (all '())) (if (= n 0) all (loop (- n 1) (cons n all))))", "(1 2 3)"),
    ("(list ((lambda all all) 1 2) ((lambda (a . rest) rest) 1))", "((1 2) ())"),
    (
        "(define (counter n) (lambda () (set! n (+ n 1)) n)) (define c (counter 0)) (c) (list (c) ((counter 9)))",
        "(2 10)"
    ),
    (
        "(define (id x) x) (define (f a) (define b (id 2)) (define (g) (list a b c)) (define c (id 3)) (g)) (f 1)",
        "(1 2 3)"
    ),
    ("(define (fib n) (if (< n 2) n (+ (fib (- n 1)) (fib (- n 2))))) (fib 10)", "55"),
    ("(map (lambda (f) (f)) (map (lambda (n) (lambda () n)) '(1 2 3)))", "(1 2 3)"),
    ("(list (map + '(1 2 3) '(10 20)) (apply + 1 '(2 3)) (apply list '()))", "((11 22) 6 ())"),
    ("(apply map list '((1 2) (3 4)))", "((1 3) (2 4))"),
    ("(let ((x 1) (y '(2 3))) `(a ,x ,@y (b . ,x) ,@'() . c))", "(a 1 2 3 (b . 1) . c)"),
    ("`(a `(b ,(c ,(+ 1 2))))", "(a (quasiquote (b (unquote (c 3)))))"),
    ("(list (size 1 2) (image-named \"a\") (label-font-size))", "((size 1 2) (image-named \"a\") 17)"),
])
func programGivesItsValue(source: String, expected: String) throws {
    #expect(try evaluated(source) == expected)
}

@Test(arguments: [
    "(if (= n 0) 'done (loop (- n 1)))", "(cond ((= n 0) 'done) (else 1 (loop (- n 1))))",
    "(let ((m (- n 1))) (let* ((k m)) (begin (if (< k 0) 'done (loop k)))))",
    "(if (= n 0) 'done (apply loop (list (- n 1))))",
])
func tailCallsTakeNoDepth(body: String) throws {
    #expect(try evaluated("(define (loop n) \(body)) (loop 500)", limits: limits { $0.callDepth = 1 }) == "done")
}

@Test func loopReusesItsMemory() throws {
    let source = "(define (loop n) (let ((m (- n 1))) (if (< m 0) 'done (loop m)))) (loop 3000)"
    #expect(try evaluated(source, limits: limits { $0.memoryBytes = 32 << 10 }) == "done")
}

@Test func callsMayNestUpToTheLimit() throws {
    let depth = "(define (depth n) (if (= n 1) 1 (+ 1 (depth (- n 1)))))"
    #expect(try evaluated(depth + "(depth 10000)") == "10000")
    #expect(throws: Diagnostic.self) { try evaluated(depth + "(depth 101)", limits: limits { $0.callDepth = 100 }) }
}
