import Documents

extension Feed {
    /// The feed as one Layout XML file, placed by expressions.
    var layoutXML: String { layoutXML(rootAttributes: "") }

    private func layoutXML(rootAttributes: String) -> String {
        let rows = posts.map { #"<UIView top="previous.bottom" height="auto + 12">\#(Self.content(of: $0))</UIView>"# }
        return #"<UIView height="auto"\#(rootAttributes)>\#(rows.joined(separator: "\n"))</UIView>"#
    }

    /// The same screen as nested stack views, which are UIKit's counterpart of flexbox.
    var stacksXML: String {
        let rows = posts.map { post in
            """
            <UIStackView alignment="top" spacing="12" isLayoutMarginsRelativeArrangement="true"
                layoutMargins.top="12" layoutMargins.left="12" layoutMargins.bottom="12" layoutMargins.right="12">
                <UIImageView width="48" height="48"/>
                <UIStackView axis="vertical" spacing="2">
                    <UILabel font="15 semibold" text="\(post.author)"/>
                    <UILabel font="15" numberOfLines="0" text="\(post.message)"/>
                    <UILabel font="13" text="\(post.footnote)"/>
                </UIStackView>
                <UIButton width="72" height="32" title="Follow"/>
            </UIStackView>
            """
        }
        return #"<UIStackView axis="vertical" width="100%">\#(rows.joined(separator: "\n"))</UIStackView>"#
    }

    /// The feed as a JSON request: a table with one cell template, and a row of `data` for each post.
    var tableRequest: JSONValue {
        let content = Self.content(of: Post(author: "{author}", message: "{message}", footnote: "{footnote}"))
        let source = """
            <UITableView id="feed">
            <UITableViewCell reuseIdentifier="post" height="auto + 12">\(content)</UITableViewCell>
            </UITableView>
            """
        let rows = posts.map { post -> JSONValue in
            let state = ["author": post.author, "message": post.message, "footnote": post.footnote]
            return ["template": "post", "state": .object(state.mapValues(JSONValue.string))]
        }
        return ["source": .string(source), "data": ["feed": .array(rows)]]
    }

    /// The feed with a piece of state, `serial`, that moves every row.
    var statefulXML: String { layoutXML(rootAttributes: #" width="100% - serial / 1000""#) }

    /// A JSON request that differs for each serial number.
    func request(serial: Int) -> String {
        (["source": .string(statefulXML), "state": ["serial": .number(Double(serial))]] as JSONValue).text
    }

    private static func content(of post: Post) -> String {
        """
        <UIImageView left="12" top="12" width="48" height="48"/>
        <UIView left="previous.right + 12" top="12" width="next.left - 12 - left" height="auto">
            <UILabel width="100%" font="15 semibold" text="\(post.author)"/>
            <UILabel top="previous.bottom + 2" width="100%" font="15" numberOfLines="0" text="\(post.message)"/>
            <UILabel top="previous.bottom + 2" width="100%" font="13" text="\(post.footnote)"/>
        </UIView>
        <UIButton right="100% - 12" top="12" width="72" height="32" title="Follow"/>
        """
    }
}
