import Documents
import LayoutXML
import SourceText

/// One name to put in place of another.
struct Renaming {
    private let old: String
    private let new: String
    private let spelling: [UInt8]

    init(old: String, new: String) {
        (self.old, self.new) = (old, new)
        spelling = Array(ExpressionPrinter.spelling(ofName: new).utf8)
    }

    func name(of tag: XMLTag, reader: ExpressionReader) -> String {
        guard tag.name == old, TagKind(name: old) == .view else { return tag.name }
        let trial = try? XMLTree.parse(SourceFile(name: "", text: "<\(new)/>"), budget: reader.budget)
        if trial?.root.name == new, TagKind(name: new) == .view { return new }
        let message = "\(quoted(new)) cannot name a class: it must be an XML name with a capital letter"
        reader.faults.add(.error("invalid-name", message, at: tag.position))
        return old
    }

    /// A parameter's type, which may be the class.
    func typeName(_ name: String) -> String {
        name == old && TagKind(name: old) == .view ? new : name
    }

    func text(of passage: Passage, as kind: AttributeKind, reader: ExpressionReader) throws(Diagnostic) -> String {
        let bytes = Array(passage.text.utf8)
        var renamed: [UInt8] = []
        var copied = 0
        for (name, range) in try reader.names(in: passage, as: kind) where name == old {
            try reader.budget.allocate(bytes: spelling.count)
            renamed += bytes[copied..<range.lowerBound] + spelling
            copied = range.upperBound
        }
        return String(decoding: renamed + bytes[copied...], as: UTF8.self)
    }
}
