"""Uses the playground in headless Chromium, against servers that it starts from the binary that it is given."""

import json
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, FilePayload, Locator, Page, expect, sync_playwright

ROOT = Path(__file__).parents[2]
TOKEN = "a-token-for-the-playground-test"
MARKUP = "<img src=x onerror=alert(1)>"
Test = Callable[[Page], None]


@contextmanager
def serving(binary: str, *flags: str) -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    url = f"http://127.0.0.1:{port}"
    command = [binary, "serve", "--host", "127.0.0.1", "--port", str(port), *flags]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as server:
        try:
            wait = ["--retry", "30", "--retry-delay", "1", "--retry-connrefused", "--noproxy", "*"]
            subprocess.run(["curl", "--fail", "--silent", *wait, f"{url}/healthz"], check=True, capture_output=True)
            yield url
        finally:
            server.kill()


def editor(page: Page) -> Locator:
    return page.locator("textarea:visible")


def view(page: Page, name: str) -> Locator:
    return page.get_by_role("treeitem").filter(has_text=re.compile(f"#{name}$"))


def frame(page: Page) -> Locator:
    return page.locator("#frame dd")


def open_example(page: Page, name: str, a_view: str) -> None:
    page.get_by_label("Layout", exact=True).select_option(name)
    view(page, a_view).click()


def expect_caret_at(page: Page, text: str) -> None:
    expect(editor(page)).to_be_focused()
    rest: str = editor(page).evaluate("area => area.value.slice(area.selectionStart)")
    assert rest.startswith(text), rest[:40]


def every_example_is_offered_and_drawn(page: Page) -> None:
    expect(view(page, "signIn")).to_be_visible()
    shown: set[str] = set()
    for option in page.locator("#layout option").all():
        name = option.get_attribute("value")
        page.locator("#layout").select_option(name)
        expect(page.locator("#documents button").first).to_contain_text(f"{name}.")
        expect(page.locator("#picture")).to_be_visible()
        expect(page.locator("#picture")).to_have_js_property("naturalWidth", 393)
        expect(page.locator("#errors")).to_be_hidden()
        shown.update(page.locator("#documents button").all_inner_texts())
    assert {path.name for path in (ROOT / "Examples").iterdir()} - shown == {"README.md", "framewright.json", "Shop"}


def the_pickers_change_the_screen(page: Page) -> None:
    page.get_by_label("Device").select_option("iphone-se-3")
    page.get_by_label("Orientation").select_option("landscape")
    expect(frame(page)).to_have_text(["0", "0", "667", "375"])
    page.get_by_label("Locale").select_option("en-XA")
    page.get_by_label("Appearance").select_option("dark")
    with page.expect_request(re.compile("preview.*locale=en-XA&textSize=small&appearance=dark")):
        page.get_by_label("Text size").select_option("small")


def a_click_finds_a_view_inside_a_scroll_view(page: Page) -> None:
    open_example(page, "Settings", "version")
    box = page.locator("#picture").bounding_box()
    assert box
    scale = box["width"] / 393
    page.mouse.click(box["x"] + 350 * scale, box["y"] + (59 + 27) * scale)
    expect(view(page, "notifications")).to_have_attribute("aria-selected", "true")
    expect(frame(page)).to_have_text(["0", "0", "51", "31"])


def the_keyboard_reaches_a_view_and_its_line(page: Page) -> None:
    expect(view(page, "email")).to_be_visible()
    page.get_by_label("Appearance").focus()
    for key in ["Tab", "ArrowRight", "ArrowDown", "ArrowDown", "Enter"]:
        page.keyboard.press(key)
    expect(view(page, "email")).to_have_attribute("aria-selected", "true")
    expect_caret_at(page, "<UITextField")
    page.keyboard.press("Tab")
    expect(page.get_by_role("tab", name="Findings")).to_be_focused()


def an_attribute_is_edited_in_each_language(page: Page) -> None:
    for example, name, attribute, value, written, resolved in [
        ("Login", "signIn", "title", 'A & "B" <', 'title="A &amp; &quot;B&quot; &lt;"\n', 'A & "B" <'),
        ("Ticket", "ticket", "height", "99px", "height: 99px;", "99"),
        ("Contact", "name", "text", '"a, " + "b)"', '(text: "a, " + "b)", font:', "a, b)"),
        ("Timer", "minutes", "value", "7.250", "(value . 7.250) (target", "7.25"),
        ("Card", "texts", "spacing", "9.50", 'spacing="9.50" ', "9.5"),
    ]:
        open_example(page, example, name)
        field = page.locator("#inspector").get_by_label(attribute, exact=True)
        field.fill(value)
        with page.expect_response(re.compile("v1/frames")):
            field.press("Enter")
        expect(editor(page)).to_have_value(re.compile(re.escape(written)))
        expect(page.locator("#inspector")).to_contain_text(resolved)
        expect(field).to_be_focused()
        editor(page).press("Control+z")
        expect(editor(page)).not_to_have_value(re.compile(re.escape(written)))


