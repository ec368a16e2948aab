import Documents
import LayoutXML
import Resources
import SourceText
import Templates

/// Every fault that stopped a tool, in source order.
package struct ToolFailure: Error {
    package let diagnostics: [Diagnostic]
}

/// The jobs that rewrite or search Layout XML. They need no class to be known.
package enum SourceTools {
    /// The file in the standard format. XML of another kind comes back as it is.
    package static func format(_ file: SourceFile, budget: Budget) throws(ToolFailure) -> String {
        try run(on: file, budget: budget) { tree, reader throws(Diagnostic) in
            guard Likeness(of: tree) != .otherXML else { return file.text }
            var formatter = Formatter(reader: reader)
            return try formatter.text(of: tree)
        }
    }

    /// The keys of the localized strings that the file reads.
    package static func stringKeys(in file: SourceFile, budget: Budget) throws(ToolFailure) -> Set<String> {
        try run(on: file, budget: budget) { tree, reader throws(Diagnostic) in
            var keys: Set<String> = []
            try StringKeys.collect(in: tree.root, reader: reader, into: &keys)
            return keys
        }
    }

    /// A `.strings` file. A key that has no value stands for itself.
    package static func stringsFile(keys: Set<String>, values: StringTable) -> String {
        keys.sorted(by: precedesByCodePoint).map { key in
            "\(StringKeys.literal(key)) = \(StringKeys.literal(values.text(for: key) ?? key));\n"
        }.joined()
    }

    /// Whether a file is Layout XML rather than XML of another kind. A malformed file goes by its first tag, so
    /// that a broken layout is reported rather than passed over.
    package static func isLayout(_ file: SourceFile) -> Bool {
        guard let tree = try? XMLTree.parse(file, budget: Budget()) else { return startsLikeView(file.bytes) }
        return Likeness(of: tree) == .layout
    }

    /// Whether a file that a user has named is well-formed XML that shows signs of being something other than a layout.
    package static func seemsOtherXML(_ file: SourceFile) -> Bool {
        (try? XMLTree.parse(file, budget: Budget())).map { [.otherXML, .doubtful].contains(Likeness(of: $0)) } ?? false
    }

    private static func startsLikeView(_ bytes: [UInt8]) -> Bool {
        var rest = bytes[...]
        while let bracket = rest.firstIndex(of: UInt8(ascii: "<")) {
            rest = rest[(bracket + 1)...]
            if rest.starts(with: "!--".utf8) {
                rest = rest[(rest.firstRange(of: "-->".utf8)?.upperBound ?? rest.endIndex)...]
            } else if let first = rest.first, !"?!".utf8.contains(first) {
                return Unicode.Scalar(first).properties.isUppercase
            }
        }
        return false
    }

    private static func run<Result>(
        on file: SourceFile, budget: Budget, _ job: (XMLTree, ExpressionReader) throws(Diagnostic) -> Result
    ) throws(ToolFailure) -> Result {
        let reader = ExpressionReader(budget: budget)
        do {
            let result = try job(try XMLTree.parse(file, budget: budget), reader)
            if !reader.faults.hasErrors { return result }
        } catch {
            reader.faults.add(error)
        }
        throw ToolFailure(diagnostics: reader.faults.inSourceOrder)
    }
}

func precedesByCodePoint(_ left: String, _ right: String) -> Bool {
    left.utf8.lexicographicallyPrecedes(right.utf8)
}
