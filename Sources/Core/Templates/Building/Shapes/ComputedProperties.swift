import Expressions

extension TermBuilder {
    /// A property whose value comes from layout, such as `safeAreaInsets.top`; `nil` for any other.
    func computedProperty(_ path: String, at node: NodePath) -> TermID? {
        let head = path.prefix(while: { $0 != "." })
        let members: [(name: String, term: TermID)]
        switch head {
        case "safeAreaInsets": members = Edge.allCases.map { ($0.rawValue, metric(.safeArea($0), of: node)) }
        case "adjustedContentInset":
            members = Edge.allCases.map { ($0.rawValue, metric(.adjustedContentInset($0), of: node)) }
        case "topLayoutGuide": members = [("length", metric(.safeArea(.top), of: node))]
        case "bottomLayoutGuide": members = [("length", metric(.safeArea(.bottom), of: node))]
        case "containerSize": members = size(Metric.container, of: node)
        case "contentSize": members = size(Metric.contentExtent, of: node)
        case "intrinsicContentSize": members = size(Metric.intrinsic, of: node)
        case "frame", "bounds":
            let origin = [FrameAttribute.left, .top].map {
                head == "frame" ? frame($0, of: node) : number(0)
            }
            members = [
                ("x", origin[0]), ("y", origin[1]),
                ("width", frame(.width, of: node)), ("height", frame(.height, of: node)),
            ]
        default: return nil
        }
        let rest = path.dropFirst(head.count + 1)
        if let member = members.first(where: {
            rest == $0.name || rest == "origin.\($0.name)" || rest == "size.\($0.name)"
        }) {
            return member.term
        }
        let whole = apply(.object(members.map(\.name)), members.map(\.term))
        return rest.isEmpty ? whole : apply(.member(String(rest)), [whole])
    }

    private func size(_ kind: (Axis) -> Metric, of node: NodePath) -> [(name: String, term: TermID)] {
        [("width", metric(kind(.horizontal), of: node)), ("height", metric(kind(.vertical), of: node))]
    }
}
