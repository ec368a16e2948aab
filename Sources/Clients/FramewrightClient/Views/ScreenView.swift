#if canImport(UIKit)
    import UIKit

    /// Shows frame trees that were asked for with `include=drawing`. It is type-checked against a stand-in for UIKit,
    /// and has not run on a device.
    public final class ScreenView: UIView {
        /// Is given each tap's URL. Nothing is opened unless this does it.
        public var onTap: (URL) -> Void = { _ in }
        /// Is asked to fill each image view. By default it takes named images from the app, and loads no URL.
        public var loadImage: (ImageSource, UIImageView) -> Void = { source, view in
            if case .named(let name) = source { view.image = UIImage(named: name) }
        }
        /// Is told when a list has scrolled so far that it needs another window.
        public var onWindowChange: (Window) -> Void = { _ in }

        private var tree: FrameTree?
        private var views: [TreeChange.Path: NodeView] = [:]

        /// Changes only what differs from the last tree, so that the rest keeps its place and its scrolling.
        public func show(_ tree: FrameTree) {
            backgroundColor = tree.viewport.background.map(UIColor.init)
            for change in tree.changes(since: self.tree) {
                switch change {
                case .removed(let path): views.removeValue(forKey: path)?.removeFromSuperview()
                case .inserted(let path, let node):
                    let view: NodeView = NodeView(screen: self)
                    views[path] = view
                    view.show(node, isRightToLeft: tree.viewport.direction == "rtl")
                    (views[Array(path.dropLast())]?.holder(for: node) ?? self).addSubview(view)
                case .updated(let path, let node):
                    views[path]?.show(node, isRightToLeft: tree.viewport.direction == "rtl")
                case .reordered(let path, let order):
                    for view in order.compactMap({ views[path + [$0]] }) { view.superview?.bringSubviewToFront(view) }
                }
            }
            self.tree = tree
        }
    }

    /// One node: the marks below its children, its children, and the marks above them.
    private final class NodeView: UIControl {
        private weak var screen: ScreenView?
        private var node: Node?
        private let (below, content, above): (UIView, ContentView, UIView) = (UIView(), ContentView(), UIView())

        init(screen: ScreenView) {
            self.screen = screen
            super.init(frame: .zero)
            (below.isUserInteractionEnabled, above.isUserInteractionEnabled) = (false, false)
            content.contentInsetAdjustmentBehavior = .never
            content.onScroll = { [weak self] in self?.askForWindow() }
            for view in [below, content, above] { addSubview(view) }
            let tap: UIAction = UIAction { [weak self] _ in
                if let url = self?.node?.onTap { self?.screen?.onTap(url) }
            }
            addAction(tap, for: .touchUpInside)
        }

        @available(*, unavailable)
        required init?(coder: NSCoder) { nil }

        func holder(for child: Node) -> UIView { child.drawing?.floats == true ? self : content }

        func show(_ node: Node, isRightToLeft: Bool) {
            let earlier: Node? = self.node
            self.node = node
            frame = CGRect(node.frame)
            isHidden = node.drawing == nil
            (alpha, layer.cornerRadius) = (CGFloat(node.drawing?.alpha ?? 1), CGFloat(node.drawing?.radius ?? 0))
            clipsToBounds = node.drawing?.clips == true
            content.frame = bounds
            (content.isScrollEnabled, content.clipsToBounds) = (node.contentSize != nil, false)
            if let size = node.contentSize, let inset = node.adjustedContentInset {
                content.contentSize = CGSize(width: size.width, height: size.height)
                content.contentInset = UIEdgeInsets(
                    top: inset.top, left: inset.left, bottom: inset.bottom, right: inset.right)
                let start: Double =
                    isRightToLeft ? max(size.width + inset.right - node.frame.width, -inset.left) : -inset.left
                if earlier == nil { content.contentOffset = CGPoint(x: start, y: -inset.top) }
            }
            guard node.drawing != earlier?.drawing, let screen else { return }
            for (holder, marks) in [(below, node.drawing?.below), (above, node.drawing?.above)] {
                for view in holder.subviews { view.removeFromSuperview() }
                for mark in marks ?? [] { holder.addSubview(mark.view(loadingImagesWith: screen.loadImage)) }
            }
        }

        /// A view with no URL lets a touch through, to the nearest one that has.
        override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
            let hit: UIView? = super.hitTest(point, with: event)
            guard hit === self || hit === content && !content.isScrollEnabled else { return hit }
            return node?.onTap == nil ? nil : self
        }

        private func askForWindow() {
            guard node?.window != nil, let screen else { return }
            let wanted: Window = Window(around: content.contentOffset.y, screenHeight: screen.bounds.height)
            guard wanted != content.lastWindow ?? node?.window else { return }
            content.lastWindow = wanted
            screen.onWindowChange(wanted)
        }
    }

    private final class ContentView: UIScrollView {
        var onScroll: () -> Void = {}
        var lastWindow: Window?

        /// UIKit calls this for each step of scrolling.
        override func layoutSubviews() {
            super.layoutSubviews()
            onScroll()
        }

        /// Every node is a control, and a drag that starts on one must still scroll.
        override func touchesShouldCancel(in view: UIView) -> Bool { true }
    }
#endif
