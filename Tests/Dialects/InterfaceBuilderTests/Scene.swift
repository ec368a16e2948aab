import Documents
import RequestSupport

/// Pieces of a XIB, in Xcode's form.
enum Scene {
    static func document(_ objects: String, rest: String = "") -> String {
        """
        <?xml version="1.0" encoding="UTF-8"?>
        <document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB" targetRuntime="iOS.CocoaTouch">
        <objects>\(objects)</objects>\(rest)
        </document>
        """
    }

    /// A root of 320 by 480 with the id `root`, whose safe area has the id `safe`.
    static func root(_ subviews: String, _ constraints: String = "", extra: String = "") -> String {
        """
        <view id="root"><rect key="frame" x="0" y="0" width="320" height="480"/><subviews>\(subviews)</subviews>
        <viewLayoutGuide key="safeArea" id="safe"/><constraints>\(constraints)</constraints>\(extra)</view>
        """
    }

    static func reply(
        _ subviews: String, _ constraints: String = "", extra: String = "", rest: String = "", _ fields: JSONValue = [:]
    ) -> Reply {
        Reply(document(root(subviews, constraints, extra: extra), rest: rest), fields)
    }

    /// A view that constraints place.
    static func view(_ id: String, _ tag: String = "view", _ attributes: String = "", _ content: String = "") -> String
    {
        #"<\#(tag) translatesAutoresizingMaskIntoConstraints="NO" id="\#(id)" \#(attributes)>\#(content)</\#(tag)>"#
    }

    /// A constraint between `item.attribute` pairs; with no second, a size.
    static func pin(_ first: String, _ second: String = "", _ constant: Double = 0, _ attributes: String = "") -> String
    {
        let sides = zip(["first", "second"], [first, second]).filter { !$1.isEmpty }.map { side, text in
            let parts = text.split(separator: ".")
            return #"\#(side)Item="\#(parts[0])" \#(side)Attribute="\#(parts[1])""#
        }
        return #"<constraint \#(sides.joined(separator: " ")) constant="\#(constant)" \#(attributes)/>"# + "\n"
    }

    /// Constraints that hold a view's top left corner at its parent's.
    static func corner(_ id: String, in parent: String = "root") -> String {
        pin("\(id).leading", "\(parent).leading") + pin("\(id).top", "\(parent).top")
    }

    static func fill(_ id: String, in parent: String = "root", suffix: String = "") -> String {
        ["leading", "trailing", "top", "bottom"].map { pin("\(id).\($0)", "\(parent).\($0)\(suffix)") }.joined()
    }
}
