extension Feed {
    /// The feed as Interface Builder saves it: a stack view for each row, and constraints that chain the rows.
    var xib: String {
        let rows = posts.enumerated().map { row, post in
            """
            <stackView alignment="top" spacing="12" \(Self.solved) id="row\(row)"><subviews>
                \(Self.box("imageView", id: "avatar\(row)", width: 48, height: 48))
                <stackView axis="vertical" spacing="2" \(Self.solved) id="column\(row)"><subviews>
                    \(Self.label(post.author, id: "author\(row)", size: 15))
                    \(Self.label(post.message, id: "message\(row)", size: 15, lines: 0))
                    \(Self.label(post.footnote, id: "footnote\(row)", size: 13))
                </subviews></stackView>
                \(Self.box("button", id: "button\(row)", width: 72, height: 32))
            </subviews></stackView>
            """
        }
        let chain = posts.indices.map { row in
            Self.constraint("row\(row)", "leading", to: "root", "leading")
                + Self.constraint("row\(row)", "trailing", to: "root", "trailing")
                + Self.constraint(
                    "row\(row)", "top", to: row == 0 ? "root" : "row\(row - 1)", row == 0 ? "top" : "bottom")
        }
        return """
            <document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB" targetRuntime="iOS.CocoaTouch" useAutolayout="YES">
            <objects><view id="root">
                <rect key="frame" x="0" y="0" width="393" height="852"/>
                <subviews>\(rows.joined(separator: "\n"))</subviews>
                <constraints>\(chain.joined(separator: "\n"))</constraints>
            </view></objects></document>
            """
    }

    private static let solved = #"translatesAutoresizingMaskIntoConstraints="NO""#

    private static func label(_ text: String, id: String, size: Int, lines: Int = 1) -> String {
        #"<label text="\#(text)" numberOfLines="\#(lines)" \#(solved) id="\#(id)">"#
            + #"<fontDescription key="fontDescription" type="system" pointSize="\#(size)"/></label>"#
    }

    private static func box(_ tag: String, id: String, width: Int, height: Int) -> String {
        let sizes = [("width", width), ("height", height)].map {
            #"<constraint firstAttribute="\#($0)" constant="\#($1)" id="\#(id)-\#($0)"/>"#
        }
        return #"<\#(tag) \#(solved) id="\#(id)"><constraints>\#(sizes.joined())</constraints></\#(tag)>"#
    }

    private static func constraint(_ item: String, _ edge: String, to other: String, _ otherEdge: String) -> String {
        #"<constraint firstItem="\#(item)" firstAttribute="\#(edge)" secondItem="\#(other)" "#
            + #"secondAttribute="\#(otherEdge)" id="\#(item)-\#(edge)"/>"#
    }
}
