import Documents
import Expressions
import Screens
import SourceText

struct ChangedFrame: Rule {
    let name = "changed-frame"
    let severity = Diagnostic.Severity.error
    let summary = "A frame differs from the baseline by more than the tolerance."

    /// A frame tree has three decimals.
    private static let precision = 0.001

    func inspect(_ inspection: Inspection, texts: TextInventory) -> [Observation] {
        guard let screen = inspection.screen, let earlierFrames = inspection.earlierFrames else { return [] }
        guard case .recorded(let root, let tolerance) = earlierFrames else {
            let message = "the baseline does not have this screen, so its frames were not compared; record it again"
            return [Observation(view: nil, message: message, position: screen.node(0).position, leavesUnchecked: true)]
        }
        var observations: [Observation] = []
        var pending = [(view: 0, before: StoredView(root: root))]
        while let (view, before) = pending.popLast() {
            let frame = screen.tree.nodes[view].frame
            let now = [frame.x, frame.y, frame.width, frame.height]
            let then = ["x", "y", "width", "height"].map { before.json["frame"]?[$0]?.number ?? 0 }
            if let change = zip(now, then).map({ abs($0 - $1) }).max(), change > tolerance + Self.precision {
                let message = "the frame of \(screen.name(of: view)) is \(Self.text(now)), and was \(Self.text(then))"
                var observation: Observation = Observation(view: view, message: message, amount: change)
                observation.earlierRect = before.rect
                observations.append(observation)
            }

            // Children are paired by id, and those that have none by class and order.
            var earlier = Dictionary(grouping: before.children.reversed()) { (child: StoredView) -> String in
                if let id = child.json["id"]?.string { return "#\(id)" }
                return child.json["class"]?.string ?? ""
            }
            for child in screen.tree.children(of: view) {
                let node = screen.node(child)
                if let match = earlier[node.id.map { "#\($0)" } ?? node.className]?.popLast() {
                    pending.append((child, match))
                } else {
                    observations.append(
                        Observation(view: child, message: "\(screen.name(of: child)) is not in the baseline"))
                }
            }
            if case let gone = earlier.filter({ !$0.value.isEmpty }).keys.sorted(), !gone.isEmpty {
                let message =
                    "\(screen.name(of: view)) has lost \(gone.prefix(5).map(quoted).joined(separator: ", ")) since the baseline"
                observations.append(Observation(view: view, message: message, other: view))
            }
        }
        return observations
    }

    private static func text(_ frame: [Double]) -> String {
        let numbers = frame.map { $0.text(in: 100) }
        return "(\(numbers[0]), \(numbers[1]), \(numbers[2]) × \(numbers[3]))"
    }
}
