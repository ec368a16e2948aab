import SourceText
import Templates

/// Judges Swift that the reader cannot run: whether the layout would be wrong without it.
struct SkippedCode {
    /// The words of UIKit that place views, whichever views they are.
    private static let layoutWords: Set = [
        "NSLayoutConstraint", "constraint", "addConstraint", "addConstraints", "addSubview", "addArrangedSubview",
        "insertSubview", "insertArrangedSubview", "removeFromSuperview", "setContent", "snp",
    ]
    /// Calls that neither change the views that they are given, nor run their closures before the screen appears.
    private static let harmlessCalls: Set = [
        "print", "debugPrint", "assert", "precondition", "addTarget", "addAction", "addObserver", "on",
        "addGestureRecognizer", "register",
    ]
    /// The members of a view that move no frame.
    private static let harmlessMembers: Set = [
        "alpha", "layer", "tag", "delegate", "dataSource", "clipsToBounds", "isUserInteractionEnabled", "isOn",
        "becomeFirstResponder", "resignFirstResponder", "setNeedsDisplay", "setNeedsLayout", "layoutIfNeeded",
        "startAnimating", "stopAnimating", "setTitleColor", "reloadData",
    ]

    let tokens: [Token]
    let catalog: Catalog
    /// Whether a name stands for a view.
    let isView: (String) -> Bool
    /// The brace of the file's own function of a name.
    let function: (String) -> Int?

    /// The first token in a range, or in the functions that it calls, that could move a frame.
    func firstEffect(in range: Range<Int>, budget: Budget) throws(Diagnostic) -> Int? {
        var (pending, visited): ([Range<Int>], Set<Int>) = ([range], [])
        while let range = pending.popLast() {
            try budget.spend(steps: range.count)
            var index = range.lowerBound
            while index < range.upperBound {
                let (token, next) = (tokens[index], tokens[index + 1])
                let isCall = next.isSign("(") || next.isSign("{")
                if token.kind == .name, isCall, Self.harmlessCalls.contains(token.text) {
                    index = endOfCall(at: index)
                    continue
                }
                if token.kind == .name, movesFrames(at: index, isCall: isCall) { return index }
                if token.kind == .name, isCall, isOwnName(at: index), let brace = function(token.text),
                    visited.insert(brace).inserted
                {
                    pending.append(brace..<(tokens[brace].partner ?? brace))
                }
                index += 1
            }
        }
        return nil
    }

    /// The names that a range may give new values, as `gap += 4` and `titles.append(x)` do.
    func changedNames(in range: Range<Int>) -> [String] {
        range.filter { index in
            guard tokens[index].kind == .name, isOwnName(at: index) else { return false }
            let next = tokens[index + 1]
            let startsStatement = index == range.lowerBound || tokens[index].startsLine || tokens[index - 1].isSign("{")
            return ["=", "+=", "-=", "*=", "/="].contains(where: next.isSign)
                || startsStatement && (next.isSign(".") || next.isSign("["))
        }.map { tokens[$0].text }
    }

    private func movesFrames(at index: Int, isCall: Bool) -> Bool {
        let name = tokens[index].text
        if Self.layoutWords.contains(name) { return true }
        if isCall, name.hasPrefix("LM") || catalog.viewClass(named: name)?.isController == false { return true }
        guard isOwnName(at: index), isView(name), !tokens[index + 1].isSign(":") else { return false }
        let dot = tokens[index + 1].isSign("?") || tokens[index + 1].isSign("!") ? index + 2 : index + 1
        guard tokens[dot].isSign(".") else { return true }
        let member = tokens[dot + 1].text
        return !Self.harmlessMembers.contains(member) && !Self.harmlessCalls.contains(member)
            && !member.hasSuffix("Color") && !member.hasPrefix("accessibility")
    }

    /// Whether a name stands alone or after `self.`, rather than being a member of something else.
    private func isOwnName(at index: Int) -> Bool {
        index < 2 || !tokens[index - 1].isSign(".") || tokens[index - 2].isWord("self")
    }

    /// The index after a call's arguments and its trailing closure.
    private func endOfCall(at name: Int) -> Int {
        let end = (tokens[name + 1].partner ?? name) + 1
        return tokens[end].isSign("{") && !tokens[end].startsLine ? (tokens[end].partner ?? end) + 1 : end
    }
}