def a_bad_attribute_is_mended_and_a_new_one_added(page: Page) -> None:
    view(page, "signIn").click()
    height = page.locator("#inspector").get_by_label("height", exact=True)
    height.fill("60 +")
    height.press("Enter")
    expect(page.locator("#errors")).to_be_visible()
    height.fill("60 + 4")
    height.press("Tab")
    expect(frame(page).last).to_have_text("64")
    page.get_by_label("New attribute").fill("alpha")
    page.get_by_label("Its value").fill("1 / 4")
    page.keyboard.press("Enter")
    expect(page.locator("#inspector")).to_contain_text("0.25")
    page.reload()
    expect(editor(page)).to_have_value(re.compile('<UIButton\n +alpha="1 / 4"\n'))
    page.get_by_role("button", name="Revert").click()
    expect(editor(page)).to_have_value((ROOT / "Examples/Login.xml").read_text("utf-8"))


def errors_lie_over_the_last_picture_and_lead_to_their_place(page: Page) -> None:
    expect(page.locator("#picture")).to_be_visible()
    picture = page.locator("#picture").get_attribute("src") or ""
    editor(page).fill('<UIView>\n<UILabel text="😀😀" widht="1"/>\n</UIView>')
    page.get_by_role("tab", name="state.json").click()
    page.locator("#errors").get_by_role("button", name=re.compile("did you mean 'width'")).click()
    expect_caret_at(page, "widht")
    expect(page.locator("#picture")).to_have_attribute("src", picture)
    page.get_by_role("button", name="Guess").click()
    expect(page.locator("#errors")).to_be_hidden()


def completions_come_from_the_catalogue(page: Page) -> None:
    editor(page).fill("")
    for typed in ["<UILab", " textAl", "cen"]:
        page.keyboard.type(typed)
        page.keyboard.press("Enter")
    expect(editor(page)).to_have_value('<UILabel textAlignment="center"')
    page.get_by_role("tab", name="style.less").click()
    editor(page).press_sequentially("UILabel { text-col")
    page.keyboard.press("Tab")
    expect(editor(page)).to_have_value("UILabel { text-color: ;")


def a_finding_leads_to_its_line_and_screen(page: Page) -> None:
    editor(page).fill('<UIView>\n<UILabel top="99" width="100" font="body" text="Continue"/>\n</UIView>')
    expect(page.get_by_role("treeitem")).to_have_count(2)
    expect(page.locator("#findings")).to_have_text("No findings on this screen.")
    page.get_by_label("Also small screens").check()
    page.locator("#findings").get_by_role("button", name=re.compile("truncated-text")).click()
    expect_caret_at(page, "<UILabel")
    page.get_by_label("Also small screens").uncheck()
    expect(page.locator("#findings")).not_to_contain_text("more")
    expect(page.locator("#findings")).to_contain_text("truncated-text")


def code_is_generated(page: Page) -> None:
    page.get_by_role("tab", name="Swift").click()
    expect(page.locator("#code")).to_contain_text("import UIKit")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#code")).to_contain_text("@implementation")


def text_stays_text_on_the_page_and_in_a_shell(page: Page) -> None:
    text = f'{MARKUP} it\'s $HOME `id` \\ "ü"\nEND\n!'
    files = {f"it's {MARKUP}.xml": '<UILabel text="{words}"/>'.encode("utf-16"), "state.json": b"{}"}
    expect(editor(page)).to_be_visible()
    chosen = [FilePayload(name=name, mimeType="text/plain", buffer=data) for name, data in files.items()]
    page.locator("#files").set_input_files(chosen)
    expect(page.locator("#errors")).to_contain_text(MARKUP)
    page.get_by_role("tab", name="state.json").click()
    editor(page).fill(json.dumps({"words": text}))
    expect(page.locator("#inspector .resolved")).to_contain_text(MARKUP)
    expect(page.locator("img")).to_have_count(2)
    page.get_by_role("button", name="Copy as curl").click()
    expect(page.get_by_role("status")).to_have_text("Copied.")
    command = page.evaluate("navigator.clipboard.readText()")
    answer = subprocess.run(["sh"], input=f"export no_proxy=127.0.0.1\n{command}".encode(), capture_output=True)
    assert json.loads(answer.stdout)["root"]["properties"]["text"] == text, answer


