import Foundation

public final class UITabBarItem {
    public var image: UIImage?
}

@MainActor open class UIViewController {
    public var title: String?
    // swift-format-ignore: NeverUseImplicitlyUnwrappedOptionals
    public var tabBarItem: UITabBarItem! = UITabBarItem()
    public var isViewLoaded: Bool { loadedView != nil }
    public var traitCollection: UITraitCollection { view.traitCollection }
    private var loadedView: UIView?

    // swift-format-ignore: NeverUseImplicitlyUnwrappedOptionals
    public var view: UIView! {
        if let loadedView { return loadedView }
        let view = UIView()
        (loadedView, view.controller) = (view, self)
        viewDidLoad()
        return view
    }

    public init() {}

    public func addChild(_ childController: UIViewController) {}
    public func didMove(toParent parent: UIViewController?) {}
    open func viewDidLoad() {}
    open func viewDidLayoutSubviews() {}
    open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}
}

/// Shows every tab at once, as a frame tree does.
open class UITabBarController: UIViewController {
    private static let barHeight: CGFloat = 49

    public let tabBar = UIView()
    public var viewControllers: [UIViewController]? {
        didSet { for tab in viewControllers ?? [] { view.addSubview(tab.view) } }
    }

    override open func viewDidLayoutSubviews() {
        for tab in view.subviews {
            (tab.frame, tab.safeAreaInsets) = (view.bounds, view.safeAreaInsets)
            tab.safeAreaInsets.bottom += Self.barHeight
        }
    }
}
