import AppSyntax
import Documents
import SourceText

/// An app's Swift and Objective-C: parsed whole, and then run for a scene.
enum AppSources {
    private static let xib = """
        <document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB" targetRuntime="iOS.CocoaTouch"><objects>
        <placeholder placeholderIdentifier="IBFilesOwner" id="-1" customClass="Home"><connections>
        <outlet property="view" destination="root"/><outlet property="titleLabel" destination="a"/>
        <outlet property="doneButton" destination="b"/><outlet property="topGap" destination="gap"/></connections></placeholder>
        <view id="root"><rect key="frame" x="0" y="0" width="320" height="568"/><subviews>
        <stackView id="row" translatesAutoresizingMaskIntoConstraints="NO"><subviews><label id="a" text="Label"/><button id="b"/>
        </subviews></stackView></subviews><constraints>
        <constraint firstItem="row" firstAttribute="top" secondItem="root" secondAttribute="top" id="gap"/>
        </constraints></view></objects></document>
        """

    static func check(_ input: [UInt8], named name: String) {
        let file = SourceFile.skimming(input, name: name)
        if let fault = SyntaxTree(file).faultAnywhere() {
            require(fault.position?.file === file, "a fault has a place")
        }
        let files: JSONValue = .object(["Home.xib": .string(xib), name: .string(file.text)])
        Requests.answer(
            .check, ["entry": "Home.xib", "files": files, "devices": ["iphone-15"], "strings": ["a": "%d of %@"]])
    }
}
