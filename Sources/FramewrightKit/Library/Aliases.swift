import Documents
import Expressions
import SourceText
import Templates

/// A fault or a warning, with its file, line and column.
public typealias Diagnostic = SourceText.Diagnostic
/// A constant, a function's argument or a property's value. Literals make one: `["gap": 8]`.
public typealias JSONValue = Documents.JSONValue
/// A position and a size, in points.
public typealias Rect = Expressions.Rect
/// A width and a height, in points.
public typealias Size = Expressions.Size
/// How a device is held.
public typealias Orientation = Templates.Orientation
