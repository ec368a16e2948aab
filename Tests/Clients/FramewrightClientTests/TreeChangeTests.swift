import Documents
import Foundation
import RequestSupport
import TestSupport
import Testing

@testable import FramewrightClient

struct TreeChangeTests {
    private static let source: String = """
        <UIView><for each="n" in="numbers" key="n"><UIView height="n" onTap="app://{n}">
        <if test="n % 2 == parity"><UILabel text="{n}"/></if><UISwitch/></UIView></for></UIView>
        """

    private func tree(of numbers: [Int], parity: Int = 0) throws -> FrameTree {
        let state: JSONValue = [
            "numbers": .array(numbers.map { .number(Double($0)) }), "parity": .number(Double(parity)),
        ]
        return try FrameTree(json: Data(Reply(Self.source, ["state": state, "include": "drawing"]).text.utf8))
    }

    @Test func aTreeIsTyped() throws {
        let node = try #require(tree(of: [2]).root.children.first)
        #expect(node.key == "2" && node.frame.height == 2 && node.onTap == URL(string: "app://2"))
        let marks = node.children.flatMap { $0.drawing?.below ?? [] }
        #expect(marks.count > 1 && !marks.contains(.unknown))
        #expect(
            marks.contains {
                if case .text(_, "2", let font, let color) = $0 { font.size == 17 && color.alpha == 1 } else { false }
            })
    }

    @Test func aMovedNodeIsNeitherRemovedNorInserted() throws {
        let changes = try tree(of: [3, 1]).changes(since: tree(of: [1, 3]))
        let keys: [[String?]] = changes.map { if case .reordered(_, let order) = $0 { order.map(\.key) } else { [] } }
        #expect(keys == [["3", "1"]])
        #expect(try tree(of: [1, 2]).changes(since: tree(of: [1, 2])) == [])
    }

    @Test(arguments: 0..<20 as Range<UInt64>)
    func makingTheChangesGivesTheLaterTree(seed: UInt64) throws {
        var random = SeededGenerator(seed: seed)
        var (nodes, children): ([TreeChange.Path: Node], [TreeChange.Path: [NodeIdentity]]) = ([:], [:])
        func made(_ path: TreeChange.Path) -> [Node?] {
            (children[path] ?? []).flatMap { [nodes[path + [$0]]] + made(path + [$0]) + [nil] }
        }
        func listed(_ node: Node) -> [Node?] { [node.withoutChildren] + node.children.flatMap(listed) + [nil] }
        var earlier: FrameTree?
        for _ in 0..<4 {
            // Keys may repeat.
            let numbers = (0..<Int.random(in: 0...6, using: &random)).map { _ in Int.random(in: 1...6, using: &random) }
            let later = try tree(of: numbers, parity: Int.random(in: 0...1, using: &random))
            for change in later.changes(since: earlier) {
                switch change {
                case .removed(let path):
                    #expect(nodes.removeValue(forKey: path) != nil && children[path, default: []].isEmpty)
                    children[path.dropLast()]?.removeAll { $0 == path.last }
                case .inserted(let path, let node):
                    #expect(nodes.updateValue(node, forKey: path) == nil)
                    children[path.dropLast(), default: []] += path.suffix(1)
                case .updated(let path, let node): #expect(nodes.updateValue(node, forKey: path) != nil)
                case .reordered(let path, let order): children[path] = order
                }
            }
            #expect(made([]) == listed(later.root))
            earlier = later
        }
    }

    @Test func theCacheStaysWithinItsBoundAndSurvivesDamage() throws {
        let folder = try ScratchFolder()
        let cache = DiskCache(folder: folder.url, capacity: 3500)
        for number in 0..<6 { cache.store(DiskCache.Entry(request: "\(number)", tag: nil, body: Data(count: 1000))) }
        #expect((0..<6).count { cache.entry(for: "\($0)") != nil } == 3)
        for name in try FileManager.default.contentsOfDirectory(atPath: folder.url.path) {
            try folder.write([1, 2], to: name)
        }
        #expect((0..<6).allSatisfy { cache.entry(for: "\($0)") == nil })
    }
}
