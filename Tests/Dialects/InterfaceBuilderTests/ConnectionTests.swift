import InterfaceBuilder
import SourceText
import Templates
import Testing

/// What a scene says of the app's code.
struct ConnectionTests {
    private static let card = """
        <view id="card" customClass="Card"><rect key="frame" width="320" height="80"/>
        <subviews><label id="title" customClass="Heading"/></subviews>
        <connections><outletCollection property="labels" destination="title"/></connections></view>
        """

    private func connections(in objects: String, scene: String? = nil) throws -> SceneConnections? {
        let source = SourceFile(name: "Card.xib", text: Scene.document(objects))
        return try InterfaceBuilderFrontend().scenes(in: source, budget: Budget())?.connections(ofScene: scene)
    }

    private static func filesOwner(_ attributes: String) -> String {
        """
        <placeholder placeholderIdentifier="IBFilesOwner" id="-1" \(attributes)>
        <connections><outlet property="view" destination="card"/></connections></placeholder>
        """
    }

    @Test(arguments: [
        (filesOwner(#"customClass="Screen""#) + card, "Screen"), (filesOwner("") + card, "Card"),
        (#"<viewController id="c" customClass="Home"><view key="view" id="v"/></viewController>"#, "Home"),
    ])
    func theOwnerIsWhoeverLoadsTheScene(objects: String, ownerClass: String) throws {
        #expect(try connections(in: objects)?.ownerClass == ownerClass)
    }

    @Test func classesAndOutletsAreThoseOfOneScene() throws {
        let objects = Self.filesOwner(#"customClass="Screen""#) + Self.card + #"<view id="other" customClass="Other"/>"#
        let found = try #require(try connections(in: objects, scene: "card"))
        #expect(found.customClasses == ["-1": "Screen", "card": "Card", "title": "Heading"])
        #expect(
            found.outlets == [
                .init(holder: "-1", property: "view", destination: "card"),
                .init(holder: "card", property: "labels", destination: "title", isCollection: true),
            ])
        #expect(try connections(in: objects, scene: "missing") == nil)
    }
}
