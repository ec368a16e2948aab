import Documents
import InterfaceBuilder
import SourceText

/// The names of the generated methods and classes.
///
/// A class's layout is `loadLayout()`. Where that would clash, as for a class with two scenes, a subclass of another owner
/// or a class of UIKit's, a word tells it apart: `loadWelcomeLayout()`.
struct MethodNames {
    private var words: [ObjectIdentifier: String] = [:]
    /// The classes that own several scenes, or that another owner descends from.
    private var sharedClasses: Set<String> = []
    private var names: [ObjectIdentifier: String] = [:]

    init(for files: [ReplacedFile]) {
        let owners: Set<String> = Set(files.flatMap(\.scenes).flatMap { [$0.main] + $0.prototypes }.map(\.className))
        var (plain, seen, namer): (Set<String>, Set<String>, Namer) = ([], [], Namer())
        for file in files {
            for scene in file.scenes {
                for unit in [scene.main] + scene.prototypes {
                    let bases: Set<String> =
                        unit.owner.customClass.flatMap(file.classes)?.ancestors.intersection(owners) ?? []
                    sharedClasses.formUnion(bases)
                    if !seen.insert(unit.className).inserted { sharedClasses.insert(unit.className) }
                    if unit.owner.customClass != nil, bases.isEmpty, plain.insert(unit.className).inserted { continue }
                    let name: String = namer.name(Self.title(of: unit.owner, in: file), noun: "Scene")
                    words[ObjectIdentifier(unit.owner)] = name.capitalizingFirst
                }
                for element in scene.elements {
                    guard let text = Self.name(for: element, in: scene, of: file) else { continue }
                    names[ObjectIdentifier(element)] = namer.name(text)
                }
            }
        }
    }

    func sharesClass(_ owner: XMLTag) -> Bool { owner.customClass.map(sharedClasses.contains) == true }

    /// Empty where the plain names will do.
    func word(for owner: XMLTag) -> String { words[ObjectIdentifier(owner)] ?? "" }
    func loader(of owner: XMLTag) -> String { "load\(word(for: owner))Layout" }
    func factory(of controller: XMLTag) -> String { "makeFrom\(word(for: controller))Layout" }
    func method(ofSegue segue: XMLTag) -> String { names[ObjectIdentifier(segue)] ?? "" }
    func dataSourceClass(of table: XMLTag) -> String { (names[ObjectIdentifier(table)] ?? "").capitalizingFirst }
    /// For a prototype that has no class of the app's.
    func subclass(of prototype: XMLTag) -> String { word(for: prototype) + "Prototype" }

    private static func name(for element: XMLTag, in scene: ReplacedScene, of file: ReplacedFile) -> String? {
        if !element.sections.isEmpty { return "\(scene.main.owner.customClass ?? file.name.fileStem) static cells" }
        guard element.name == "segue", !["embed", "relationship"].contains(element["kind"]?.value) else { return nil }
        let destination: XMLTag? = element["destination"].flatMap { file.archive.element($0.value) }
        let text: String =
            element["identifier"]?.value ?? destination?.customClass ?? destination.map { title(of: $0, in: file) }
            ?? ""
        return "perform \(text.prefix(60))\(text.lowercased().hasSuffix("segue") ? "" : " segue")"
    }

    private static func title(of owner: XMLTag, in file: ReplacedFile) -> String {
        let attributes: [String] = ["storyboardIdentifier", "reuseIdentifier", "storyboardName", "title"]
        let stated: String? = attributes.lazy.compactMap { owner[$0]?.value }.first
        let kind: String = owner.name.hasSuffix("Controller") ? String(owner.name.dropLast("Controller".count)) : ""
        return String((stated ?? "\(file.name.fileStem) \(kind)").prefix(60))
    }
}
