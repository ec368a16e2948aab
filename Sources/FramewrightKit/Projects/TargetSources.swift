import CLinux
import SourceText

/// Which source files an Xcode project compiles only for another system than iOS. UIKit's classes are also those of tvOS, so
/// the code does not tell.
struct TargetSources: Sendable {
    private static let otherSystems: [String] = ["appletvos", "macosx", "watchos", "xros"]

    /// Without their folders. A name that a target for iOS has too is not among them.
    private var namesForOtherSystems: Set<Substring> = []

    init(projectFile bytes: [UInt8]) {
        let settings = Self.otherSystems.map { "SDKROOT = \($0);" }
        guard settings.contains(where: { fw_find(bytes, bytes.count, $0, $0.utf8.count) >= 0 }) else { return }
        let objects = Self.objects(in: bytes)
        func list(_ key: String, of object: [Substring]) -> [Substring] {
            Array(object.drop { $0 != "\(key) = (" }.dropFirst().prefix { $0 != ");" })
        }
        func object(_ reference: Substring) -> [Substring] { objects[reference.prefix { $0 != " " }] ?? [] }
        var (namesForIOS, seen): (Set<Substring>, [Bool: Set<Substring>]) = ([], [:])
        let isOtherByList = objects.filter { $0.value.first == "isa = XCConfigurationList;" }.mapValues { lines in
            list("buildConfigurations", of: lines).prefix(8).map(object).contains { configuration in
                configuration.contains { settings.contains(String($0)) }
                    && !configuration.contains { $0.hasPrefix("SUPPORTED_PLATFORMS") && $0.contains("iphoneos") }
            }
        }
        for target in objects.values where target.first == "isa = PBXNativeTarget;" {
            let key = "buildConfigurationList = "
            let reference = target.first { $0.hasPrefix(key) }?.dropFirst(key.count).prefix { $0 != " " }
            let isOther = reference.flatMap { isOtherByList[$0] } ?? false
            for phase in list("buildPhases", of: target)
            where seen[isOther, default: []].insert(phase.prefix { $0 != " " }).inserted {
                let names = list("files", of: object(phase)).compactMap(Self.sourceName)
                if isOther { namesForOtherSystems.formUnion(names) } else { namesForIOS.formUnion(names) }
            }
        }
        namesForOtherSystems.subtract(namesForIOS)
    }

    func isForOtherSystem(_ path: String) -> Bool { namesForOtherSystems.contains(path.fileName[...]) }

    /// The lines of each object that has several, by its id. Xcode indents an object by two tabs, and its contents by more.
    private static func objects(in bytes: [UInt8]) -> [Substring: [Substring]] {
        var (objects, id): ([Substring: [Substring]], Substring?) = ([:], nil)
        for line in bytes.split(whereSeparator: \.endsLine) {
            let content = line.drop { $0 == UInt8(ascii: "\t") }
            if line.count - content.count <= 2 {
                let name = content.prefix { $0 != UInt8(ascii: " ") }
                id = content.last == UInt8(ascii: "{") ? String(decoding: name, as: UTF8.self)[...] : nil
            } else if let id {
                objects[id, default: []].append(String(decoding: content, as: UTF8.self)[...])
            }
        }
        return objects
    }

    /// The `A.swift` of `1F2E /* A.swift in Sources */,`.
    private static func sourceName(in line: Substring) -> Substring? {
        let ending = " in Sources */,"
        return line.hasSuffix(ending) ? line.dropLast(ending.count).drop { $0 != "*" }.dropFirst(2) : nil
    }
}
