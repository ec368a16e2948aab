/// What a route gives for a good request.
package struct Answer: Sendable {
    package let mediaType: String
    package let body: [UInt8]
    /// False if the machine's load had a part in it.
    package var isCacheable = true
    /// Whether this is the report of a check that has failed.
    package var hasFailed = false

    package init(_ body: [UInt8], as mediaType: String) {
        self.body = body
        self.mediaType = mediaType
    }

    init(json: [UInt8]) {
        self.init(json, as: "application/json")
    }
}
