// As much of Lima as generated code needs. It arranges nothing, and records what it is told.
import UIKit

public enum LMHorizontalAlignment { case fill, leading, trailing, center }
public enum LMVerticalAlignment { case fill, top, bottom, center }

extension UIView {
    public var width: CGFloat {
        get { .nan }
        set { record.append("width=\(newValue)") }
    }

    public var weight: CGFloat {
        get { .nan }
        set { record.append("weight=\(newValue)") }
    }
}

open class LMBoxView: UIView {
    public var spacing = CGFloat.nan { didSet { record.append("spacing=\(spacing)") } }

    /// Lima declares this for rows and for columns, with more parameters that have defaults.
    public convenience init(
        margin: CGFloat? = nil, horizontalAlignment: LMHorizontalAlignment = .fill,
        verticalAlignment: LMVerticalAlignment = .fill, spacing: CGFloat = .nan
    ) {
        self.init(frame: .zero)
        record += ["margin=\(margin ?? 0)", "verticalAlignment=\(verticalAlignment)", "spacing=\(spacing)"]
    }
}

open class LMRowView: LMBoxView {}

open class LMColumnView: LMBoxView {
    public var isAlignToGrid = false { didSet { record.append("isAlignToGrid=\(isAlignToGrid)") } }
}

open class LMSpacer: UIView {}
