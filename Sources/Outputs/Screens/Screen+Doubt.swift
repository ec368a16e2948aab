import Expressions
import Templates

extension Screen {
    /// How many views before and after one, of those whose size is in doubt, may have a say in its frame.
    private static var doubtReach: Int { 128 }

    /// How many points of a view's place or length on one axis may rest on sizes that were never measured. They are
    /// those of the views that stand in line with it, among which are the view itself and those round it.
    package func doubt(around index: Int, on axis: Axis) -> Double {
        let place: Int = viewsInDoubt.partitionPoint { $0 >= index }
        let near: Range<Int> = (place - Self.doubtReach..<place + Self.doubtReach).clamped(to: viewsInDoubt.indices)
        return viewsInDoubt[near].reduce(0) { total, other in
            let shared: Rect = views[index].rect.intersection(views[other].rect)
            guard (axis == .horizontal ? shared.height : shared.width) >= 0, let doubt = tree.detail(of: other)?.doubt
            else { return total }
            return total + (axis == .horizontal ? doubt.width : doubt.height)
        }
    }
}
