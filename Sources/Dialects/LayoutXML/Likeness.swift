import Documents
import SourceText
import Templates

/// How much an XML document looks like a layout. No class has to be known, so that cannot always be told.
package enum Likeness {
    /// It has a class of UIKit's, or something that only Layout's language has.
    case layout
    /// It could be a layout of nothing but an app's own classes.
    case possible
    /// It could be that too, but looks more like data: its elements hold text, or its root has a version.
    case doubtful
    /// It cannot be a layout.
    case otherXML

    package init(of tree: XMLTree) {
        let root = tree.root
        let namesItsFormat = root["version"] != nil || root["xmlns"] != nil
        if !root.isNamedAsBlock, Self.showsLayout(root, trustsCommonNames: !namesItsFormat) {
            self = .layout
        } else if TagKind(name: root.name) != .view || root.name.contains(":") {
            self = .otherXML
        } else {
            self = namesItsFormat || Self.showsData(root) ? .doubtful : .possible
        }
    }

    /// - Parameter trustsCommonNames: Whether `width`, `template` and the like count. Other formats have them too, as on
    ///   an `<Image>` or a `<Url>`.
    private static func showsLayout(_ tag: XMLTag, trustsCommonNames: Bool) -> Bool {
        if tag.isNamedAsBlock {
            return tag.children.contains { showsLayout($0, trustsCommonNames: trustsCommonNames) }
        }
        guard tag.name.first?.isUppercase == true, !tag.name.contains(":") else { return false }
        return Catalog.standard.viewClass(named: tag.name) != nil
            || tag.attributes.contains { attribute in
                let takesInFile =
                    ["xml", "template"].contains(attribute.name) && attribute.value.fileExtension == "xml"
                return trustsCommonNames && (takesInFile || FrameAttribute(name: attribute.name) != nil)
                    || attribute.name == "outlet" || ["layer.", "view."].contains(where: attribute.name.hasPrefix)
            }
            || tag.children.contains { showsLayout($0, trustsCommonNames: trustsCommonNames) || isDeclaration($0) }
    }

    private static func isDeclaration(_ tag: XMLTag) -> Bool {
        let names = tag.attributes.map(\.name).sorted()
        return tag.name == "macro" && names == ["name", "value"] || tag.name == "param" && names == ["name", "type"]
    }

    private static func showsData(_ tag: XMLTag) -> Bool {
        tag.attributes.contains { $0.name.contains(":") && !["xmlns", "xsi:"].contains(where: $0.name.hasPrefix) }
            || TagKind(of: tag) == .html || !tag.text.trimmed.isEmpty && !tag.text.contains("{")
            || tag.children.contains(where: showsData)
    }
}
