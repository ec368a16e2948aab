import Documents
import RequestSupport

extension Reply {
    /// One view of 80 by 40 points with the id `a` and the trait `card`, in a root that fills the screen.
    init(styling className: String = "UIView", with sheet: String, _ fields: JSONValue = [:]) {
        self.init(#"<\#(className) id="a" trait="card" width="80" height="40"/>"#, sheet: sheet, fields)
    }

    init(_ views: String, sheet: String, _ fields: JSONValue = [:]) {
        var fields = fields.object ?? [:]
        fields["stylesheet"] = .string(sheet)
        self.init("<UIView>\(views)</UIView>", .object(fields))
    }
}

let pad: JSONValue = ["idiom": "pad"]
let onPad = "__condition: 'idiom = pad';"
