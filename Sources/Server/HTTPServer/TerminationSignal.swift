import CLinux

/// Catches SIGTERM and SIGINT from the moment that it is made. Make one, before announcing that the server is up.
/// Sending the same signal again ends the process at once.
package struct TerminationSignal: Sendable {
    package init() { fw_catch_termination() }

    /// Blocks until one of the signals has arrived.
    package func wait() { fw_wait_for_termination() }
}
