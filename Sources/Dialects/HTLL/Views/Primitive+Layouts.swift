import SourceText
import Templates

/// The combinators, and the procedures that make views and values.
extension Primitive {
    static let layouts: [Primitive] =
        splits(.vertical, ratio: "above", fitFirst: "^^", fitLast: "vv", equal: "vseq", packed: "v...")
        + splits(.horizontal, ratio: "beside", fitFirst: "<<", fitLast: ">>", equal: "hseq", packed: "h...")
        + [center, placement("in", isCell: false), placement("in-cell", isCell: true)]
        + ViewConstructor.all.map { constructor in
            action(constructor.name, 1...1) { machine, call throws(Diagnostic) in
                .give(try machine.scene.add(constructor, attributes: call[0], at: call.offset))
            }
        }

    /// A value constructor gives its own spelling, so that it means the same quoted or called.
    static let values: [Primitive] =
        ValueConstructor.allCases.map { constructor in
            function(constructor.rawValue, 0...Int.max) { call throws(Diagnostic) in
                _ = try ValueReader(heap: call.heap).make(constructor, of: call.arguments, at: call.offset)
                let head = Located(datum: .symbol(call.heap.symbol(constructor.rawValue)), offset: call.offset)
                return try call.heap.list([head] + call.arguments)
            }
        } + ValueReader.fontSizes.map { name, size in function(name, 0...0) { _ in .number(size) } }

    private static func splits(
        _ axis: Axis, ratio: String, fitFirst: String, fitLast: String, equal: String, packed: String
    ) -> [Primitive] {
        func pair(_ name: String, _ sharing: @escaping @Sendable (Double?) -> Layout.Sharing?) -> Primitive {
            action(name, 2...3) { machine, call throws(Diagnostic) in
                guard let sharing = sharing(try call.arguments.dropFirst(2).first.map(call.heap.number)) else {
                    throw call.heap.mismatch(call[2], expected: "a ratio from 0 to 1, or a larger margin")
                }
                return .give(try machine.scene.add(.split(axis, sharing), of: call.arguments.prefix(2)))
            }
        }
        func sequence(_ name: String, _ sharing: Layout.Sharing) -> Primitive {
            action(name, 1...Int.max) { machine, call throws(Diagnostic) in
                if call.arguments.count == 1 { return .give(.layout(try machine.scene.layout(call[0]))) }
                return .give(try machine.scene.add(.split(axis, sharing), of: call.arguments))
            }
        }
        return [
            pair(ratio) { number in
                guard let number, number <= 1 else { return .fitFirst(margin: number ?? 0) }
                return number < 0 ? nil : .ratio(number)
            },
            pair(fitFirst) { .fitFirst(margin: $0 ?? 0) }, pair(fitLast) { .fitLast(margin: $0 ?? 0) },
            sequence(equal, .equally), sequence(packed, .fitFirst(margin: 0)),
        ]
    }

    private static let center = action("center", 3...3) { machine, call throws(Diagnostic) in
        let shares = try call.arguments.dropFirst().map { argument throws(Diagnostic) in
            let share = try call.heap.number(argument)
            guard (0...0.5).contains(share) else {
                throw call.heap.mismatch(argument, expected: "a ratio from 0 to 0.5")
            }
            return share
        }
        return .give(try machine.scene.add(.center(horizontal: shares[0], vertical: shares[1]), of: [call[0]]))
    }

    private static func placement(_ name: String, isCell: Bool) -> Primitive {
        action(name, 2...2) { machine, call throws(Diagnostic) in
            try machine.place(call, isCell: isCell)
            return .give(.unspecified)
        }
    }
}

extension Machine {
    /// Notes where a layout goes, and names each view after the variable that holds it now.
    fileprivate mutating func place(_ call: Call, isCell: Bool) throws(Diagnostic) {
        let layout = try scene.layout(call[0])
        guard case .symbol(let parent) = call[1].datum else {
            throw heap.mismatch(call[1], expected: "a parent's quoted name, such as 'self.view")
        }
        for (name, held) in variables.takeLayouts(in: scope) {
            guard let view = scene.view(.layout(held)), scene.views[view].draft.id == nil else { continue }
            scene.views[view].draft.id = heap.names[name.index]
        }
        // Lowering visits each use of an expression, and a few doublings make billions of them.
        try heap.budget.allocate(bytes: 64 + scene.layouts[layout].count * 64)
        try charge()
        scene.placements.append(
            Scene.Placement(
                layout: layout, parentName: heap.names[parent.index],
                boundParent: scene.view(variables.value(of: parent, in: scope)), isCell: isCell, offset: call.offset))
    }
}
