/// A growing array of plain values with one owner. Unlike `Array`, a write does not ask whether it is shared.
struct FlatBuffer<Element: BitwiseCopyable>: ~Copyable {
    private var start: UnsafeMutablePointer<Element>
    private var capacity: Int
    private(set) var count = 0

    init(capacity: Int = 16) {
        start = .allocate(capacity: capacity)
        self.capacity = capacity
    }

    deinit { start.deallocate() }

    subscript(index: Int) -> Element {
        @inline(__always) unsafeAddress { UnsafePointer(address(of: index)) }
        @inline(__always) unsafeMutableAddress { address(of: index) }
    }

    var array: [Element] { Array(UnsafeBufferPointer(start: start, count: count)) }
    var last: Element? { count > 0 ? start[count - 1] : nil }

    @inline(__always)
    mutating func append(_ element: Element) {
        if count == capacity { reserve(1) }
        (start + count).initialize(to: element)
        count &+= 1
    }

    mutating func append(contentsOf elements: ArraySlice<Element>) {
        reserve(elements.count)
        _ = UnsafeMutableBufferPointer(start: start + count, count: elements.count).initialize(from: elements)
        count += elements.count
    }

    /// Grows to at least this count.
    mutating func pad(to wanted: Int, with element: Element) {
        guard wanted > count else { return }
        reserve(wanted - count)
        (start + count).initialize(repeating: element, count: wanted - count)
        count = wanted
    }

    @inline(__always) @discardableResult
    mutating func removeLast() -> Element {
        let element = self[count &- 1]
        count &-= 1
        return element
    }

    @inline(__always)
    mutating func truncate(to kept: Int) {
        count = min(count, kept)
    }

    /// Makes room for this many more elements.
    @inline(never)
    mutating func reserve(_ extra: Int) {
        guard count + extra > capacity else { return }
        capacity = max(capacity * 2, count + extra)
        let grown = UnsafeMutablePointer<Element>.allocate(capacity: capacity)
        grown.moveInitialize(from: start, count: count)
        start.deallocate()
        start = grown
    }

    @inline(__always)
    private func address(of index: Int) -> UnsafeMutablePointer<Element> {
        precondition(UInt(bitPattern: index) < UInt(bitPattern: count))
        return start + index
    }
}
