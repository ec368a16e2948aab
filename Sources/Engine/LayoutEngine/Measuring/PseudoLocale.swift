import Expressions
import Templates

extension Environment {
    /// The made-up locale in which every text is as long as a translation is likely to get.
    package static let longTextLocale = "en-XA"
}

enum PseudoLocale {
    /// Whether a translator would see a view's text: one that is nothing but a value of the app's state is not theirs.
    static func isTranslatable(_ view: ViewID, in context: borrowing LayoutContext) -> Bool {
        guard case .valueSlot(let key) = context.tree.source(of: .text, on: view),
            context.peek(key, of: view).marks.contains(.readsState)
        else { return true }
        let graph = context.tree.template.graph
        var term = context.tree.binding(key, of: view).term
        while true {
            switch graph[term].term {
            case .apply(.convert, let operands), .apply(.member, let operands), .apply(.optionalMember, let operands):
                term = operands[0]
            // The first three operands are the style that the text inherits.
            case .apply(.attributedText, let operands) where operands.count == 4: term = operands[3]
            case .choose(_, let first, _): term = first
            case .apply(.call(let name), _) where LocalFormat(rawValue: name) != nil: return false
            case .input, .binding, .item, .itemIndex: return false
            default: return true
            }
        }
    }
}

extension Value {
    /// A text with two fifths more in it, in brackets that show where it is cut. One without letters is left alone.
    var lengthened: Value {
        guard case let whole = text, whole.contains(where: \.isLetter) else { return self }
        let words = [" one", " two", " three", " four", " five"]
        var (padding, count) = ("", 0)
        let wanted = whole.count * 2 / 5 - 2
        while padding.utf8.count < wanted {
            padding += words[count % words.count]
            count += 1
        }
        let ending = padding.prefix(max(wanted, 0)) + "]"
        guard case .attributedText(var styled) = self, !styled.runs.isEmpty else {
            return .string("[\(whole)\(ending)")
        }
        styled.runs[0].text = "[" + styled.runs[0].text
        styled.runs[styled.runs.count - 1].text += ending
        return .attributedText(styled)
    }
}
