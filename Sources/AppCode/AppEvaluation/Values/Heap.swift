/// A variable or a property.
package final class Cell {
    package fileprivate(set) var value: AppValue
    /// When it came to be, by the heap's clock.
    fileprivate var birth: Int
    /// The type that it is declared with, which gives `.name` its meaning.
    var type: AppType?

    fileprivate init(_ value: AppValue, birth: Int) {
        self.value = value
        self.birth = birth
    }
}

package final class AppObject {
    package let type: AppType
    /// Whether code that we do not follow can reach it, and so may have changed its properties.
    package let isShared: Bool
    /// Whether it belongs to the screen that is being worked out, so that all code which is handed it is followed.
    package var isOnScreen: Bool = false
    /// Whether it is a view or a constraint of that screen, and not just their owner.
    package var isView: Bool = false
    /// Whether code has made it as a part of that screen, and no layout has.
    package var isBuilt: Bool = false
    package fileprivate(set) var cells: [String: Cell] = [:]
    /// Rises in the order in which objects are made.
    package let serialNumber: Int
    fileprivate var birth: Int

    fileprivate init(_ type: AppType, isShared: Bool, birth: Int) {
        self.type = type
        self.isShared = isShared
        self.birth = birth
        serialNumber = birth
    }

    package subscript(name: String) -> AppValue { cells[name]?.value ?? .unset }
}

