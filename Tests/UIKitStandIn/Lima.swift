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
    public var spacing: CGFloat = 8 { didSet { record.append("spacing=\(spacing)") } }

    public convenience init(
        margin: CGFloat? = nil, horizontalAlignment: LMHorizontalAlignment = .fill,
        verticalAlignment: LMVerticalAlignment = .fill, spacing: CGFloat
    ) {
        self.init(frame: .zero)
        record.append("spacing=\(spacing)")
    }
}

open class LMRowView: LMBoxView {}
open class LMColumnView: LMBoxView {
    public var isAlignToGrid = false
}

open class LMSpacer: UIView {}
