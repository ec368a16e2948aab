// swift-tools-version: 6.2

import PackageDescription

/// A target in one of the folders that group `Sources`.
func target(_ name: String, in group: String, imports: [Target.Dependency] = []) -> Target {
    .target(name: name, dependencies: imports, path: "Sources/\(group)/\(name)")
}

/// The tests of a target, in the folder that mirrors its own.
func tests(of name: String, in group: String, imports: [Target.Dependency] = []) -> Target {
    .testTarget(
        name: "\(name)Tests", dependencies: [.target(name: name), "TestSupport"] + imports,
        path: "Tests/\(group)/\(name)Tests")
}

/// A C library from the system, found through pkg-config.
func library(_ name: String, pkgConfig: String, apt: String) -> Target {
    .systemLibrary(name: name, path: "Sources/System/\(name)", pkgConfig: pkgConfig, providers: [.apt([apt])])
}

/// C or C++ of our own, for what Swift cannot call directly.
func shim(_ name: String, links libraries: [String] = []) -> Target {
    .target(name: name, path: "Sources/System/\(name)", linkerSettings: libraries.map { .linkedLibrary($0) })
}

let system: [Target] = [
    library("CZlib", pkgConfig: "zlib", apt: "zlib1g-dev"),
    library("CCurl", pkgConfig: "libcurl", apt: "libcurl4-openssl-dev"),
    library("CArchive", pkgConfig: "libarchive", apt: "libarchive-dev"),
    library("CCrypto", pkgConfig: "libcrypto", apt: "libssl-dev"),
    library("CExpat", pkgConfig: "expat", apt: "libexpat1-dev"),
    library("CHarfBuzz", pkgConfig: "harfbuzz", apt: "libharfbuzz-dev"),
    library("CFontconfig", pkgConfig: "fontconfig", apt: "libfontconfig-dev"),
    library("CCairo", pkgConfig: "cairo", apt: "libcairo2-dev"),
    shim("CLinux"),
    shim("CRendering", links: ["z"]),
    shim("CSimdjson", links: ["simdjson"]),
    shim("CUnicode", links: ["icuuc", "icui18n"]),
    target("Locking", in: "System"),
    target("Buffers", in: "System"),
]

/// Files that the binary carries. Each target is a few lines of C around `#embed`.
let embedded: [Target] = [
    .target(name: "CatalogData", path: "Sources/Data/Catalog", exclude: ["Tables"]),
    .target(name: "SystemFontData", path: "Sources/Data/SystemFont", exclude: ["Tables", "Tools"]),
    .target(name: "OpenAPIFile", path: "Sources/Data/OpenAPI"),
    .target(name: "PlaygroundFiles", path: "Sources/Playground", exclude: ["Page"]),
]

let core: [Target] = [
    target("SourceText", in: "Core", imports: ["CUnicode"]),
    target("Documents", in: "Core", imports: ["SourceText", "Buffers", "CExpat", "CSimdjson"]),
    target("Expressions", in: "Core", imports: ["SourceText", "Documents"]),
    target("Resources", in: "Core", imports: ["Expressions", "Locking", "CUnicode", "CZlib", "CLinux"]),
    target("Templates", in: "Core", imports: ["Expressions", "CatalogData"]),
]

let dialects: [Target] = [
    target("ConstraintSyntax", in: "Dialects", imports: ["Templates"]),
    target("LayoutXML", in: "Dialects", imports: ["Templates"]),
    target("InterfaceBuilder", in: "Dialects", imports: ["Templates"]),
    target("HTLL", in: "Dialects", imports: ["Templates"]),
    target("Stylesheets", in: "Dialects", imports: ["Templates"]),
    target("SourceTools", in: "Dialects", imports: ["LayoutXML", "ConstraintSyntax", "Resources"]),
]

let appCode: [Target] = [
    target("AppSyntax", in: "AppCode", imports: ["SourceText", "Locking"]),
    target("AppEvaluation", in: "AppCode", imports: ["AppSyntax", "Expressions", "CLinux"]),
    target("Vocabularies", in: "AppCode", imports: ["AppEvaluation", "Templates"]),
    target("AppScenes", in: "AppCode", imports: ["Vocabularies", "CLinux"]),
    target("LimaScripts", in: "AppCode", imports: ["Vocabularies"]),
    target("AppTexts", in: "AppCode", imports: ["Templates", "Resources"]),
]

let engine: [Target] = [
    target("Cassowary", in: "Engine", imports: ["SourceText", "Buffers"]),
    target(
        "Typesetting", in: "Engine",
        imports: [
            "Expressions", "Buffers", "Locking", "CHarfBuzz", "CFontconfig", "CUnicode", "SystemFontData", "CLinux",
        ]),
    target("LayoutEngine", in: "Engine", imports: ["Templates", "Resources", "Typesetting", "Cassowary"]),
]

let outputs: [Target] = [
    target("FrameJSON", in: "Outputs", imports: ["LayoutEngine"]),
    target("Screens", in: "Outputs", imports: ["LayoutEngine"]),
    target(
        "Previews", in: "Outputs",
        imports: ["Screens", "FrameJSON", "CCairo", "CFontconfig", "CLinux", "CRendering", "CZlib", "Locking"]),
    target("Checks", in: "Outputs", imports: ["Screens", "FrameJSON"]),
    target("CodeGeneration", in: "Outputs", imports: ["Templates", "InterfaceBuilder"]),
    target("CatalogExport", in: "Outputs", imports: ["Templates"]),
]

