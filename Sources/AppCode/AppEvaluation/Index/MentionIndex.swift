import AppSyntax
import CLinux
import SourceText

/// A piece of code that can be run on its own, with nothing known of its arguments.
package enum CodeUser: Sendable {
    case function(Member<FunctionDeclaration>)
    case variable(Member<VariableDeclaration>)

    package var site: Site {
        switch self {
        case .function(let member): member.site
        case .variable(let member): member.site
        }
    }

    package var offset: Int { ranges.first?.lowerBound ?? 0 }

    /// The bytes of its file that are its code.
    var ranges: [Range<Int>] {
        switch self {
        case .function(let member): member.declaration.body.map { [$0.range] } ?? []
        case .variable(let member): [member.declaration.extent]
        }
    }
}

/// Which code names a type. It is found in the text, since parsing every body would take far longer.
struct MentionIndex: Sendable {
    /// By the hash of a word that starts with a capital.
    private var files: [UInt32: [Int]] = [:]
    private let trees: [SyntaxTree]
    private var users: [ObjectIdentifier: [CodeUser]] = [:]

    init(_ trees: [SyntaxTree], globals: Namespace, types: [AppType]) {
        self.trees = trees
        let externals = globals.types.values.joined().filter(\.isExternal)
        for members in [globals] + (types + externals).map(\.members) {
            let all =
                members.functions.values.joined().map(CodeUser.function)
                + members.variables.values.joined().map(CodeUser.variable)
            for user in all { users[ObjectIdentifier(user.site.file), default: []].append(user) }
        }
        let names = Set(types.map { WordHash.of($0.name) })
        for (index, tree) in trees.enumerated() {
            WordHash.forEach(in: tree.file.bytes[...]) { word, first in
                guard first &- UInt8(ascii: "A") < 26, names.contains(word), files[word]?.last != index else { return }
                files[word, default: []].append(index)
            }
        }
    }

    /// The files that may name a type and may use it, the nearest first.
    func trees(naming name: String, from scope: CodeQuestion.Scope) -> [SyntaxTree] {
        let ranked = (files[WordHash.of(name)] ?? []).compactMap { index -> (index: Int, closeness: Int)? in
            let other = trees[index].file.name
            if other == scope.file { return (index, .max) }
            return scope.isPrivate ? nil : (index, scope.file.sharedLength(with: other))
        }
        return ranked.sorted {
            ($1.closeness, trees[$0.index].file.name) < ($0.closeness, trees[$1.index].file.name)
        }.prefix(64).map { trees[$0.index] }
    }

    func users(of type: AppType, in file: SourceFile) -> [CodeUser] {
        let all = (users[ObjectIdentifier(file)] ?? []).filter { $0.site.type !== type || $0.isStatic }
        let holders = all.compactMap { user -> String? in
            guard case .variable(let member) = user, member.declaration.isStored,
                Self.user(user, mentions: type.name)
            else { return nil }
            return member.declaration.name
        }
        return all.filter { user in
            if case .function(let member) = user,
                member.declaration.parameters.contains(where: { $0.type.last == type.name })
            {
                return true
            }
            return ([type.name] + holders.prefix(8)).contains { Self.user(user, mentions: $0) }
        }.sorted { $0.offset < $1.offset }
    }

    /// The code in the same file that names a function which takes a text.
    func callers(of user: CodeUser) -> [CodeUser] {
        guard case .function(let member) = user,
            member.declaration.parameters.contains(where: { $0.type.last.hasSuffix("String") }),
            member.declaration.name != "init"
        else { return [] }
        let others = (users[ObjectIdentifier(member.site.file)] ?? []).filter {
            $0.offset != user.offset && Self.user($0, mentions: member.declaration.name)
        }
        return others.sorted { $0.offset < $1.offset }
    }

    private static func user(_ user: CodeUser, mentions word: String) -> Bool {
        user.site.file.bytes.withUnsafeBufferPointer { bytes in
            user.ranges.contains { range in
                var start = range.lowerBound
                while start < range.upperBound, let base = bytes.baseAddress {
                    let found = fw_find(base + start, range.upperBound - start, word, word.utf8.count)
                    guard found >= 0 else { break }
                    let (before, after) = (start + found - 1, start + found + word.utf8.count)
                    let isJoined = before >= 0 && bytes[before].isLetter || after < bytes.count && bytes[after].isLetter
                    guard isJoined else { return true }
                    start = after
                }
                return false
            }
        }
    }
}

extension CodeUser {
    fileprivate var isStatic: Bool {
        switch self {
        case .function(let member): member.declaration.modifiers.contains(.isStatic)
        case .variable(let member): member.declaration.modifiers.contains(.isStatic)
        }
    }
}
