import CodeGeneration
import FoundationEssentials
import FramewrightKit
import Glibc
import SourceText

extension FileCommand {
    /// Prints one layout's code or, with `--output`, writes a file for each scene.
    func generateCode() throws(Problem) -> ExitStatus {
        let paths: [String] = try operands()
        guard paths.count == 1 else { throw .wrongCall("'code' takes one file or folder, not \(paths.count)") }
        guard let folder = arguments.values(of: .codeFolder).last else {
            guard !FileManager.default.isFolder(paths[0]) else {
                throw .wrongCall("\(quoted(paths[0])) is a folder; say where its code goes with --output")
            }
            return try layOut(.code)
        }
        guard !folder.isEmpty else { throw .wrongCall("--output needs the name of a folder") }
        let project: Project = Project(onDiskAt: paths[0], limits: pipeline.limits)
        let outcome = try ProjectConversion(
            of: project.survey(of: paths[0])?.layouts ?? paths, in: project, request: fields(for: .code)
        ).outcome(using: pipeline)
        try write(outcome.files, into: folder)
        try Console.print(outcome.summary)
        return outcome.hasFailed ? .fault : .success
    }

    func listScenes() throws(Problem) -> ExitStatus {
        let paths: [String] = try operands()
        guard paths.count == 1 else { throw .wrongCall("'scenes' takes one file, not \(paths.count)") }
        var fields: Fields = try fields(for: .frames)
        try fields.addSource(Self.contents(of: paths[0]), at: paths[0])
        return try Console.print(pipeline.sceneList(fields))
    }

    /// Writes nothing if one of the files is there already, unless it is told to overwrite.
    private func write(_ files: [GeneratedFile], into folder: String) throws(Problem) {
        let overwrites: Bool = try arguments.isSet(.force)
        let present: [String] = files.map { "\(folder)/\($0.name)" }.filter { path in
            var status = stat()
            return lstat(path, &status) == 0
        }
        if let first = present.first, !overwrites {
            let others: String = present.count > 1 ? ", with \(present.count - 1) more" : ""
            throw .failure("'\(first)' is there already\(others), so nothing was written; --force overwrites")
        }
        do {
            try FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
            for file in files {
                try Data(file.text.utf8).write(
                    to: URL(filePath: "\(folder)/\(file.name)"), options: overwrites ? .atomic : .withoutOverwriting)
            }
        } catch {
            throw .failure("cannot write into '\(folder)': \(Console.reason(for: errno))")
        }
    }
}
