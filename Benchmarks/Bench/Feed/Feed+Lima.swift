/// The feed as Lima's rows and columns. Lima aligns to the top with spacers, which makes four more views a row.
extension Feed {
    var limaXML: String {
        let rows = posts.map { post in
            """
            <LMRowView margin="12" spacing="12">
                <LMColumnView spacing="0"><UIImageView width="48" height="48"/><LMSpacer/></LMColumnView>
                <LMColumnView spacing="2" weight="1">
                    <UILabel font="15 semibold" text="\(post.author)"/>
                    <UILabel font="15" numberOfLines="0" text="\(post.message)"/>
                    <UILabel font="13" text="\(post.footnote)"/>
                </LMColumnView>
                <LMColumnView spacing="0"><UIButton width="72" height="32" title="Follow"/><LMSpacer/></LMColumnView>
            </LMRowView>
            """
        }
        return #"<LMColumnView spacing="0">\#(rows.joined(separator: "\n"))</LMColumnView>"#
    }

    var limaSwift: String {
        let rows = posts.map { post in
            """
            LMRowView(margin: 12, spacing: 12) {
                LMColumnView(spacing: 0) { UIImageView(width: 48, height: 48); LMSpacer() }
                LMColumnView(spacing: 2, weight: 1) {
                    UILabel(text: "\(post.author)", font: .systemFont(ofSize: 15, weight: .semibold))
                    UILabel(text: "\(post.message)", font: .systemFont(ofSize: 15), numberOfLines: 0)
                    UILabel(text: "\(post.footnote)", font: .systemFont(ofSize: 13))
                }
                LMColumnView(spacing: 0) { UIButton(title: "Follow", width: 72, height: 32); LMSpacer() }
            }
            """
        }
        return "LMColumnView(spacing: 0) {\n\(rows.joined(separator: "\n"))\n}"
    }
}
