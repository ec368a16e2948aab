import AppSyntax
import Locking
import SourceText

/// Every declaration of a project, by name. It is read through a `CodeIndex`, and any number of threads may share one.
final class DeclarationTable: @unchecked Sendable {
    let trees: [SyntaxTree]
    private(set) var globals = Namespace()
    /// The names of all types and aliases inside other types.
    private(set) var nestedNames: Set<String> = []
    /// The types of the values that have no object.
    private(set) var plainTypes: (text: AppType?, number: AppType?, array: AppType?)
    /// The app's own types, in the order of their files.
    private(set) var allTypes: [AppType] = []
    /// By the names of files.
    private(set) var implementations: [String: [AppType]] = [:]
    let treesByName: [String: Int]
    /// A module's sources are in a folder of its name, so the names of all folders stand for those of the modules.
    let moduleNames: Set<String>
    let externalSuperclass: @Sendable (String) -> String?
    /// Types from outside that the app does not extend, made as they are first named.
    private let externals = Locked<[String: AppType]>([:])
    private let mentionIndex = Locked<MentionIndex?>(nil)
    /// Each lineage that an index has worked out, and what it asked to do so.
    let lineages = Locked<[ObjectIdentifier: AppType.Lineage]>([:])
    /// The types that conform to the protocols of each name, once an index has worked them out.
    let conformers: Locked<[String: [(protocol: AppType, types: [AppType])]]?> = Locked(nil)

    init(_ trees: [SyntaxTree], externalSuperclass: @escaping @Sendable (String) -> String?) {
        treesByName = Dictionary(trees.indices.map { (trees[$0].file.name, $0) }) { first, _ in first }
        self.trees = trees
        self.externalSuperclass = externalSuperclass
        moduleNames = Set(Set(trees.map(\.file.name.parentPath)).flatMap(\.pathNames).map(String.init))
            .filter { externalSuperclass($0) == nil }
        var extensions: [Member<TypeDeclaration>] = []
        for tree in trees {
            let site = Site(file: tree.file, language: tree.language, type: nil)
            globals.add(membersOf: tree.declarations, at: site)
            for type in tree.declarations.types {
                if type.kind == .extension {
                    extensions.append(Member(declaration: type, site: site))
                } else {
                    declare(type, at: site)
                }
            }
        }
        // `extension A.B` may extend a type that another extension of `A` declares.
        for depth in Set(extensions.map(\.declaration.name.path.count)).sorted() {
            for item in extensions where item.declaration.name.path.count == depth { extend(with: item) }
        }
        let outer = allTypes + globals.types.values.joined().filter(\.isExternal)
        nestedNames = Set(outer.flatMap { Array($0.members.types.keys) + $0.members.aliases.keys })
        plainTypes = (external("String"), external("CGFloat"), external("Array"))
    }

    private func declare(_ declaration: TypeDeclaration, at site: Site) {
        let type = AppType(
            name: declaration.name.last, kind: declaration.kind, site: site, enclosing: site.type,
            isPrivate: declaration.modifiers.contains(.isPrivate))
        allTypes.append(type)
        if let outer = site.type {
            outer.members.add(type, named: type.name)
        } else {
            globals.add(type, named: type.name)
        }
        if let name = declaration.runtimeName, name != type.name { globals.add(type, named: name) }
        fill(type, with: declaration, at: site)
    }

    private func extend(with item: Member<TypeDeclaration>) {
        var type: AppType?
        for name in item.declaration.name.path {
            let siblings = (type?.members ?? globals).types[name] ?? []
            let known = siblings.closest { $0.closeness(to: item.site.file) }
            let next = known ?? AppType(name: name, kind: .extension, site: nil, enclosing: type)
            if known == nil {
                if let type { type.members.add(next, named: name) } else { globals.add(next, named: name) }
            }
            type = next
        }
        if let type { fill(type, with: item.declaration, at: item.site) }
    }

    private func fill(_ type: AppType, with declaration: TypeDeclaration, at outer: Site) {
        let site = Site(file: outer.file, language: outer.language, type: type)
        let own = declaration.members
        let addsOnlyMembers =
            declaration.inherited.isEmpty && own.types.isEmpty && own.aliases.isEmpty && own.cases.isEmpty
        if type.isExternal, type.enclosing == nil, addsOnlyMembers {
            type.additions += [outer.file.name] + own.functions.map { $0.name + "()" } + own.variables.map(\.name)
        } else {
            type.outermost.parts.append(outer.file.position(declaration.offset))
        }
        if outer.language == .objectiveC { type.hasObjectiveC = true }
        type.members.add(membersOf: declaration.members, at: site)
        let names = declaration.inherited.map { Member(declaration: $0, site: outer) }
        type.inherited += names
        let isImplementation =
            outer.language == .swift
            ? declaration.kind != .extension
            : outer.file.name.fileExtension.hasPrefix("m") && !outer.file.name.fileName.contains("+")
        if isImplementation, !type.isExternal, type.position?.file !== outer.file {
            type.position = outer.file.position(declaration.offset)
            implementations[outer.file.name, default: []].append(type)
        }
        for nested in declaration.members.types where nested.kind != .extension { declare(nested, at: site) }
    }

    func external(_ name: String) -> AppType {
        if let extended = globals.types[name]?.first(where: \.isExternal) { return extended }
        return externals.withLock { known in
            let type = known[name] ?? AppType(name: name, kind: .extension, site: nil, enclosing: nil)
            known[name] = type
            return type
        }
    }

    var mentions: MentionIndex {
        mentionIndex.withLock { known in
            let index = known ?? MentionIndex(trees, globals: globals, types: allTypes)
            known = index
            return index
        }
    }
}
