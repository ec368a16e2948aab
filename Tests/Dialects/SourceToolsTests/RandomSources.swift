import Expressions
import TestSupport

extension SeededGenerator {
    /// Any form of expression, carelessly spaced. Some do not parse.
    mutating func expression(depth: Int) -> String {
        guard depth > 0, pick([true, true, true, false]) else {
            return pick(["a", "b.c", "#id.top", "`x y`", "1", "2.50", ".5", "1e21", "0x1F", "50%", "'s'", #"'\n}é'"#])
        }
        let infix = pick(InfixOperator.allCases).rawValue
        let form = pick(
            Array(repeating: "$~\(infix)~$", count: 6) + [
                "($)", "($)", "($)~\(infix)~($)", "-$", "!$", "($)%", "$~?~$~:~$", "f($,~$)", "($)[$]", "[$,$]",
                "($).m", "($,$)", "($)~...~($)", "x[..<$]", "x[($)...]", "$ ..< $",
            ])
        return form.map { $0 == "$" ? expression(depth: depth - 1) : $0 == "~" ? pick(["", " "]) : String($0) }.joined()
    }

    /// A valid layout with untidy attributes, comments, macros, text and HTML.
    mutating func view(depth: Int) -> String {
        let attributes = ["width", "top", "height", "left"].filter { _ in pick([true, false]) }
            .map { " \($0) = \"\(length(depth: 2))\(pick(["", "", "//why"]))\"" }.joined()
        let isLabel = depth == 0 || pick([true, false, false])
        var body = pick(["", "", "<macro value='1+2' name='M'/>"])
        for _ in 0..<pick([0, 1, 2, 4]) {
            body += pick(["", " ", "\n", "\n\n  ", "<!--note-->", "\n<!-- two\n  lines -->\n"])
            body +=
                isLabel
                ? pick(["word", "é &amp; {1+1}", "<b>bold</b>", "<i> a <b>b</b></i>", "<br/>"]) : view(depth: depth - 1)
        }
        let name = isLabel ? "UILabel" : "UIView"
        return "<\(name)\(attributes)>\(body)\(pick(["", " ", "\n"]))</\(name)>"
    }

    private mutating func length(depth: Int) -> String {
        guard depth > 0 else { return pick(["7", "10.50", "(25%)", "3", "(-2)"]) }
        let form = pick(["$+$", "$-($)", "($)*2", "($)/(3)", "max($,$)", "($&gt;9?$:$)", "(($))", "$ - $"])
        return form.map { $0 == "$" ? length(depth: depth - 1) : String($0) }.joined()
    }
}
