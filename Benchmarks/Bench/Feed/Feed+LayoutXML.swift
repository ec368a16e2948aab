extension Feed {
    /// The feed as one Layout XML file, placed by expressions.
    var layoutXML: String {
        let rows = posts.map { #"<UIView top="previous.bottom" height="auto + 12">\#(Self.content(of: $0))</UIView>"# }
        return #"<UIView height="auto">\#(rows.joined(separator: "\n"))</UIView>"#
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
    var tableRequest: String {
        let content = Self.content(of: Post(author: "{author}", message: "{message}", footnote: "{footnote}"))
        let source = """
            <UITableView id="feed">
            <UITableViewCell reuseIdentifier="post" height="auto + 12">\(content)</UITableViewCell>
            </UITableView>
            """
        let rows = posts.map {
            """
            {"template":"post","state":{"author":"\($0.author)","message":"\($0.message)","footnote":"\($0.footnote)"}}
            """
        }
        let escaped = source.replacing("\"", with: "'").replacing("\n", with: " ")
        return #"{"source":"\#(escaped)","data":{"feed":[\#(rows.joined(separator: ","))]}}"#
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
