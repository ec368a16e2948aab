/// The declarations of C and Objective-C. It passes over the bodies of functions, methods and macros.
struct CDeclarationParser {
    private let tokens: TokenStream

    init(_ tokens: TokenStream) { self.tokens = tokens }

    private var types: CTypeParser { CTypeParser(tokens) }
    private var statements: CStatementParser { CStatementParser(tokens) }

    func file() -> Declarations {
        var declarations = Declarations()
        while !tokens.isAtEnd {
            tokens.recovering { () throws(SyntaxFault) in
                if tokens.isAt("@"), ["interface", "implementation", "protocol"].contains(tokens.next.text) {
                    return try readType(into: &declarations)
                }
                try readGlobal(into: &declarations)
            }
        }
        return declarations
    }

    private func readGlobal(into declarations: inout Declarations) throws(SyntaxFault) {
        if tokens.current.kind == .directive { return readMacro(into: &declarations) }
        if tokens.take(";") || tokens.take("}") { return }
        if tokens.isAt("extern") && tokens.next.kind == .string || tokens.isAt("namespace") {
            tokens.resume(at: tokens.next.text == "{" ? tokens.current.end : tokens.next.end)
            _ = tokens.take("{")
            return
        }
        if tokens.current.isLikeMacro, tokens.next.startsLine || tokens.next.text == "(" || tokens.next.text == "@" {
            tokens.advance()
            while tokens.isAt("(") || tokens.isAt("{") { try tokens.skipGroup() }
            return
        }
        let start = tokens.offset
        let isOther = ["@", "typedef", "template", "class", "using"].contains(tokens.current.text)
        if !isOther,
            tokens.guess({ () throws(SyntaxFault) in try functionOrVariable(at: start, into: &declarations) }) != nil
        {
            return
        }
        try skipDeclaration()
    }

    /// Passes what holds nothing that we evaluate, such as a structure, an enumeration or a C++ class.
    private func skipDeclaration() throws(SyntaxFault) {
        repeat {
            if tokens.isAt("{") {
                try tokens.skipGroup()
                if tokens.current.startsLine { return }
            } else if tokens.isAt("(") {
                try tokens.skipGroup()
            } else {
                tokens.advance()
            }
        } while !tokens.isAtEnd && !tokens.take(";")
            && !(tokens.current.startsLine && ["@", "-", "+"].contains(tokens.current.text))
    }

    private func functionOrVariable(at offset: Int, into declarations: inout Declarations) throws(SyntaxFault) -> Bool?
    {
        let declared = try types.declarator()
        guard let name = declared.name else { return nil }
        if tokens.isAt("(") {
            let parameters = try types.parameters()
            try types.skipAnnotations()
            if tokens.take(";") { return true }
            declarations.functions.append(
                FunctionDeclaration(
                    name: name, parameters: parameters, result: declared.type, modifiers: [],
                    body: try tokens.deferredBody()))
            return true
        }
        try types.skipAnnotations()
        let value = tokens.take("=") ? try CExpressionParser(tokens).expression() : nil
        try tokens.expect(";")
        guard let value else { return true }
        // What a header declares as static is seen by every file that imports it.
        let modifiers =
            tokens.file.name.hasSuffix("h") ? declared.modifiers.subtracting(.isPrivate) : declared.modifiers
        declarations.variables.append(
            VariableDeclaration(
                name: name, type: declared.type, initialValue: value, accessors: .init(), modifiers: modifiers,
                in: offset..<tokens.offset))
        return true
    }

    /// A macro is read as a function or a computed variable, which is what nearly all that set texts and sizes amount to.
    private func readMacro(into declarations: inout Declarations) {
        let (line, code) = (tokens.current, tokens.code)
        tokens.advance()
        var (directive, start) = code.directive(at: line.start)
        guard directive == "define" else { return }
        while code[start] == " " || code[start] == "\t" { start += 1 }
        let end = code.endOfWord(start)
        let (name, modifiers): (String, Modifiers) = (
            code.text(start..<end), tokens.file.name.hasSuffix("h") ? [] : .isPrivate
        )
        guard code[end] == "(" else {
            let getter = Body(in: tokens.file, range: min(end, line.end)..<line.end, kind: .macro)
            return declarations.variables.append(
                VariableDeclaration(
                    name: name, type: nil, initialValue: nil, accessors: .init(getter: getter), modifiers: modifiers,
                    in: start..<max(start, line.end)))
        }
        guard let close = (end..<max(end, line.end)).first(where: { code[$0] == ")" }) else { return }
        let parameters = code.text(end + 1..<close).split { $0 == "," || $0.isWhitespace }.map { word in
            FunctionDeclaration.Parameter(
                label: nil, name: word == "..." ? "__VA_ARGS__" : String(word), type: .unnamed,
                isVariadic: word == "...")
        }
        declarations.functions.append(
            FunctionDeclaration(
                name: name, parameters: parameters, result: .unnamed, modifiers: modifiers,
                body: Body(in: tokens.file, range: close + 1..<line.end, kind: .macro)))
    }

