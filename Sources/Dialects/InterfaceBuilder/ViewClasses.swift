import Documents
import SourceText
import Templates

enum ViewClasses {
    /// The elements whose class is not `UI` and their own name.
    private static let irregular = [
        "containerView": "UIView", "tableViewCellContentView": "UIView", "collectionViewCellContentView": "UIView",
        "wkWebView": "WKWebView", "mapView": "MKMapView", "glkView": "GLKView", "mtkView": "MTKView",
        "sceneKitView": "SCNView", "skView": "SKView",
    ]

    /// The class of a view's element, if the catalogue has it.
    static func name(of element: XMLTag) -> String? {
        let name = irregular[element.name] ?? "UI" + element.name.capitalizingFirst
        return Catalog.standard.viewClass(named: name)?.isController == false ? name : nil
    }
}
