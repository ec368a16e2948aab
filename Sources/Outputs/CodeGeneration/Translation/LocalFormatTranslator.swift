import Expressions
import SourceText
import Templates

/// Translates `formatNumber` and its like into Foundation's formatters, which follow the device's locale.
enum LocalFormatTranslator {
    static func call(_ format: LocalFormat, with arguments: [TermID], in method: inout MethodContext) throws(Diagnostic)
        -> TypedCode
    {
        guard format.arity.contains(arguments.count) else {
            let fault: ValueFault = .argumentCount(of: format.rawValue, expected: format.arity, found: arguments.count)
            throw .error(fault.kind, fault.message, at: nil)
        }
        switch format {
        case .number:
            let code = Code(
                "NumberFormatter.localizedString(from: NSNumber(value: Double($0)), number: .decimal)",
                "[NSNumberFormatter localizedStringFromNumber:@($0) numberStyle:NSNumberFormatterDecimalStyle]",
                try TermTranslator.number(arguments[0], in: &method))
            return TypedCode(code, .string)
        case .currency:
            let objectiveC =
                "({ NSNumberFormatter *prices_ = [[NSNumberFormatter alloc] init]; "
                + "prices_.numberStyle = NSNumberFormatterCurrencyStyle; prices_.currencyCode = $1; "
                + "[prices_ stringFromNumber:@($0)]; })"
            let amount = try TermTranslator.number(arguments[0], in: &method)
            let currency = try TermTranslator.translate(arguments[1], as: .string, in: &method).unwrapped
            return TypedCode(Code("Double($0).formatted(.currency(code: $1))", objectiveC, amount, currency), .string)
        case .date: throw .inexpressible("formatDate", advice: "put the formatted date in state")
        }
    }
}
