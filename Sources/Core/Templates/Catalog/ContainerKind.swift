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
    // No class has these. A view has one for the `SystemPart` that it is.
    case cell
    case standardCell
    case bar
}
