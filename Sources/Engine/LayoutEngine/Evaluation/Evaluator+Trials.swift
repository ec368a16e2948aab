import Templates

/// Assuming a size for a view while its content is measured.
extension Evaluator {
    /// Starts a trial for the slot being evaluated, unless the slot started it before it was suspended.
    mutating func beginTrial(of view: Int, on axis: Axis, container: Double = 0, hidesSize: Bool = true) {
        guard trials.last?.step != path.count - 1 else { return }
        trials.append(
            Trial(
                step: path.count - 1, view: view, axis: axis, container: container, hidesSize: hidesSize,
                trailStart: trail.count, outer: views[view].trials[axis.index]))
        views[view].trials[axis.index] = Int32(truncatingIfNeeded: trials.count - 1)
    }

    mutating func endTrial() {
        let trial = trials.removeLast()
        views[trial.view].trials[trial.axis.index] = trial.outer
        while trail.count > trial.trailStart { slots[trail.removeLast()].state = .idle }
        if level >= trials.count { level = Trial.none }
    }

    /// The size that a trial assumes inside a view, if one does.
    @inline(__always)
    mutating func assumedContainer(_ axis: Axis, of view: Int) -> Double? {
        let trial = views[view].trials[axis.index]
        guard trial != Trial.none else { return nil }
        level = min(level, trial)
        return trials[Int(trial)].container
    }

    /// Whether a view's own size is what a trial is finding out.
    @inline(__always)
    mutating func isSizeOnTrial(_ axis: Axis, of view: Int) -> Bool {
        var trial = views[view].trials[axis.index]
        while trial != Trial.none, !trials[Int(trial)].hidesSize { trial = trials[Int(trial)].outer }
        guard trial != Trial.none else { return false }
        level = min(level, trial)
        return true
    }
}
