/// Gives the lines and columns of many positions, reading each file once.
package struct LineTable {
    package typealias Place = (line: Int, column: Int)

    private static let stride = 128

    /// The place at the start of each stretch of a file.
    private var landmarks: [SourcePosition: [Place]] = [:]

    package init() {}

    package subscript(position: SourcePosition) -> Place {
        mutating get {
            let (file, stretch) = (position.file, position.offset / Self.stride)
            let places = landmarks[file.position(0)] ?? Self.landmarks(in: file.bytes)
            landmarks[file.position(0)] = places
            return Self.advance(places[stretch], over: stretch * Self.stride..<position.offset, in: file.bytes)
        }
    }

    private static func landmarks(in bytes: [UInt8]) -> [Place] {
        var places: [Place] = [(1, 1)]
        for stretch in 0..<bytes.count / stride {
            places.append(advance(places[stretch], over: stretch * stride..<(stretch + 1) * stride, in: bytes))
        }
        return places
    }

    private static func advance(_ start: Place, over range: Range<Int>, in bytes: [UInt8]) -> Place {
        var place = start
        for index in range where !UTF8.isContinuation(bytes[index]) {
            let isBreak = bytes[index] == 0x0A || bytes[index] == 0x0D && bytes[(index + 1)...].first != 0x0A
            place = isBreak ? (place.line + 1, 1) : (place.line, place.column + 1)
        }
        return place
    }
}
