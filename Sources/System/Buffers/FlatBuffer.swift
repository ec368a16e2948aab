/// A growing array of plain values with one owner. Unlike `Array`, a write does not ask whether it is shared.
@usableFromInline
package struct FlatBuffer<Element: BitwiseCopyable>: ~Copyable {
    @usableFromInline var start: UnsafeMutablePointer<Element>
    @usableFromInline var capacity: Int
    @usableFromInline var length = 0

    @inlinable
    package init(capacity: Int = 16) {
        start = .allocate(capacity: capacity)
        self.capacity = capacity
    }

    @inlinable
    deinit { start.deallocate() }

    @inlinable
    package subscript(index: Int) -> Element {
        @inline(__always) unsafeAddress { UnsafePointer(address(of: index)) }
        @inline(__always) unsafeMutableAddress { address(of: index) }
    }

    @inlinable package var count: Int { length }
    @inlinable package var last: Element? { length > 0 ? start[length - 1] : nil }
    @inlinable package var array: [Element] { Array(elements) }
    /// Valid until the buffer next grows.
    @inlinable package var elements: UnsafeMutableBufferPointer<Element> { .init(start: start, count: length) }

    @inlinable @inline(__always)
    package mutating func append(_ element: Element) {
        if length == capacity { grow(by: 1) }
        (start + length).initialize(to: element)
        length &+= 1
    }

    @inlinable @inline(__always)
    package mutating func append(contentsOf elements: UnsafeBufferPointer<Element>) {
        guard let source = elements.baseAddress else { return }
        reserve(elements.count)
        (start + length).initialize(from: source, count: elements.count)
        length &+= elements.count
    }

    /// Appends again some of its own elements.
    @inlinable @inline(__always)
    package mutating func `repeat`(_ range: Range<Int>) {
        reserve(range.count)
        precondition(range.lowerBound >= 0 && range.upperBound <= length)
        append(contentsOf: UnsafeBufferPointer(start: start + range.lowerBound, count: range.count))
    }

    /// Grows to at least this count.
    @inlinable
    package mutating func pad(to wanted: Int, with element: Element) {
        guard wanted > length else { return }
        reserve(wanted - length)
        (start + length).initialize(repeating: element, count: wanted - length)
        length = wanted
    }

    @inlinable @inline(__always) @discardableResult
    package mutating func removeLast() -> Element {
        let element = self[length &- 1]
        length &-= 1
        return element
    }

    @inlinable @inline(__always)
    package mutating func truncate(to kept: Int) {
        length = min(length, kept)
    }

    /// Makes room for this many more elements.
    @inlinable @inline(__always)
    package mutating func reserve(_ extra: Int) {
        if extra > capacity &- length { grow(by: extra) }
    }

    @inlinable @inline(never)
    mutating func grow(by extra: Int) {
        capacity = max(capacity * 2, length + extra)
        let grown = UnsafeMutablePointer<Element>.allocate(capacity: capacity)
        grown.moveInitialize(from: start, count: length)
        start.deallocate()
        start = grown
    }

    @inlinable @inline(__always)
    func address(of index: Int) -> UnsafeMutablePointer<Element> {
        precondition(UInt(bitPattern: index) < UInt(bitPattern: length))
        return start + index
    }
}
