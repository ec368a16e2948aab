import Documents
import LayoutEngine
import Templates

extension JSONWriter {
    mutating func constraint(_ held: HeldConstraint, in template: Template) {
        let constraint = template.constraints[held.index].constraint
        member(#"{"firstItem":"#, template.nodes[constraint.first.view].id)
        member(#","firstAttribute":"#, constraint.first.attribute.rawValue)
        if constraint.first.guide != .view { member(#","firstGuide":"#, constraint.first.guide.rawValue) }
        member(#","relation":"#, constraint.relation.rawValue)
        member(#","secondItem":"#, constraint.second.flatMap { template.nodes[$0.view].id })
        member(#","secondAttribute":"#, constraint.second?.attribute.rawValue)
        if let guide = constraint.second?.guide, guide != .view { member(#","secondGuide":"#, guide.rawValue) }
        raw(#","multiplier":"#)
        number(held.multiplier)
        raw(#","constant":"#)
        number(held.constant)
        raw(#","priority":"#)
        number(held.priority)
        member(#","identifier":"#, constraint.identifier)
        raw("}")
    }

    private mutating func member(_ prefix: StaticString, _ text: String?) {
        raw(prefix)
        if let text { string(text) } else { raw("null") }
    }
}