let top: [Target] = [
    .target(
        name: "FramewrightKit",
        dependencies: [
            "ConstraintSyntax", "LayoutXML", "HTLL", "InterfaceBuilder", "SourceTools", "LayoutEngine", "FrameJSON",
            "LimaScripts", "Stylesheets", "CatalogExport", "Checks", "Previews", "CodeGeneration", "CCrypto", "CLinux",
            "CArchive", "CZlib", "AppScenes", "AppTexts",
        ]),
    target("HTTPServer", in: "Server", imports: ["CLinux", "CZlib", "Locking"]),
    target("Hosting", in: "Server", imports: ["HTTPServer", "FramewrightKit", "CCurl"]),
    target(
        "Service", in: "Server", imports: ["Hosting", "HTTPServer", "FramewrightKit", "OpenAPIFile", "PlaygroundFiles"]),
    .executableTarget(name: "framewright", dependencies: ["Service", "FramewrightKit", "CLinux"]),
]

/// What an app needs to show hosted screens. It uses Foundation alone.
let client: Target = target("FramewrightClient", in: "Clients")

let allTests: [Target] = [
    .target(name: "TestSupport", path: "Tests/TestSupport"),
    .target(name: "LoopbackClient", dependencies: ["CCurl", "CZlib"], path: "Tests/LoopbackClient"),
    .target(name: "RequestSupport", dependencies: ["FramewrightKit"], path: "Tests/RequestSupport"),
    .testTarget(name: "ConformanceTests", dependencies: ["RequestSupport", "TestSupport"], exclude: ["Cases"]),
    .testTarget(name: "DocsTests", dependencies: ["RequestSupport", "TestSupport"]),
    tests(of: "SourceText", in: "Core", imports: ["Locking"]),
    tests(of: "Documents", in: "Core"),
    tests(of: "Expressions", in: "Core"),
    tests(of: "Resources", in: "Core"),
    tests(of: "Templates", in: "Core"),
    tests(of: "InterfaceBuilder", in: "Dialects", imports: ["RequestSupport"]),
    tests(of: "HTLL", in: "Dialects", imports: ["RequestSupport"]),
    tests(of: "ConstraintSyntax", in: "Dialects", imports: ["RequestSupport"]),
    tests(of: "Stylesheets", in: "Dialects", imports: ["RequestSupport"]),
    tests(of: "SourceTools", in: "Dialects", imports: ["LayoutEngine"]),
    tests(of: "AppSyntax", in: "AppCode"),
    tests(of: "AppScenes", in: "AppCode", imports: ["RequestSupport"]),
    tests(of: "LimaScripts", in: "AppCode", imports: ["RequestSupport"]),
    tests(of: "Cassowary", in: "Engine"),
    tests(of: "Typesetting", in: "Engine"),
    tests(of: "LayoutEngine", in: "Engine", imports: ["RequestSupport"]),
    tests(of: "Checks", in: "Outputs", imports: ["RequestSupport"]),
    tests(of: "Previews", in: "Outputs", imports: ["RequestSupport", "CCairo"]),
    tests(of: "CodeGeneration", in: "Outputs", imports: ["RequestSupport"]),
    tests(of: "CatalogExport", in: "Outputs"),
    tests(of: "FramewrightClient", in: "Clients", imports: ["RequestSupport"]),
    tests(of: "HTTPServer", in: "Server", imports: ["LoopbackClient"]),
    tests(of: "Service", in: "Server", imports: ["LoopbackClient"]),
    .testTarget(name: "FramewrightKitTests", dependencies: ["RequestSupport", "TestSupport"]),
    .testTarget(
        name: "CommandTests", dependencies: ["framewright", "FramewrightClient", "TestSupport", "LoopbackClient"],
        exclude: ["Checking/Version1"]),
]

/// The benchmarks exist only where `make bench` names the folder that holds Yoga, so nothing else needs it.
let benchmarks: [Target] =
    Context.environment["BENCH_YOGA"].map { yoga in
        [
            .systemLibrary(name: "CYoga", path: "Benchmarks/CYoga"),
            .executableTarget(
                name: "Bench",
                dependencies: [
                    "CYoga", "HTTPServer", "ConstraintSyntax", "LayoutXML", "LayoutEngine", "LoopbackClient",
                    "RequestSupport", "TestSupport", "AppSyntax",
                ],
                path: "Benchmarks/Bench", swiftSettings: [.unsafeFlags(["-Xcc", "-I\(yoga)/include"])],
                linkerSettings: [.unsafeFlags(["-L\(yoga)/lib64"])]),
        ]
    } ?? []

/// The fuzzers exist only where `make fuzz` asks for them, since libFuzzer brings their `main`.
let fuzzers: [Target] = [
    .executableTarget(
        name: "Fuzz", dependencies: ["FramewrightKit", "HTTPServer"], path: "Tests/Fuzz", exclude: ["Driver"],
        swiftSettings: [.unsafeFlags(["-parse-as-library"])])
].filter { _ in Context.environment["FUZZ"] != nil }

let package = Package(
    name: "Framewright",
    platforms: [.iOS(.v15), .macOS(.v12)],
    products: [
        .library(name: "FramewrightKit", targets: ["FramewrightKit"]),
        .library(name: "FramewrightClient", targets: ["FramewrightClient"]),
        .executable(name: "framewright", targets: ["framewright"]),
    ],
    targets: [client] + system + embedded + core + dialects + appCode + engine + outputs + top + allTests + benchmarks
        + fuzzers,
    swiftLanguageModes: [.v6],
    cLanguageStandard: .gnu2x,
    cxxLanguageStandard: .cxx17
)

// All else needs Linux. Left in, it would have Xcode look for the server's system libraries.
#if !os(Linux)
    package.products = package.products.filter { $0.name == client.name }
    package.targets = [client]
#endif
