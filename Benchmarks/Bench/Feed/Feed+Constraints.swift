extension Feed {
    /// The same screen placed by constraints, which `kiwi_feed.py` repeats.
    var constraintsXML: String {
        let rows = posts.enumerated().map { index, post in
            """
            <UIView id="row\(index)">
                <UIImageView id="avatar"/>
                <UIView id="column">
                    <UILabel id="author" font="15 semibold" text="\(post.author)"/>
                    <UILabel id="message" font="15" numberOfLines="0" text="\(post.message)"/>
                    <UILabel id="footnote" font="13" text="\(post.footnote)"/>
                    <constraints>\(Self.columnRules)</constraints>
                </UIView>
                <UIButton id="button" title="Follow"/>
                <constraints>\(Self.rowRules)</constraints>
            </UIView>
            """
        }
        let chain = posts.indices.map { index in
            "row\(index).left == self.left; row\(index).width == self.width; "
                + "row\(index).top == \(index == 0 ? "self.top" : "row\(index - 1).bottom");"
        }
        let rules = chain.joined(separator: "\n") + "self.bottom == row\(posts.count - 1).bottom;"
        return #"<UIView height="auto">\#(rows.joined(separator: "\n"))<constraints>\#(rules)</constraints></UIView>"#
    }

    private static let rowRules = """
        avatar.left == self.left + 12; avatar.top == self.top + 12; avatar.width == 48; avatar.height == 48;
        button.right == self.right - 12; button.top == self.top + 12; button.width == 72; button.height == 32;
        column.left == avatar.right + 12; column.right == button.left - 12; column.top == self.top + 12;
        self.bottom >= avatar.bottom + 12; self.bottom >= column.bottom + 12; self.height == 0 ^ 1;
        """

    private static let columnRules =
        ["author", "message", "footnote"].map { "\($0).left == self.left; \($0).width == self.width;" }.joined()
        + "author.top == self.top; message.top == author.bottom + 2; footnote.top == message.bottom + 2;"
        + "self.bottom == footnote.bottom;"
}
