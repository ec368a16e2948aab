/// A 128-bit FNV-1a hash, which is the same on every run. It tells versions of trusted files apart, and no more.
package struct Fingerprint: Sendable {
    private var state: UInt128 = 0x6C62_272E_07BB_0142_62B8_2175_6295_C58D

    package init() {}

    package mutating func add(bytes: UnsafeRawBufferPointer) {
        for byte in bytes {
            state = (state ^ UInt128(byte)) &* 0x100_0000_0000_0000_0000_013B
        }
    }

    package mutating func add(_ text: String) {
        var terminated = text + "\0"
        terminated.withUTF8 { add(bytes: UnsafeRawBufferPointer($0)) }
    }

    package var text: String { String(state, radix: 16) }
}
