extension StringProtocol {
    package var capitalizingFirst: String { prefix(1).uppercased() + dropFirst() }
}