/// Everything that evaluated code can change, with a way to try a branch and take its changes back.
///
/// Where a condition is not known, each branch is tried from the same state, and their changes are then merged, so that
/// a cell holds one of the values that any branch left in it.
package final class Heap {
    struct Mark {
        fileprivate let length: Int
        fileprivate let time: Int
    }

    /// The values that a branch left in cells that are older than it.
    struct Changes {
        fileprivate var values: [(cell: Cell, value: AppValue)] = []
        /// Whether the branch is so unlikely that the cells which it left alone say nothing.
        var isSideNote = false
        /// Whether it is something that may happen at another time, such as a callback, and so builds nothing.
        var isAside = false
    }

    private var trail: [(cell: Cell, earlier: AppValue)] = []
    private var clock = 0
    /// Kept so that cycles can be broken, and containers freed from the outside in, with no deep recursion.
    private var cells: [Cell] = []
    private var containers: [AppValue] = []

    /// Set while a screen is put together.
    var builder: (any ScreenBuilder)?
    /// The objects that were made since the outermost `lastingly` began; `nil` outside one.
    private var lastingObjects: [AppObject]?

    deinit {
        for cell in cells { cell.value = .unset }
        trail = []
        while containers.popLast() != nil {}
    }

    package func makeObject(_ type: AppType, isShared: Bool = false) -> AppObject {
        clock += 1
        let object = AppObject(type, isShared: isShared, birth: clock)
        lastingObjects?.append(object)
        return object
    }

    /// Does work that counts as having been done when an object was made, whichever branch happens to need it first. That
    /// is how a lazy property gets its view.
    package func lastingly<Output>(in holder: AppObject, _ work: () -> Output) -> Output {
        let (length, firstCell, firstObject) = (trail.count, cells.count, lastingObjects?.count)
        if firstObject == nil { lastingObjects = [] }
        let output = work()
        trail.removeSubrange(length...)
        for cell in cells[firstCell...] { cell.birth = min(cell.birth, holder.birth) }
        for object in lastingObjects?.dropFirst(firstObject ?? 0) ?? [] {
            object.birth = min(object.birth, holder.birth)
        }
        if firstObject == nil { lastingObjects = nil }
        return output
    }

    /// An object that counts as having always been a part of another, such as a button's label.
    package func part(_ name: String, of object: AppObject, type: AppType) -> AppObject {
        if let known = object[name].object { return known }
        let part = AppObject(type, isShared: false, birth: object.birth)
        (part.isOnScreen, part.isView) = (object.isOnScreen, object.isView)
        _ = addCell(name, to: object, holding: .object(part))
        return part
    }

    func makeCell(_ value: AppValue) -> Cell {
        clock += 1
        return register(Cell(value, birth: clock))
    }

    /// A global's cell, which no branch owns, whichever one first needs it.
    func makePermanentCell(_ value: AppValue) -> Cell { register(Cell(value, birth: 0)) }

    package func addCell(_ name: String, to object: AppObject, holding value: AppValue) -> Cell {
        let cell = register(Cell(value, birth: object.birth))
        object.cells[name] = cell
        return cell
    }

    package func write(_ value: AppValue, to cell: Cell) {
        keep(value)
        trail.append((cell, cell.value))
        cell.value = value
    }

    package func write(_ value: AppValue, to name: String, of object: AppObject) {
        write(value, to: object.cells[name] ?? addCell(name, to: object, holding: .unset))
    }

    /// A structure is a value, so each variable has its own.
    package func copy(_ object: AppObject) -> AppObject {
        let copy = makeObject(object.type)
        for (name, cell) in object.cells { addCell(name, to: copy, holding: cell.value).type = cell.type }
        return copy
    }

    var mark: Mark { Mark(length: trail.count, time: clock) }

    func writeCount(since mark: Mark) -> Int { trail.count - mark.length }

    func changes(since mark: Mark) -> Changes {
        var seen: Set<ObjectIdentifier> = []
        let changed = trail[mark.length...].filter {
            $0.cell.birth <= mark.time && seen.insert(ObjectIdentifier($0.cell)).inserted
        }
        return Changes(values: changed.map { ($0.cell, $0.cell.value) })
    }

    func undo(to mark: Mark) {
        for (cell, earlier) in trail[mark.length...].reversed() where cell.birth <= mark.time { cell.value = earlier }
        trail.removeSubrange(mark.length...)
    }

    /// Makes each cell hold what it does after any one of the branches.
    func merge(_ given: [Changes]) {
        guard given.contains(where: { !$0.values.isEmpty }) else { return }
        let branches = builder.map { settleParts(among: given, for: $0) } ?? given
        var order: [Cell] = []
        var outcomes: [ObjectIdentifier: (values: [AppValue], branches: Int)] = [:]
        for branch in branches {
            for (cell, value) in branch.values {
                if outcomes[ObjectIdentifier(cell)] == nil { order.append(cell) }
                outcomes[ObjectIdentifier(cell), default: ([], 0)].values.append(value)
                if !branch.isSideNote { outcomes[ObjectIdentifier(cell)]?.branches += 1 }
            }
        }
        let count = max(1, branches.count { !$0.isSideNote })
        for cell in order {
            guard let (values, branches) = outcomes[ObjectIdentifier(cell)] else { continue }
            write(.any(of: (branches < count ? [cell.value] : []) + values), to: cell)
        }
    }

    /// Gives each cell that holds parts of a screen its value from the one branch that builds most.
    /// - Returns: The branches, with only their other changes.
    private func settleParts(among branches: [Changes], for builder: any ScreenBuilder) -> [Changes] {
        var seen: Set<ObjectIdentifier> = []
        let held = branches.flatMap(\.values).filter {
            !($0.value.builtParts.isEmpty && $0.cell.value.builtParts.isEmpty)
                && seen.insert(ObjectIdentifier($0.cell)).inserted
        }.map(\.cell)
        guard !held.isEmpty else { return branches }
        let likely = branches.filter { !$0.isAside && !$0.isSideNote }
        let outcomes = (likely.isEmpty ? branches.filter { !$0.isAside } : likely).map { branch in
            let changed = Dictionary(branch.values.map { (ObjectIdentifier($0.cell), $0.value) }) { $1 }
            return held.map { changed[ObjectIdentifier($0)] ?? $0.value }
        }
        let counts = outcomes.map { $0.reduce(0) { $0 + $1.builtParts.count } }
        if let chosen = counts.max().flatMap(counts.firstIndex) {
            for (index, cell) in held.enumerated() {
                let lists = outcomes.map { Set($0[index].builtParts.map(ObjectIdentifier.init)) }
                for value in outcomes.map({ $0[index] }) {
                    // A view is not in doubt for being some variable's value, but an anchor or a constraint is.
                    for part in value.builtParts where value.object == nil || part.type.name.hasPrefix("NSLayout") {
                        if !lists.allSatisfy({ $0.contains(ObjectIdentifier(part)) }) { builder.doubtUse(of: part) }
                    }
                }
                write(outcomes[chosen][index], to: cell)
            }
        }
        return branches.map { branch in
            var rest = branch
            rest.values.removeAll { seen.contains(ObjectIdentifier($0.cell)) }
            return rest
        }
    }

    private func register(_ cell: Cell) -> Cell {
        keep(cell.value)
        cells.append(cell)
        return cell
    }

    private func keep(_ value: AppValue) {
        switch value {
        case .array, .dictionary, .tuple, .enumCase, .implicit(_, .some), .function, .oneOf: containers.append(value)
        default: break
        }
    }
}
