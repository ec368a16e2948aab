import SourceText

extension Value {
    /// The member at a dotted path. A key may itself hold dots, so the longest that fits is taken. Nil has every member.
    package func member(at path: Substring) throws(ValueFault) -> Value {
        let (value, rest) = following(path)
        guard !rest.isEmpty else { return value }
        let (name, members) = (String(rest.prefix(while: { $0 != "." })), value.members)
        throw ValueFault(
            .unknownMember, "\(value.summary) has no member \(quoted(name))",
            suggestion: members.count < 5000 ? nearestName(to: name, among: members.keys) : nil)
    }

    /// The member at a dotted path; `nil` if it is absent.
    package func optionalMember(at path: Substring) -> Value? {
        let (value, rest) = following(path)
        return rest.isEmpty ? value : nil
    }

    /// Goes along a dotted path as far as there are members, and gives what is left of it.
    private func following(_ path: Substring) -> (value: Value, rest: Substring) {
        var (value, rest) = (self, path)
        while !rest.isEmpty {
            switch value {
            case .null: return (.null, "")
            case .assumed(let name): return (.assumed("\(name).\(rest)"), "")
            default: break
            }
            guard let next = Self.longestKey(startingPath: rest, in: value.members) ?? value.part(at: rest) else {
                break
            }
            (value, rest) = next
        }
        return (value, rest)
    }

    /// The value of the longest key that starts a dotted path, and what is left of the path.
    package static func longestKey(startingPath path: Substring, in members: [String: Value]) -> (Value, Substring)? {
        if let whole = members[String(path)] { return (whole, "") }
        // Trying each of a hostile name's dots would take quadratic time.
        let dots = path.utf8.indices.lazy.filter { path.utf8[$0] == UInt8(ascii: ".") }.prefix(32)
        for dot in Array(dots).reversed() {
            if let found = members[String(path[..<dot])] { return (found, path[path.utf8.index(after: dot)...]) }
        }
        return nil
    }

    private var members: [String: Value] {
        switch self {
        case .object(let members): members
        case .array(let elements): ["count": .number(Double(elements.count)), "isEmpty": .boolean(elements.isEmpty)]
        case .string(let text): ["count": .number(Double(text.count)), "isEmpty": .boolean(text.isEmpty)]
        case .image(let image):
            ["size": .object(["width": .number(image.size.width), "height": .number(image.size.height)])]
        case .font(let font): ["pointSize": .number(font.size), "familyName": .string(font.family)]
        case .attributedText(let text): ["string": .string(text.string)]
        default: [:]
        }
    }

    /// A rectangle's `origin` or `size`, which its JSON form does not spell out.
    private func part(at path: Substring) -> (Value, Substring)? {
        let members = members
        guard members["x"] != nil, members["width"] != nil else { return nil }
        let parts: [String: Value] = [
            "origin": .object(members.filter { $0.key == "x" || $0.key == "y" }),
            "size": .object(members.filter { $0.key == "width" || $0.key == "height" }),
        ]
        return Self.longestKey(startingPath: path, in: parts)
    }

    func element(at index: Value) throws(ValueFault) -> Value {
        switch (self, index) {
        case (.assumed, _): return self
        case (.object(let members), _): return members[index.text] ?? .null
        case (.array(let elements), .range(let range)): return .array(Array(elements[try range.within(elements.count)]))
        case (.array(let elements), _): return elements[try index.asIndex(within: elements.count)]
        case (.string(let text), .range(let range)):
            let bounds = try range.within(text.count)
            return .string(String(text.dropFirst(bounds.lowerBound).prefix(bounds.count)))
        case (.string(let text), _):
            return .string(String(text.dropFirst(try index.asIndex(within: text.count)).prefix(1)))
        default: throw .mismatch(expected: "an array, a string or an object before '['", found: self)
        }
    }

    fileprivate func asIndex() throws(ValueFault) -> Int {
        let number = try asNumber()
        guard !number.isNaN else { throw ValueFault(.outOfBounds, "an index is not a number") }
        return number.clampedInteger
    }

    private func asIndex(within count: Int) throws(ValueFault) -> Int {
        let index = try asIndex()
        guard (0..<count).contains(index) else { throw .outOfBounds("the index \(text)", count: count) }
        return index
    }

    /// An array with the arrays in it spliced in.
    var flattened: Value {
        guard case .array(let elements) = self else { return self }
        return .array(elements.flatMap { if case .array(let inner) = $0 { inner } else { [$0] } })
    }

    func within(_ byteLimit: Int) throws(ValueFault) -> Value {
        guard byteCount(upTo: byteLimit) <= byteLimit else { throw .tooLarge(limit: byteLimit) }
        guard !nests(deeperThan: Self.deepestArray) else {
            throw ValueFault(.limitExceeded, "arrays nest too deeply: the limit is \(Self.deepestArray) levels")
        }
        return self
    }

    /// Attributes that wrap each other's arrays could otherwise nest them deeper than any one expression may.
    private static let deepestArray = 512

    private func nests(deeperThan levels: Int) -> Bool {
        guard case .array(let elements) = self else { return false }
        return levels == 0 || elements.contains { $0.nests(deeperThan: levels - 1) }
    }

    static func joinedText(of values: some Sequence<Value>, byteLimit: Int) throws(ValueFault) -> String {
        var joined = ""
        for value in values {
            switch value {
            case .null:
                throw ValueFault(.typeMismatch, "nil cannot be part of a longer text (give a default with '??')")
            case .function:
                throw ValueFault(.typeMismatch, "a function, or a string with plural forms, must be called")
            default: joined += try value.within(byteLimit).text
            }
            guard joined.utf8.count <= byteLimit else { throw .tooLarge(limit: byteLimit) }
        }
        guard joined.offsetOfTooManyMarks == nil else { throw .tooManyMarks }
        return joined
    }
}

extension IndexRange {
    init(_ lower: Value?, _ upper: Value?, includesUpper: Bool) throws(ValueFault) {
        self.lower = try lower?.asIndex()
        self.upper = try upper?.asIndex()
        self.includesUpper = includesUpper
        if let lower = self.lower, let upper = self.upper, includesUpper ? lower > upper : lower >= upper {
            throw ValueFault(.outOfBounds, "\(Value.range(self).summary) is empty")
        }
    }

    fileprivate func within(_ count: Int) throws(ValueFault) -> Range<Int> {
        let (start, end) = (lower ?? 0, upper.map { includesUpper ? $0 + 1 : $0 } ?? count)
        guard start >= 0, start < end, end <= count else { throw .outOfBounds(Value.range(self).summary, count: count) }
        return start..<end
    }
}

extension ValueFault {
    fileprivate static func outOfBounds(_ what: String, count: Int) -> ValueFault {
        ValueFault(.outOfBounds, "\(what) is out of bounds for a length of \(count)")
    }
}
