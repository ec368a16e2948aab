import Expressions
import Templates

extension Axis {
    var index: Int { self == .horizontal ? 0 : 1 }
}

extension Edge {
    var index: Int {
        switch self {
        case .top: 0
        case .left: 1
        case .bottom: 2
        case .right: 3
        }
    }
}

extension Size {
    subscript(axis: Axis) -> Double { axis == .horizontal ? width : height }
}

extension Insets {
    subscript(edge: Edge) -> Double {
        switch edge {
        case .top: top
        case .left: left
        case .bottom: bottom
        case .right: right
        }
    }

    func start(on axis: Axis) -> Double { axis == .horizontal ? left : top }
    func total(on axis: Axis) -> Double { axis == .horizontal ? left + right : top + bottom }
}
