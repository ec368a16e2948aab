extension StringProtocol {
    /// What follows the last dot of a file's name, in lower case; empty if it has no dot.
    package var fileExtension: String {
        guard let dot = lastIndex(of: "."), !self[dot...].contains("/") else { return "" }
        return self[dot...].dropFirst().lowercased()
    }

    package var withoutFileExtension: String {
        fileExtension.isEmpty ? String(self) : String(dropLast(fileExtension.count + 1))
    }
}
