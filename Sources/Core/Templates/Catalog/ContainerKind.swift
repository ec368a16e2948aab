/// Which of the engine's layouts measures a class's content and places its children. A class names it in the catalogue,
/// and its subclasses inherit it.
@usableFromInline
package enum ContainerKind: UInt8, Sendable, CaseIterable, BitwiseCopyable {
    case plain
    case scroll
    case table
    case flow
    case stack
    case lima
}
