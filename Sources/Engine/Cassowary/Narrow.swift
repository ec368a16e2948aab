/// An index or a count in half the room. A large system's time goes to waiting for memory, not to arithmetic.
@propertyWrapper
struct Narrow: Sendable, BitwiseCopyable {
    private var stored: Int32

    init(wrappedValue: Int) { stored = Int32(wrappedValue) }

    var wrappedValue: Int {
        get { Int(stored) }
        set { stored = Int32(newValue) }
    }
}
