import FoundationEssentials
import FramewrightKit

extension FileJob {
    /// Formats or renames in each file. One with a fault is reported and left as it was, and the rest go on.
    func rewrite(_ route: Route) throws(Problem) -> ExitStatus {
        let (common, onlyChecks) = (try fields(for: route), try arguments.isSet(.check))
        if route == .rename, [Flag(.from), Flag(.to)].contains(where: { arguments.values(of: $0).last ?? "" == "" }) {
            throw .wrongCall("'rename' needs --from and --to")
        }
        var status = ExitStatus.success
        for path in try layoutFiles() {
            do throws(Problem) {
                let saved = try Self.contents(of: path)
                let rewritten = try rewritten(saved, at: path, by: common)
                if path == Self.standardInput, !onlyChecks { return try Console.print(bytes: rewritten) }
                guard rewritten != saved else { continue }
                if onlyChecks { status = .fault } else { try Self.replace(path, with: rewritten) }
                try Console.print(path + "\n")
            } catch {
                Console.report(error)
                status = .fault
            }
        }
        return status
    }

    private func rewritten(_ saved: [UInt8], at path: String, by common: Fields) throws(Problem) -> [UInt8] {
        func apply(_ request: Fields) throws(Problem) -> [UInt8] {
            var request = request
            try request.addSource(saved, at: path)
            return Array(try pipeline.rewrite(request).utf8)
        }
        let result = try apply(common)
        // Renaming leaves alone a file that does not have the name, rather than only formatting it.
        guard common.route == .rename, result == (try apply(fields(for: .format))) else { return result }
        return saved
    }

    /// Writes beside the file and then renames, so that a reader sees the old text or the new. A link stays a link.
    private static func replace(_ path: String, with bytes: [UInt8]) throws(Problem) {
        do {
            try Data(bytes).write(to: URL(filePath: path).absoluteURL.resolvingSymlinksInPath(), options: .atomic)
        } catch {
            let cause = ((error as? CocoaError)?.underlying as? POSIXError).map {
                Console.reason(for: $0.code.rawValue)
            }
            throw .failure("cannot replace '\(path)': \(cause ?? "it cannot be written")")
        }
    }
}
