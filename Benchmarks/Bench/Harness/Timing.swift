import Glibc

/// The CPU time that a process has used, in seconds, over all its threads. Process 0 is this one.
func cpuSeconds(of process: pid_t = 0) throws -> Double {
    var clock = clockid_t()
    var time = timespec()
    guard clock_getcpuclockid(process, &clock) == 0, clock_gettime(clock, &time) == 0 else {
        throw Failure("process \(process) has ended")
    }
    return Double(time.tv_sec) + Double(time.tv_nsec) / 1e9
}

/// The CPU time that a process uses while `work` runs, in seconds.
func cpuSeconds(of process: pid_t = 0, during work: () throws -> Void) throws -> Double {
    let start = try cpuSeconds(of: process)
    try work()
    return try cpuSeconds(of: process) - start
}

/// Measures the subjects in turn, round after round, so that a change in the machine's load falls on all of them.
/// - Returns: The lowest cost of each subject.
func lowestCosts<Subject>(of subjects: [Subject], rounds: Int, cost: (Subject) throws -> Double) rethrows -> [Double] {
    var lowest = subjects.map { _ in Double.infinity }
    for _ in 0..<rounds {
        lowest = try zip(lowest, subjects).map { min($0, try cost($1)) }
    }
    return lowest
}

/// The time that `work` takes by the clock, in seconds.
func elapsedSeconds(during work: () throws -> Void) rethrows -> Double {
    try ContinuousClock().measure(work) / .seconds(1)
}
