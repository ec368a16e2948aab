/// The cases of `NSLineBreakMode`.
@usableFromInline
package enum LineBreakMode: String, Sendable, CaseIterable {
    case byWordWrapping, byCharWrapping, byClipping, byTruncatingHead, byTruncatingTail, byTruncatingMiddle
}

/// How a view sets its text.
@usableFromInline
package struct TextOptions: Sendable, Hashable {
    /// The most lines that are shown; 0 or less for no limit.
    @usableFromInline package var numberOfLines: Int
    @usableFromInline package var lineBreakMode: LineBreakMode
    /// Pixels to the point.
    @usableFromInline package var scale: Double
    /// How far text may shrink to fit its frame, if it may. As in UIKit, this never changes the size that it asks for.
    @usableFromInline package var minimumScaleFactor: Double?
    /// Whether a word moves down so that the second of two lines is not one short word, as it does in a label.
    @usableFromInline package var avoidsOrphans: Bool = false

    @inlinable
    package init(
        numberOfLines: Int, lineBreakMode: LineBreakMode = .byTruncatingTail, scale: Double,
        minimumScaleFactor: Double? = nil
    ) {
        self.numberOfLines = numberOfLines
        self.lineBreakMode = lineBreakMode
        self.scale = scale
        self.minimumScaleFactor = minimumScaleFactor
    }
}
