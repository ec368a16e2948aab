import LayoutEngine
import Locking
import SourceText
import Templates

/// What a pipeline keeps between requests. Both kinds share one bound, so that neither leaves room unused.
final class PipelineCache: Sendable {
    /// A whole layout, from which each window of its list is cut.
    struct List: Sendable {
        let tree: FrameTree
        let warnings: [Diagnostic]
        let missing: MissingDeclarations
    }

    /// Sources with faults are kept too, since a broken client repeats itself as a working one does.
    struct Compiled: Sendable {
        let program: Result<Program, Problem>
        /// `nil` if it has read no code, or its key names the code's version.
        let grounds: CodeGrounds?
    }

    private enum Key: Hashable {
        case program(CompileInputs)
        case list(ContentHash)
    }

    private enum Item {
        case program(Compiled)
        case list(List)
    }

    private let items: BoundedCache<Key, Item>

    init(capacity: Int) { items = BoundedCache(capacity: capacity) }

    var count: Int { items.count }

    func item(for inputs: CompileInputs) -> Compiled? {
        if case .program(let program)? = items.item(for: .program(inputs)) { program } else { nil }
    }

    func insert(_ program: Compiled, for inputs: CompileInputs, cost: Int) {
        items.insert(.program(program), for: .program(inputs), cost: cost + (program.grounds?.byteCost ?? 0))
    }

    /// - Parameter request: The hash of the request, without its window.
    func list(for request: ContentHash) -> List? {
        if case .list(let list)? = items.item(for: .list(request)) { list } else { nil }
    }

    func insert(_ list: List, for request: ContentHash) {
        items.insert(.list(list), for: .list(request), cost: list.tree.byteCost + list.tree.template.byteCost)
    }
}
