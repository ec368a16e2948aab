import Documents

/// The menus that narrow a page's findings. They work by CSS alone, since mail programs and our own server run no
/// script in such a page. Each choice has a class, and hides the findings that lack it.
struct FindingFilters {
    enum Menu: String, CaseIterable {
        case language, screen, rule
    }

    private var classNames: [Menu: [String: String]] = [:]

    /// Adds a choice to a menu, unless it is there.
    mutating func className(for choice: String, in menu: Menu) -> String {
        if let known = classNames[menu]?[choice] { return known }
        let name: String = "\(menu.rawValue.prefix(1))\(classNames[menu]?.count ?? 0)"
        classNames[menu, default: [:]][choice] = name
        return name
    }

    var form: String {
        let menus: [String] = Menu.allCases.map { menu in
            let options: [String] = choices(in: menu).map { #"<option id="\#($1)">\#($0.escapedForMarkup)"# }
            return "<label>\(menu.rawValue.capitalizingFirst) <select><option>All\(options.joined())</select></label>"
        }
        return "<form>\(menus.joined())</form>"
    }

    var style: String {
        Menu.allCases.flatMap { menu in
            choices(in: menu).map { _, name in
                let chosen: String = "form:has(#\(name):checked)~main"
                guard menu == .language else { return "\(chosen)>:not(.\(name)){display:none}\n" }
                return "\(chosen) :is(article,section):not(.\(name)){display:none}\n"
                    + "\(chosen) section.\(name){display:block}\n"
            }
        }.joined()
    }

    private func choices(in menu: Menu) -> [(String, String)] {
        (classNames[menu] ?? [:]).sorted { $0.key < $1.key }.map { ($0.key, $0.value) }
    }
}
