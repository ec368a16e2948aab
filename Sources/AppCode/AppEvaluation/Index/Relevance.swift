import AppSyntax
import SourceText

/// Which of a class's methods can reach some of its properties. It is told from the words in their text, without parsing.
package struct Relevance {
    private var irrelevant: Set<ObjectIdentifier> = []
    /// Two classes may share a method, which counts if either needs it.
    private var relevant: Set<ObjectIdentifier> = []

    package init() {}

    /// Rules out the methods that name neither one of the properties nor a member that does, at any remove.
    package mutating func add(_ type: AppType, watching properties: [String], in index: CodeIndex) {
        var pending: [(code: AnyObject, names: [UInt32], words: [UInt32])] = []
        for owner in index.lineage(of: type) where !owner.isExternal {
            for (name, functions) in owner.members.functions where name != "init" {
                // Objective-C calls `setName:` when it assigns to `name`.
                let property =
                    name.hasPrefix("set") ? [name.dropFirst(3).prefix(1).lowercased() + name.dropFirst(4)] : []
                for function in functions {
                    pending.append(
                        (
                            function.declaration, ([name] + property).map(WordHash.of),
                            Self.words(in: .function(function))
                        ))
                }
            }
            for (name, variables) in owner.members.variables {
                for variable in variables where !variable.declaration.bodies.isEmpty {
                    pending.append((variable.declaration, [WordHash.of(name)], Self.words(in: .variable(variable))))
                }
            }
        }
        var watched = Set(properties.flatMap { [$0, "_" + $0] }.map(WordHash.of))
        while !watched.isEmpty {
            let split = pending.partition { $0.words.contains(where: watched.contains) }
            watched = Set(pending[split...].flatMap(\.names))
            relevant.formUnion(pending[split...].map { ObjectIdentifier($0.code) })
            pending.removeSubrange(split...)
        }
        irrelevant.formUnion(pending.map { ObjectIdentifier($0.code) })
        irrelevant.subtract(relevant)
    }

    func rulesOut(_ declaration: AnyObject) -> Bool { irrelevant.contains(ObjectIdentifier(declaration)) }

    package func rulesOut(_ member: CodeUser) -> Bool {
        switch member {
        case .function(let function): rulesOut(function.declaration)
        case .variable(let variable): rulesOut(variable.declaration)
        }
    }

    private static func words(in member: CodeUser) -> [UInt32] {
        var words: [UInt32] = []
        for range in member.ranges {
            WordHash.forEach(in: member.site.file.bytes[range]) { word, _ in words.append(word) }
        }
        return words
    }
}

/// Hashes of the words of a text, which stand for them where a rare mistake costs only time.
enum WordHash {
    static func of(_ word: String) -> UInt32 { word.utf8.reduce(0) { mixing($1, into: $0) } }

    /// - Parameter visit: Is given each word's hash and its first byte.
    @inline(__always)
    static func forEach(in text: ArraySlice<UInt8>, _ visit: (UInt32, UInt8) -> Void) {
        text.withUnsafeBufferPointer { bytes in
            var index = 0
            while index < bytes.count {
                var (word, end): (UInt32, Int) = (0, index)
                while end < bytes.count, isInWord(bytes[end]) {
                    word = mixing(bytes[end], into: word)
                    end += 1
                }
                if end > index { visit(word, bytes[index]) }
                index = end + 1
            }
        }
    }

    private static func isInWord(_ byte: UInt8) -> Bool {
        (byte | 0x20) &- 0x61 < 26 || byte &- 0x30 < 10 || byte == 0x5F || byte >= 0x80
    }

    private static func mixing(_ byte: UInt8, into hash: UInt32) -> UInt32 { (hash ^ UInt32(byte)) &* 16_777_619 }
}