def a_project_is_opened_and_a_finding_leads_to_its_line(page: Page) -> None:
    views = "".join(
        f'<view id="{name}"><rect key="frame" width="320" height="60"/><subviews>\n'
        f'<label id="{name}Title" text="Hi"><rect key="frame" x="9" y="9" width="60" height="21"/></label>'
        '</subviews><freeformSimulatedSizeMetrics key="simulatedDestinationMetrics"/></view>'
        for name in ["first", "second"]
    )
    files = {
        "About.xml": '<UIView><UILabel id="about" text="About"/></UIView>',
        "Base.lproj/Cards.xib": f'<document targetRuntime="iOS.CocoaTouch"><objects>{views}</objects></document>',
        "fi.lproj/Cards.strings": '"secondTitle.text" = "Hyvää huomenta kaikille";',
    }
    expect(editor(page)).to_be_visible()
    with tempfile.TemporaryDirectory() as folder:
        for name, text in files.items():
            Path(folder, name).parent.mkdir(exist_ok=True)
            Path(folder, name).write_text(text, "utf-8")
        page.locator("#project").set_input_files(folder)
        expect(view(page, "about")).to_be_visible()
        open_example(page, "project/Base.lproj/Cards.xib", "firstTitle")
        page.locator("[name=locale]").select_option("fi")
        page.locator("#findings").get_by_role("button", name=re.compile("truncated-text")).click()
        expect_caret_at(page, '<label id="secondTitle"')
        expect(page.locator("[name=scene]")).to_have_value("second")
        expect(view(page, "secondTitle")).to_be_visible()


def a_hosted_layout_follows_its_files(folder: Path) -> Test:
    def hosted_layout(page: Page) -> None:
        for token in ["wrong", TOKEN]:
            page.locator("#token").fill(token)
            with page.expect_response(re.compile("v1/catalog")):
                page.keyboard.press("Enter")
        open_example(page, "/app/my screens/Settings.xml", "version")
        row = folder / "SettingsRow.xml"
        good = row.read_text("utf-8")
        row.write_text(good.replace("height=", "heigth=", 1), "utf-8")
        page.locator("#errors").get_by_role("button", name=re.compile("heigth")).first.click()
        row.write_text(good.replace('"52"', '"70"'), "utf-8")
        expect(page.locator("#errors")).to_be_hidden()
        page.get_by_role("treeitem").nth(1).click()
        expect(frame(page).last).to_have_text("70")
        page.get_by_role("tab", name="SettingsRow.xml").click()
        expect(editor(page)).to_have_value(re.compile('height="70"'))
        expect(editor(page)).not_to_be_editable()

    return hosted_layout


def passes(test: Test, browser: Browser, url: str) -> bool:
    """Runs a test on a new page, which must also throw nothing, break no policy and ask no other server."""
    faults: list[str] = []
    with browser.new_context(permissions=["clipboard-read", "clipboard-write"]) as context:
        page = context.new_page()
        page.set_default_timeout(15_000)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: None if "status of 4" in line.text else faults.append(line.text))
        page.on("request", lambda to: None if to.url.removeprefix("blob:").startswith(url) else faults.append(to.url))
        try:
            answer = page.goto(url)
            assert answer and re.match("default-src 'none'(?!.*unsafe)", answer.headers["content-security-policy"])
            test(page)
        except Exception:
            faults.append(traceback.format_exc())
    for fault in faults:
        print(f"{test.__name__}: {fault}")
    return not faults


TESTS: list[Test] = [
    every_example_is_offered_and_drawn,
    the_pickers_change_the_screen,
    a_click_finds_a_view_inside_a_scroll_view,
    the_keyboard_reaches_a_view_and_its_line,
    an_attribute_is_edited_in_each_language,
    a_bad_attribute_is_mended_and_a_new_one_added,
    errors_lie_over_the_last_picture_and_lead_to_their_place,
    completions_come_from_the_catalogue,
    a_finding_leads_to_its_line_and_screen,
    a_project_is_opened_and_a_finding_leads_to_its_line,
    code_is_generated,
    text_stays_text_on_the_page_and_in_a_shell,
]


def main(binary: str) -> int:
    expect.set_options(timeout=15_000)
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as temporary:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        with serving(binary) as url:
            results = [passes(test, browser, url) for test in TESTS]
        folder, token = Path(temporary, "app", "my screens"), Path(temporary, "token")
        shutil.copytree(ROOT / "Examples", folder)
        token.write_text(TOKEN, "utf-8")
        with serving(binary, "--mount", f"app={folder.parent}", "--token-file", str(token)) as url:
            results.append(passes(a_hosted_layout_follows_its_files(folder), browser, url))
    print(f"playground: {len(results)} tests, {results.count(False)} failed")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
