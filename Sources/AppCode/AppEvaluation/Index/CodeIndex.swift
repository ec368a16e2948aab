import AppSyntax
import Locking
import SourceText

/// Every declaration of a project, by name. Any number of threads may share one.
package final class CodeIndex: @unchecked Sendable {
    package let trees: [SyntaxTree]
    private(set) var globals = Namespace()
    let hasObjectiveC: Bool
    /// The names of all types and aliases inside other types; `nil` while the index is built.
    private var nestedNames: Set<String>?
    /// The types of the values that have no object.
    private(set) var plainTypes: (text: AppType?, number: AppType?, array: AppType?)
    /// The app's own types, in the order of their files.
    private var allTypes: [AppType] = []
    /// By the names of files.
    private var implementations: [String: [AppType]] = [:]
    /// A module's sources are in a folder of its name, so the names of all folders stand for those of the modules.
    private let moduleNames: Set<String>
    private let externalSuperclass: @Sendable (String) -> String?
    /// Types from outside that the app does not extend, made as they are first named.
    private let externals = Locked<[String: AppType]>([:])
    private let lineages = Locked<[ObjectIdentifier: [AppType]]>([:])
    private let descendants = Locked<[ObjectIdentifier: [AppType]]?>(nil)
    private let mentions = Locked<MentionIndex?>(nil)

    /// - Parameter externalSuperclass: Gives the superclass of a class from outside the app, if it is known.
    package init(_ trees: [SyntaxTree], externalSuperclass: @escaping @Sendable (String) -> String?) {
        self.trees = trees
        hasObjectiveC = trees.contains { $0.language == .objectiveC }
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

    package func types(implementedIn fileName: String) -> [AppType] {
        (implementations[fileName] ?? []).sorted { $0.position?.offset ?? 0 < $1.position?.offset ?? 0 }
    }

    /// The class that a XIB names.
    package func appClass(named name: String, near file: SourceFile) -> AppType? {
        globals.types[name]?.filter { $0.kind == .class }.closest { $0.site?.closeness(to: file, isPrivate: false) }
    }

    package func external(_ name: String) -> AppType {
        if let extended = globals.types[name]?.first(where: \.isExternal) { return extended }
        return externals.withLock { known in
            let type = known[name] ?? AppType(name: name, kind: .extension, site: nil, enclosing: nil)
            known[name] = type
            return type
        }
    }

    /// The type that a name means at a site. One that the app does not declare is taken to be from outside.
    package func type(_ name: TypeName, at site: Site, depth: Int = 0) -> AppType? {
        guard let first = name.path.first else { return nil }
        var type = first == "Self" ? site.type : declaredType(named: first, at: site, depth: depth) ?? external(first)
        for part in name.path.dropFirst() {
            type = type.flatMap { nestedType(named: part, in: $0, from: site.file, depth: depth) } ?? external(part)
        }
        return type
    }

    func declaredType(named name: String, at site: Site, depth: Int = 0) -> AppType? {
        for outer in sequence(first: site.type, next: { $0?.enclosing }) {
            if let type = outer.flatMap({ nestedType(named: name, in: $0, from: site.file, depth: depth) }) {
                return type
            }
        }
        return type(named: name, in: globals, from: site.file, depth: depth)
    }

    func nestedType(named name: String, in outer: AppType, from file: SourceFile, depth: Int = 0) -> AppType? {
        // An outer name that is not known may be that of one of the app's modules.
        if outer.isExternal, moduleNames.contains(outer.name), outer.members.types[name] == nil {
            return type(named: name, in: globals, from: file, depth: depth)
        }
        guard nestedNames?.contains(name) != false else { return nil }
        // While a lineage is worked out, only a type's own members count, or that would never end.
        for owner in depth == 0 ? lineage(of: outer) : [outer] {
            if let type = type(named: name, in: owner.members, from: file, depth: depth) { return type }
        }
        return nil
    }

    private func type(named name: String, in namespace: Namespace, from file: SourceFile, depth: Int) -> AppType? {
        let declared = namespace.types[name]?.closest { $0.closeness(to: file) }
        guard declared?.site?.file !== file, depth < 4,
            let alias = namespace.aliases[name]?.closest(by: { $0.site.closeness(to: file, isPrivate: false) }),
            declared == nil || alias.site.file === file
        else { return declared }
        return type(alias.declaration, at: alias.site, depth: depth + 1)
    }

    /// A type, its superclasses, and then the protocols of them all: the order in which a member is looked for.
    package func lineage(of type: AppType) -> [AppType] {
        if let known = lineages.withLock({ $0[ObjectIdentifier(type)] }) { return known }
        var (all, next): ([AppType], Int) = ([type], 0)
        while next < all.count, all.count < 64 {
            let current = all[next]
            var parents = current.inherited.compactMap { self.type($0.declaration, at: $0.site, depth: 1) }
            if current.isExternal, let name = externalSuperclass(current.name) { parents.insert(external(name), at: 0) }
            // What follows an enumeration's name is the type of its raw values, whose members it does not have.
            if current.kind == .enumeration {
                parents.removeAll { $0.isExternal && ["String", "Int", "CGFloat", "Double"].contains($0.name) }
            }
            for parent in parents where !all.contains(where: { $0 === parent }) { all.append(parent) }
            next += 1
        }
        let lineage =
            [type] + all.dropFirst().filter { $0.kind != .protocol } + all.dropFirst().filter { $0.kind == .protocol }
        lineages.withLock { $0[ObjectIdentifier(type)] = lineage }
        return lineage
    }

    package func isKind(_ type: AppType, of other: AppType) -> Bool { lineage(of: type).contains { $0 === other } }

    /// The app's types that conform to a protocol.
    func conformers(to protocol: AppType) -> [AppType] {
        descendants.withLock { known in
            if known == nil {
                var table: [ObjectIdentifier: [AppType]] = [:]
                for type in allTypes where type.kind != .protocol && !type.inherited.isEmpty {
                    for parent in lineage(of: type) where parent.kind == .protocol {
                        table[ObjectIdentifier(parent), default: []].append(type)
                    }
                }
                known = table
            }
            return known?[ObjectIdentifier(`protocol`)] ?? []
        }
    }

    /// The functions and properties, outside a type, that name it or a property that holds one, the nearest first; and
    /// then those that hand texts to them.
    package func users(of type: AppType) -> [CodeUser] {
        let index = mentions.withLock { known in
            let index = known ?? MentionIndex(trees, globals: globals, types: allTypes)
            known = index
            return index
        }
        let direct = index.users(of: type)
        return direct + direct.prefix(16).flatMap { index.callers(of: $0).prefix(4) }
    }
}

extension AppType {
    fileprivate func closeness(to user: SourceFile) -> Int? {
        site.map { $0.closeness(to: user, isPrivate: isPrivate) } ?? 0
    }
}
