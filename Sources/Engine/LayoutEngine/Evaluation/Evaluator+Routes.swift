import Templates

/// Finding the view that an expression names.
extension Evaluator {
    /// Gives -1 where no sibling is left.
    @inline(__always)
    mutating func follow(_ route: Route, from view: Int) throws -> Int {
        switch route {
        case .own: view
        case .parent: views[view].parent
        case .previous: try visibleSibling(of: view, isNext: false)
        case .next: try visibleSibling(of: view, isNext: true)
        default: try follow(program.paths[Int(route.index)], from: view)
        }
    }

    private mutating func follow(_ steps: NodePath, from start: Int) throws -> Int {
        try spend(steps: steps.count)
        var view = start
        for step in steps where view >= 0 {
            switch step {
            case .parent: view = views[view].parent
            case .previousVisible: view = try visibleSibling(of: view, isNext: false)
            case .nextVisible: view = try visibleSibling(of: view, isNext: true)
            case .offset(let distance): view += distance
            case .outer(let node):
                var stamp = views[view].stamp
                while !stamps[stamp].nodes.contains(node), let outer = stamps[stamp].outer { stamp = outer }
                view = stamps[stamp].firstView + node - stamps[stamp].nodes.lowerBound
            }
        }
        return view
    }

    @inline(__always)
    private func sibling(of view: Int, isNext: Bool) -> Int { isNext ? views[view].next : views[view].previous }

    @inline(__always)
    private mutating func visibleSibling(of view: Int, isNext: Bool) throws -> Int {
        let nearest = sibling(of: view, isNext: isNext)
        return try nearest >= 0 && isHidden(nearest) ? skipHidden(from: nearest, isNext: isNext) : nearest
    }

    /// Remembers the end of a run of hidden views for each of them, since each may ask for it.
    private mutating func skipHidden(from first: Int, isNext: Bool) throws -> Int {
        let (unknown, side) = (-2, isNext ? 1 : 0)
        visibleSiblings.pad(to: views.count * 2, with: unknown)
        var end = first
        while end >= 0, visibleSiblings[end * 2 + side] == unknown, try isHidden(end) {
            try spend(steps: 4)
            end = sibling(of: end, isNext: isNext)
        }
        let found = end >= 0 && visibleSiblings[end * 2 + side] != unknown ? visibleSiblings[end * 2 + side] : end
        var hidden = first
        while hidden != end, level == Trial.none {
            visibleSiblings[hidden * 2 + side] = found
            hidden = sibling(of: hidden, isNext: isNext)
        }
        return found
    }
}