    private func readType(into declarations: inout Declarations) throws(SyntaxFault) {
        tokens.advance()
        let keyword = try tokens.name()
        let offset = tokens.offset
        let name = TypeName(path: [try tokens.name()])
        if keyword == "protocol", tokens.isAt(";") || tokens.isAt(",") { return try statements.skipToSemicolon() }
        var (inherited, kind): ([TypeName], TypeDeclaration.Kind) = (
            protocols(), keyword == "protocol" ? .protocol : .extension
        )
        if tokens.take(":") {
            (inherited, kind) = ([TypeName(path: [try tokens.name()])], keyword == "interface" ? .class : kind)
        }
        if tokens.isAt("(") { try tokens.skipGroup() }
        inherited += protocols()
        var members = Declarations()
        if tokens.take("{") { readInstanceVariables(into: &members) }
        while !tokens.isAtEnd, !(tokens.isAt("@") && tokens.next.text == "end") {
            tokens.recovering { () throws(SyntaxFault) in try readMember(into: &members, globals: &declarations) }
        }
        tokens.resume(at: tokens.next.end)
        declarations.types.append(
            TypeDeclaration(
                kind: kind, name: name, inherited: inherited, modifiers: [], members: members, offset: offset))
    }

    private func protocols() -> [TypeName] {
        var names: [TypeName] = []
        while tokens.take(firstByte: "<") {
            while !tokens.isAtEnd, !tokens.take(firstByte: ">") {
                if tokens.current.kind == .word { names.append(TypeName(path: [tokens.current.text])) }
                tokens.advance()
            }
        }
        return names
    }

    private func readInstanceVariables(into members: inout Declarations) {
        while !tokens.isAtEnd, !tokens.take("}") {
            tokens.recovering { () throws(SyntaxFault) in
                if tokens.isAt("@") { return tokens.resume(at: tokens.next.end) }
                if tokens.current.kind == .directive { return tokens.advance() }
                try readStoredVariables(modifiers: .hasPrivateSetter, into: &members)
            }
        }
    }

    private func readStoredVariables(modifiers: Modifiers, into members: inout Declarations) throws(SyntaxFault) {
        let offset = tokens.offset
        var declared = tokens.guess(types.declarator)
        while let name = declared?.name {
            members.variables.append(
                VariableDeclaration(
                    name: name, type: declared?.type, initialValue: nil, accessors: .init(),
                    modifiers: modifiers.union(declared?.modifiers.intersection(.isOutlet) ?? []),
                    in: offset..<tokens.offset))
            guard tokens.take(","), var next = declared else { break }
            try types.readName(into: &next)
            declared = next
        }
        try statements.skipToSemicolon()
    }

    private func readMember(into members: inout Declarations, globals: inout Declarations) throws(SyntaxFault) {
        if tokens.isAt("-") || tokens.isAt("+") { return members.functions.append(try method()) }
        guard tokens.take("@") else { return try readGlobal(into: &globals) }
        switch try tokens.name() {
        case "property":
            let attributes = tokens.isAt("(") ? tokens.code.text(try tokens.skipGroup()).split { !$0.isLetter } : []
            try readStoredVariables(modifiers: attributes.contains("class") ? .isStatic : [], into: &members)
        case "optional", "required": break
        default: try statements.skipToSemicolon()
        }
    }

    private func method() throws(SyntaxFault) -> FunctionDeclaration {
        var modifiers: Modifiers = tokens.isAt("+") ? .isStatic : []
        tokens.advance()
        var result = tokens.isAt("(") ? try types.bracketedType() : nil
        if result?.last == "IBAction" { modifiers.insert(.isAction) }
        if result?.last == "instancetype" { result = TypeName(path: ["Self"]) }
        let (name, firstLabel) = SelectorName.parts(of: try tokens.name())
        var (parameters, label): ([FunctionDeclaration.Parameter], String?) = ([], firstLabel)
        while tokens.take(":") {
            let type = tokens.isAt("(") ? try types.bracketedType() : .unnamed
            while tokens.isAt("__unused") { tokens.advance() }
            parameters.append(.init(label: label, name: try tokens.name(), type: type))
            try types.skipAnnotations()
            label = tokens.current.kind == .word && tokens.next.text == ":" ? try tokens.name() : nil
        }
        if tokens.take(","), tokens.take("...") {
            parameters.append(.init(label: nil, name: "__VA_ARGS__", type: .unnamed, isVariadic: true))
        }
        try types.skipAnnotations()
        _ = tokens.take(";")
        return FunctionDeclaration(
            name: name, parameters: parameters, result: result, modifiers: modifiers,
            body: tokens.isAt("{") ? try tokens.deferredBody() : nil)
    }
}
