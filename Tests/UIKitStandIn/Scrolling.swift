import Foundation

open class UIScrollView: UIView {
    public enum ContentInsetAdjustmentBehavior { case automatic, never }

    public var contentSize = CGSize.zero {
        didSet {
            record.removeAll { $0.hasPrefix("content=") }
            record.append("content=\(contentSize.width),\(contentSize.height)")
        }
    }
    public var contentOffset = CGPoint.zero
    public var contentInset = UIEdgeInsets(top: 0, left: 0, bottom: 0, right: 0)
    public var scrollIndicatorInsets = UIEdgeInsets(top: 0, left: 0, bottom: 0, right: 0)
    public var contentInsetAdjustmentBehavior = ContentInsetAdjustmentBehavior.automatic
    public var (isPagingEnabled, showsHorizontalScrollIndicator) = (false, true)
    public var isScrollEnabled: Bool = true

    open func touchesShouldCancel(in view: UIView) -> Bool { false }
}

open class UITableView: UIScrollView {
    public enum Style { case plain, grouped }

    public var estimatedSectionHeaderHeight: CGFloat = -1
    public var tableHeaderView: UIView?
    override var children: [UIView] { tableHeaderView.map { [$0] } ?? [] }

    public init(frame: CGRect, style: Style) { super.init(frame: frame) }
    public required init?(coder: NSCoder) { nil }

    public func register(_ cellClass: AnyClass?, forCellReuseIdentifier identifier: String) {
        record.append("row=\(identifier)")
    }

    public func register(_ aClass: AnyClass?, forHeaderFooterViewReuseIdentifier identifier: String) {
        record.append("row=\(identifier)")
    }
}

open class UICollectionViewLayout {
    public init() {}
}

open class UICollectionViewFlowLayout: UICollectionViewLayout {
    public var itemSize = CGSize.zero
    public var minimumInteritemSpacing: CGFloat = 10
    public var scrollDirection = UICollectionView.ScrollDirection.vertical
}

open class UICollectionView: UIScrollView {
    public enum ScrollDirection { case vertical, horizontal }

    public let collectionViewLayout: UICollectionViewLayout

    public init(frame: CGRect, collectionViewLayout: UICollectionViewLayout) {
        self.collectionViewLayout = collectionViewLayout
        super.init(frame: frame)
    }

    public required init?(coder: NSCoder) { nil }

    public func register(_ cellClass: AnyClass?, forCellWithReuseIdentifier identifier: String) {
        record.append("row=\(identifier)")
    }
}

/// What the three kinds of row share. UIKit has no such class.
open class Row: UIView {
    public let contentView = UIView()
    public var backgroundView: UIView?
    public let (textLabel, detailTextLabel): (UILabel?, UILabel?) = (UILabel(), UILabel())
    var element = "UITableViewHeaderFooterView"
    override var children: [UIView] { contentView.subviews }

    override open func layoutSubviews() { contentView.frame = bounds }

    override open func sizeThatFits(_ size: CGSize) -> CGSize {
        ask(["row", element, "\(size.width)", encoded(textLabel?.text), encoded(detailTextLabel?.text)])
    }
}

open class UITableViewCell: Row {
    public enum CellStyle { case `default`, subtitle }

    public var selectedBackgroundView: UIView?

    public init(style: CellStyle, reuseIdentifier: String?) {
        super.init(frame: .zero)
        element = "UITableViewCell style='\(style)'"
    }

    public required init?(coder: NSCoder) { nil }
}

open class UITableViewHeaderFooterView: Row {
    public init(reuseIdentifier: String?) { super.init(frame: .zero) }
    public required init?(coder: NSCoder) { nil }
}

open class UICollectionViewCell: Row {}
