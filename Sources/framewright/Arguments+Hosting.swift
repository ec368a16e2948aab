import FramewrightKit
import HTTPServer
import Hosting
import Service
import SourceText

extension Arguments {
    func mounts(limits: Limits, cacheBytes: Int, log: Log) throws(Problem) -> Mounts {
        let targets = try pairs(.mount)
        var options = Mounts.Options()
        options.cacheBytes = cacheBytes
        let bodyBytes = try count(.maxBody, in: 1...1024).map { $0 << 20 } ?? ServerLimits().bodyBytes
        options.fileLimit = FileLimit(bodyBytes, resourceBytes: limits.archiveBytes)
        options.fetches = try count(.maxFetches) ?? options.fetches
        options.fetchTime = try duration(.fetchTime) ?? options.fetchTime
        options.pollInterval = try duration(.pollInterval) ?? options.pollInterval
        options.pollsFolders = try isSet(.pollFolders)
        options.authorityFile = values(of: .originAuthorities).last
        options.warn = { log.write(.warning, $0) }
        if let file = options.authorityFile { _ = try Fields.contents(of: file) }
        for (name, file) in try pairs(.originHeaders) {
            guard targets[name]?.isURL == true else {
                throw .wrongCall("--\(Flag.originHeaders.name) names \(quoted(name)), which is not the mount of a URL")
            }
            options.originHeaders[name] = try lines(of: file)
            guard options.originHeaders[name]?.allSatisfy({ $0.contains(":") }) == true else {
                throw .wrongCall("each line of '\(file)' must be a header, such as 'Authorization: Bearer …'")
            }
        }
        return try Mounts(targets, limits: limits, options: options)
    }

    func accessPolicy(listeningOn host: String) throws(Problem) -> AccessPolicy {
        var token: String?
        if let file = values(of: .tokenFile).last {
            let lines = try lines(of: file)
            guard lines.count == 1 else { throw .wrongCall("'\(file)' must hold one token, on one line") }
            token = lines[0]
        }
        let (hosts, origins) = (values(of: .allowHost), values(of: .corsOrigin))
        if let stray = origins.first(where: { $0 != "*" && ($0.pathNames.count != 2 || $0.hasSuffix("/")) }) {
            throw .wrongCall("--cors-origin takes an origin such as 'https://cms.example.com', not \(quoted(stray))")
        }
        let isLoopback = host.hasPrefix("127.") || ["localhost", "::1", "[::1]"].contains(host)
        return AccessPolicy(token: token, hosts: isLoopback || !hosts.isEmpty ? hosts : nil, origins: origins)
    }

    /// The values of a flag that takes `NAME=VALUE`. A value may hold a password, so no message shows one.
    private func pairs(_ flag: Flag) throws(Problem) -> [String: String] {
        var pairs: [String: String] = [:]
        for text in values(of: flag) {
            let name = String(text.prefix { $0.isASCII && ($0.isLetter || $0.isNumber) || $0 == "-" || $0 == "_" })
            let rest = text.dropFirst(name.count)
            guard !name.isEmpty, rest.first == "=", rest.count > 1 else {
                throw .wrongCall(
                    "--\(flag.name) takes \(flag.placeholder ?? ""), with a name of letters, digits, '-' and '_'")
            }
            guard pairs.updateValue(String(rest.dropFirst()), forKey: name) == nil else {
                throw .wrongCall("--\(flag.name) has the name \(quoted(name)) more than once")
            }
        }
        return pairs
    }

    /// The lines of a file that are not blank, without the spaces around them.
    private func lines(of path: String) throws(Problem) -> [String] {
        let bytes = try Fields.contents(of: path)
        let file = try Problem.catching { () throws(Diagnostic) in try SourceFile.decoding(bytes, name: path) }
        return file.text.split(whereSeparator: \.isNewline).map {
            $0.split(whereSeparator: \.isWhitespace).joined(separator: " ")
        }
        .filter { !$0.isEmpty }
    }
}
