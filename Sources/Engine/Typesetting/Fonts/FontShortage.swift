import Glibc
import Synchronization

/// A font could not be opened for want of descriptors or memory, or for a failing disk. Another try may succeed.
package struct FontShortage: Error {
    private static let substitutions = Atomic(0)
    /// More than fontconfig has open at once.
    private static let neededDescriptors = 4

    /// A value of `errno`.
    package let code: Int32

    /// How often the system font has measured a text for that reason. What was made while this rose must not be kept.
    package static var substitutionCount: Int { substitutions.load(ordering: .sequentiallyConsistent) }

    static func countSubstitution() { substitutions.add(1, ordering: .sequentiallyConsistent) }

    /// Throws if the process is short of descriptors. Fontconfig then finds no fonts, and does not say why.
    static func check() throws(FontShortage) {
        var descriptors: [Int32] = []
        defer { for descriptor in descriptors { close(descriptor) } }
        while descriptors.count < neededDescriptors {
            let descriptor = open("/dev/null", O_RDONLY | O_CLOEXEC)
            if descriptor < 0, [EMFILE, ENFILE, ENOMEM].contains(errno) { throw FontShortage(code: errno) }
            guard descriptor >= 0 else { return }
            descriptors.append(descriptor)
        }
    }
}
