import SourceText

/// The arguments that a primitive is given.
struct Call {
    let arguments: [Located]
    let offset: Int
    let heap: Heap

    subscript(index: Int) -> Located { arguments[index] }

    func numbers() throws(Diagnostic) -> [Double] { try arguments.map(heap.number) }

    func pair() throws(Diagnostic) -> Pair {
        guard let pair = heap.pair(self[0].datum) else { throw heap.mismatch(self[0], expected: "a pair") }
        return pair
    }
}

/// A procedure that every program starts with. None reaches a file, a process or the network.
struct Primitive: Sendable {
    typealias Function = @Sendable (Call) throws(Diagnostic) -> Datum
    typealias Action = @Sendable (inout Machine, Call) throws(Diagnostic) -> Machine.State

    enum Body {
        case function(Function)
        /// One that needs the machine, to call a procedure or to add to the scene.
        case action(Action)
    }

    static let all = lists + arithmetic + layouts + values

    let name: String
    let argumentCounts: ClosedRange<Int>
    let body: Body

    static func function(_ name: String, _ counts: ClosedRange<Int>, _ body: @escaping Function) -> Primitive {
        Primitive(name: name, argumentCounts: counts, body: .function(body))
    }

    static func action(_ name: String, _ counts: ClosedRange<Int>, _ body: @escaping Action) -> Primitive {
        Primitive(name: name, argumentCounts: counts, body: .action(body))
    }

    private static let lists: [Primitive] = [
        function("car", 1...1) { call throws(Diagnostic) in try call.pair().first.datum },
        function("cdr", 1...1) { call throws(Diagnostic) in try call.pair().rest },
        function("cons", 2...2) { call throws(Diagnostic) in try call.heap.cons(call[0], call[1].datum) },
        function("list", 0...Int.max) { call throws(Diagnostic) in try call.heap.list(call.arguments) },
        function("append", 0...Int.max) { call throws(Diagnostic) in
            var elements: [Located] = []
            for list in call.arguments.dropLast() {
                elements += try call.heap.elements(of: list)
                try call.heap.checkLength(elements.count, at: call.offset)
            }
            return try call.heap.list(elements, tail: call.arguments.last?.datum ?? .empty)
        },
        function("null?", 1...1) { .boolean($0[0].datum.isEmpty) },
        function("pair?", 1...1) { .boolean($0.heap.pair($0[0].datum) != nil) },
        function("not", 1...1) { .boolean(!$0[0].datum.isTrue) },
        function("display", 0...Int.max) { _ in .unspecified },
        function("newline", 0...Int.max) { _ in .unspecified },
        action("apply", 2...Int.max) { machine, call throws(Diagnostic) in try machine.apply(call) },
        action("map", 2...Int.max) { machine, call throws(Diagnostic) in try machine.map(call) },
    ]

    private static let arithmetic: [Primitive] = [
        fold("+", identity: 0, least: 0) { $0 + $1 }, fold("-", identity: 0, least: 1) { $0 - $1 },
        fold("*", identity: 1, least: 0) { $0 * $1 }, fold("/", identity: 1, least: 1) { $0 / $1 },
        comparison("=") { $0 == $1 }, comparison("<") { $0 < $1 }, comparison(">") { $0 > $1 },
        comparison("<=") { $0 <= $1 }, comparison(">=") { $0 >= $1 },
    ]

    private static func fold(
        _ name: String, identity: Double, least: Int, _ combine: @escaping @Sendable (Double, Double) -> Double
    ) -> Primitive {
        function(name, least...Int.max) { call throws(Diagnostic) in
            let numbers = try call.numbers()
            let result =
                numbers.count > 1 ? numbers.dropFirst().reduce(numbers[0], combine) : numbers.reduce(identity, combine)
            guard result.isFinite else {
                let cause = numbers.contains(0) && name == "/" ? "divides by zero" : "gives too large a number"
                throw call.heap.error(.invalidValue, "'\(name)' \(cause)", at: call.offset)
            }
            return .number(result)
        }
    }

    private static func comparison(_ name: String, _ holds: @escaping @Sendable (Double, Double) -> Bool) -> Primitive {
        function(name, 1...Int.max) { call throws(Diagnostic) in
            let numbers = try call.numbers()
            return .boolean(zip(numbers, numbers.dropFirst()).allSatisfy(holds))
        }
    }
}
