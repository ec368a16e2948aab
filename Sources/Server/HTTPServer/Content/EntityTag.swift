/// Entity tags (RFC 9110, section 8.8.3).
package enum EntityTag {
    /// Whether `If-None-Match` names `tag`, by the weak comparison. The tag is spelt as in `ETag`, with its quotes.
    package static func matches(_ tag: String, ifNoneMatch: ArraySlice<UInt8>?) -> Bool {
        guard let ifNoneMatch else { return false }
        if ifNoneMatch.equals("*") { return true }
        let wanted = opaquePart(ArraySlice(tag.utf8))
        return ifNoneMatch.listItems.contains { opaquePart($0) == wanted }
    }

    private static func opaquePart(_ tag: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
        tag.starts(with: "W/".utf8) ? tag.dropFirst(2) : tag
    }
}
