/// How far a text's size on a device may be from ours. No finding that a difference this small would undo is an error.
package struct TextDoubt: Sendable, Hashable {
    /// The share of its width: that of each character's font or script, weighted by the character's width.
    package internal(set) var widthShare: Double = 0
    /// The share by which its lines have grown to hold a tall script.
    package internal(set) var heightShare: Double = 0
}
