extension RequestHead {
    /// Whether the request depends on an entity tag.
    package var hasPreconditions: Bool { has(.ifMatch) || has(.ifNoneMatch) }

    /// What to answer in place of a success because a precondition is false, in the order of RFC 9110, section 13.2.2.
    ///
    /// The conditions on dates and ranges do not apply, since nothing here has a date of modification or serves a range.
    /// - Parameters:
    ///   - tag: That of the target's current representation, spelt as in `ETag`; `nil` if it has none.
    ///   - exists: Whether the target has a current representation at all, which one that only takes `POST` has not.
    package func failedPrecondition(tag: String?, exists: Bool = true) -> Status? {
        func names(_ header: HeaderName, acceptingWeak: Bool) -> Bool {
            guard exists, let value = self[header] else { return false }
            if value.equals("*") { return true }
            guard let tag else { return false }
            return value.listItems.contains { item in
                (acceptingWeak && item.starts(with: "W/".utf8) ? item.dropFirst(2) : item).elementsEqual(tag.utf8)
            }
        }
        if has(.ifMatch), !names(.ifMatch, acceptingWeak: false) { return .preconditionFailed }
        guard names(.ifNoneMatch, acceptingWeak: true) else { return nil }
        return method == .get || method == .head ? .notModified : .preconditionFailed
    }
}
