// A contact's card in Lima: a column of rows, whose labels line up as a grid.
LMColumnView(margin: 20, spacing: 16, backgroundColor: .systemBackground) {
    UILabel(text: "Harbour Bakery", font: .preferredFont(forTextStyle: .largeTitle)) { name = $0 }
    LMColumnView(isAlignToGrid: true) {
        LMRowView(spacing: 16) {
            UILabel(text: "Address", textColor: .secondaryLabel)
            UILabel(text: "2 Ferry Pier", weight: 1) { address = $0 }
        }
        LMRowView(spacing: 16) {
            UILabel(text: "Open", textColor: .secondaryLabel)
            UILabel(text: "Every day from 7:00", weight: 1) { hours = $0 }
        }
    }
    LMSpacer()
}
