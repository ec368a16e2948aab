import AppEvaluation
import Expressions

/// Which of a label's texts code sets together with which number of lines. The heap merges each property by itself, and loses that.
package struct LinePairing {
    private var texts: [Int: AppValue] = [:]
    private var lines: [Int: AppValue] = [:]

    mutating func note(texts value: AppValue, inBranch branch: Int) { texts[branch] = value }

    mutating func note(lines value: AppValue, inBranch branch: Int) { lines[branch] = value }

    /// The fewest lines that a branch gives each text, where that is a limit. It is empty if a branch changes the lines
    /// alone, as one that expands a label does, since any text may then have any number.
    package var limits: [AppText: Int] {
        guard lines.keys.allSatisfy({ $0 == 0 || texts[$0] != nil }) else { return [:] }
        var limits: [AppText: Int] = [:]
        for (branch, value) in lines {
            guard let count = value.number.flatMap(Int.init(exactly:)), count > 0 else { continue }
            for option in texts[branch]?.options ?? [] {
                limits[option.text] = min(limits[option.text] ?? count, count)
            }
        }
        return limits
    }
}
