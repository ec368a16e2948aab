import FoundationEssentials
import LoopbackClient
import TestSupport
import Testing

@testable import FramewrightKit

/// A server checks again only the files that a change bears on, and answers as one that has seen nothing would.
struct RecheckTests {
    private static let devices: String = "devices=iphone-se-3,ipad-10"

    private func check(_ app: ChangingApp, as format: String = "json", on service: LiveService) throws -> String {
        let archive = try TarWriter.archive(of: app.files.sorted { $0.key < $1.key }.map { ($0, Array($1.utf8)) })
        return try service.curl.post(
            "/v1/check?\(Self.devices)&format=\(format)", .raw(archive), headers: ["Content-Type: application/x-tar"]
        ).text
    }

    private func count(_ result: String, on service: LiveService) throws -> Int {
        try #require(try service.metric(#"checked_files_total{result="\#(result)"}"#))
    }

    @Test(arguments: 0..<3 as Range<UInt64>)
    func aWarmCheckOfAnArchiveEqualsAColdOne(seed: UInt64) throws {
        var (app, generator) = (ChangingApp(), SeededGenerator(seed: seed))
        var reports: Set<String> = []
        try LiveService.run { warm in
            try LiveService.run(cacheBytes: 0) { cold in
                for step in 0..<40 {
                    for format in ["json", "texts"] {
                        let expected = try check(app, as: format, on: cold)
                        try #require(try check(app, as: format, on: warm) == expected, "step \(step)")
                        reports.insert(expected)
                    }
                    app.change(using: &generator)
                }
                #expect(try count("reused", on: cold) == 0)
                #expect(try count("reused", on: warm) > 60 && reports.count > 20)
            }
        }
    }

    @Test(arguments: 4..<6 as Range<UInt64>)
    func aWarmCheckOfAMountEqualsAColdOne(seed: UInt64) throws {
        var (app, generator) = (ChangingApp(), SeededGenerator(seed: seed))
        let folder = try ScratchFolder(app.files)
        let mounts = ["app": folder.url.path]
        try LiveService.run(mounts: mounts) { warm in
            for step in 0..<40 {
                try LiveService.run(cacheBytes: 0, mounts: mounts) { cold in
                    for target in ["/v1/check/app/?\(Self.devices)", "/v1/frames/app/Home.xib?include=properties"] {
                        try #require(try warm.curl.get(target).text == cold.curl.get(target).text, "step \(step)")
                    }
                }
                let before = app.files
                app.change(using: &generator)
                for path in before.keys where app.files[path] == nil {
                    try FileManager.default.removeItem(atPath: folder.path(of: path))
                }
                for (path, text) in app.files where before[path] != text {
                    try folder.write(Array(text.utf8), to: path)
                }
            }
            #expect(try count("reused", on: warm) > 40)
        }
    }

    @Test(arguments: [
        ("Unrelated.swift", 1, 0), ("Unused.swift", 1, 0), ("Sizes.swift", 1, 1), ("Home.xib", 1, 1),
        ("Badge.xib", 1, 2), ("Part.xml", 2, 3), ("Texts.swift", 1, 2),
        ("Conformer.swift", 1, 1), ("Maker.swift", 1, 1), ("de.lproj/Localizable.strings", 1, 1),
        ("de.lproj/Localizable.strings", 2, 0), ("en.lproj/Localizable.strings", 1, 2), ("de.lproj/Home.strings", 1, 1),
    ])
    func onlyTheFilesThatReadAChangeAreCheckedAgain(path: String, version: Int, expected: Int) throws {
        var app = ChangingApp()
        try LiveService.run { service in
            _ = try check(app, on: service)
            let first = try count("made", on: service)
            app.set(path, toVersion: version)
            _ = try check(app, on: service)
            #expect(try count("made", on: service) - first == expected)
            #expect(try count("reused", on: service) == first - expected)
        }
    }

    @Test func theKeptResultsStayWithinTheirBound() throws {
        var (app, generator) = (ChangingApp(), SeededGenerator(seed: 1))
        try LiveService.run(cacheBytes: 32 << 10) { service in
            for _ in 0..<8 {
                _ = try check(app, on: service)
                #expect((1...32 << 10).contains(try service.metric("check_cache_bytes") ?? 0))
                app.change(using: &generator)
            }
        }
    }
}
