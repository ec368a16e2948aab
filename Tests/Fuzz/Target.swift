import Glibc

/// What is fuzzed. `FUZZ_TARGET` chooses one, so that a single instrumented build serves them all.
enum Target: String, CaseIterable {
    case http, multipart, expressions, printf, scheme, stylesheets, lima, constraints, resources, requests, projects
    case archives, outlines, swift, objc

    static let chosen: Target = {
        guard let target = getenv("FUZZ_TARGET").flatMap({ Target(rawValue: String(cString: $0)) }) else {
            print("Set FUZZ_TARGET to one of: \(allCases.map(\.rawValue).joined(separator: ", "))")
            exit(2)
        }
        return target
    }()

    func run(_ input: [UInt8]) {
        switch self {
        case .http: Wire.readRequests(input)
        case .multipart: Wire.readForm(input)
        case .expressions: Languages.evaluate(attribute: input)
        case .printf: Languages.format(input)
        case .scheme: Languages.layOut(input, dialect: "htll")
        case .stylesheets: Languages.applyStylesheet(input)
        case .lima: Languages.layOut(input, dialect: "lima")
        case .constraints: Languages.constrain(input)
        case .resources: Languages.readResource(input)
        case .requests: Requests.answer(input)
        case .projects: Requests.check(project: Files(input))
        case .archives: Requests.check(archive: input)
        case .swift: AppSources.check(input, named: "Home.swift")
        case .objc: AppSources.check(input, named: "Home.m")
        case .outlines: Requests.recognize(input)
        }
    }
}

@_cdecl("LLVMFuzzerTestOneInput")
public func testOneInput(_ start: UnsafePointer<UInt8>?, _ count: Int) -> CInt {
    Target.chosen.run(Array(UnsafeBufferPointer(start: start, count: count)))
    return 0
}

/// Ends the run, as a crash does, if an answer breaks a promise.
func require(_ isKept: Bool, _ promise: String) {
    if !isKept { fatalError("broken promise: \(promise)") }
}

extension [UInt8] {
    /// What stands before the first `separator`, and after it.
    func halves(at separator: Unicode.Scalar) -> (head: ArraySlice<UInt8>, rest: [UInt8]) {
        let head = prefix { $0 != UInt8(ascii: separator) }
        return (head, Array(dropFirst(head.count + 1)))
    }
}
