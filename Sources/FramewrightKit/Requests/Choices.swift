/// The values of the field `unknown`: what becomes of a class or a name that nothing declares.
enum UnknownNamePolicy: String, CaseIterable {
    case error, assume
}

/// The values of the field `direction`.
enum LayoutDirection: String, CaseIterable {
    case leftToRight = "ltr"
    case rightToLeft = "rtl"
}
