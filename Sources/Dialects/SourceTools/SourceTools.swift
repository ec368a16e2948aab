import Documents
import LayoutXML
import Resources
import SourceText
import Templates

/// Every fault that stopped a tool, in source order.
package struct ToolFailure: Error {
    package let diagnostics: [Diagnostic]
}

/// The jobs that rewrite or search one Layout XML file. They need no class to be known, and follow no imports.
package enum SourceTools {
    /// The file in the standard format.
    package static func format(_ file: SourceFile, budget: Budget) throws(ToolFailure) -> String {
        try write(file, renaming: nil, budget: budget)
    }

    /// The file with a class or a whole symbol renamed, in the standard format.
    package static func rename(_ file: SourceFile, from old: String, to new: String, budget: Budget)
        throws(ToolFailure) -> String
    {
        guard !old.isEmpty, !new.isEmpty else {
            throw ToolFailure(diagnostics: [.error("invalid-name", "a name cannot be empty", at: nil)])
        }
        return try write(file, renaming: Renaming(old: old, new: new), budget: budget)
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
        guard let root = try? XMLTree.parse(file, budget: Budget()).root else { return startsLikeView(file.bytes) }
        return showsLayout(root)
    }

    private static func showsLayout(_ tag: XMLTag) -> Bool {
        guard tag.name.first?.isUppercase == true, !tag.name.contains(":") else { return false }
        return Catalog.standard.viewClass(named: tag.name) != nil
            || tag.attributes.contains { attribute in
                FrameAttribute(name: attribute.name) != nil || attribute.name == "outlet"
                    || ["layer.", "view."].contains(where: attribute.name.hasPrefix)
                    || ["xml", "template"].contains(attribute.name) && attribute.value.fileExtension == "xml"
            }
            || tag.children.contains(where: showsLayout)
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

    private static func write(_ file: SourceFile, renaming: Renaming?, budget: Budget) throws(ToolFailure) -> String {
        try run(on: file, budget: budget) { tree, reader throws(Diagnostic) in
            var formatter = Formatter(reader: reader, renaming: renaming)
            return try formatter.text(of: tree)
        }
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
