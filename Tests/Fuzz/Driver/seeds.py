"""Each fuzzer's first inputs, made from the examples, the manual and the conformance cases."""

import gzip
import html
import io
import json
import re
import tarfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlsplit

ROOT = Path(__file__).resolve().parents[3]
DIALECTS = {"xml": "layout", "xib": "xib", "htll": "htll", "scheme": "htll", "swift": "lima"}
OUTPUTS = [
    "code?target=swift",
    "code?target=objc",
    "check?format=html&devices=iphone-15&locales=en-XA,ar-XB",
    "check?format=junit&devices=ipad-10",
    "check?format=sarif&devices=iphone-15&orientations=landscape",
    "preview?format=svg&findings=true",
    "preview?format=png&scale=0.5",
    "frames?include=text&explain=true&unknown=assume&direction=rtl",
    'batch?variants=[{"width":200},{"textSize":"small"}]',
    "format",
    "rename?from=width&to=wide",
    "strings",
]

Request = dict[str, Any]


def cases() -> Iterator[tuple[str, Request]]:
    """Every request that the project's own files hold, with its route and query."""
    for path in sorted(ROOT.glob("Tests/ConformanceTests/Cases/*.jsonl")):
        for case in map(json.loads, path.read_text().splitlines()):
            yield case.get("path", "frames").removeprefix("/v1/"), case["request"]
    for path in sorted(ROOT.glob("Examples/*")):
        if dialect := DIALECTS.get(path.suffix[1:]):
            request: Request = {"source": path.read_text(), "dialect": dialect}
            for other in sorted(path.parent.glob(f"{path.stem}.*")):
                if other.suffix == ".less":
                    request["stylesheet"] = other.read_text()
                elif other.suffix == ".json":
                    request[other.suffixes[0][1:]] = json.loads(other.read_text())
            yield from ((route, request) for route in ["frames", *OUTPUTS])
    for path in sorted(ROOT.glob("docs/*.md")):
        for language, fields, text in re.findall(r"^```(\w+)(.*)\n((?s:.*?))^```", path.read_text(), re.MULTILINE):
            if language == "css":
                yield "styles", {"stylesheet": text}
            elif language in DIALECTS:
                extra = json.loads(fields) if fields.strip().startswith("{") else {}
                yield "frames", {"source": text, "dialect": DIALECTS[language], **extra}


def texts(field: str, dialect: str | None = None) -> Iterator[str]:
    return (request[field] for _, request in cases() if field in request and dialect in (None, request.get("dialect")))


def parts(route: str, request: Request) -> Iterator[tuple[str, str, str]]:
    """A request as a form: each part's name, file name and content."""
    for name, value in {**request, **dict(parse_qsl(urlsplit(route).query))}.items():
        if name == "files":
            yield from ((name, file, text) for file, text in value.items())
        elif name == "removeConstraints":
            yield name, "", ",".join(value)
        else:
            yield name, "", value if isinstance(value, str) else json.dumps(value)


def requests() -> Iterator[str]:
    for index, (route, request) in enumerate(cases()):
        for path in (route, OUTPUTS[index % len(OUTPUTS)]):
            pieces = [f"{name}={file}\0{content}" for name, file, content in parts(path, request)]
            yield "\0".join([urlsplit(path).path, *pieces])


def projects() -> Iterator[str]:
    extensions = {"htll": "htll", "lima": "swift", "xib": "xib"}
    common = {
        "de.lproj/Localizable.strings": '"a" = "b";',
        "App/Base.lproj/A.strings": '"a.text" = "b";',
        "A.xcassets/a.imageset/Contents.json": '{"images": [{"filename": "a.svg", "scale": "2x"}]}',
        "A.xcassets/a.imageset/a.svg": '<svg width="2" height="2"/>',
        ".layout-ignore": "Old/",
    }
    for route, request in cases():
        if route == "frames" and "source" in request:
            name = f"App/A.{extensions.get(request.get('dialect', ''), 'xml')}"
            documents = {field: request[field] for field in ("stylesheet", "constraints") if field in request}
            settings = {field: value for field, value in request.items() if field not in ("source", "files")}
            settings |= {field: field for field in documents}
            files = {name: request["source"], "framewright.json": json.dumps({"layouts": {name: settings}})}
            yield "\0".join(
                f"{path}\0{text}" for path, text in (files | documents | request.get("files", {}) | common).items()
            )


def archives() -> Iterator[bytes]:
    members = [
        ("App", tarfile.DIRTYPE, ""),
        ("App/Link.xml", tarfile.SYMTYPE, "../A.xml"),
        ("App/Same.xml", tarfile.LNKTYPE, "A.xml"),
        ("Ä" * 60 + "/B.xml", tarfile.REGTYPE, "<UIView/>"),
        ("framewright.json", tarfile.REGTYPE, '{"state": "Link.json"}'),
    ]
    for form in (tarfile.GNU_FORMAT, tarfile.PAX_FORMAT):
        for member in members:
            packed = io.BytesIO()
            with tarfile.open(fileobj=packed, mode="w", format=form) as archive:
                for name, kind, text in [("A.xml", tarfile.REGTYPE, '<UILabel text="a"/>'), member]:
                    entry = tarfile.TarInfo(name)
                    entry.type = kind
                    entry.size, entry.linkname = (len(text), "") if entry.isfile() else (0, text)
                    archive.addfile(entry, io.BytesIO(text.encode()))
            whole = packed.getvalue()[:4096]
            yield from (whole, gzip.compress(whole, mtime=0))


def code(*suffixes: str) -> Iterator[str]:
    """The code of the cases, with its class and its first outlets named as in the fuzzer's own scene."""
    for _, request in cases():
        text = "\n".join(text for name, text in request.get("files", {}).items() if name.endswith(suffixes))
        if owner := re.search(r"(?:class|@implementation) (\w+)", text):
            yield re.sub(r"\b(?:a|name|heading)Label\b", "titleLabel", text.replace(owner[1], "Home"))


def outlines() -> Iterator[str]:
    for source in texts("source"):
        yield from (source, source[: len(source) // 2], f"<<<<<<< ours\n<!-- A -->{source}")


def multipart() -> Iterator[str]:
    for route, request in cases():
        body = "".join(
            f'--B\r\nContent-Disposition: form-data; name="{name}"; filename="{file}"\r\n\r\n{content[:40]}\r\n'
            for name, file, content in parts(route, request)
        )
        yield f"multipart/form-data; boundary=B\n{body}--B--\r\n"


def http() -> Iterator[bytes]:
    body = (ROOT / "Examples/SettingsRow.xml").read_bytes()[:80]
    common = b'Host: localhost:8080\r\nAccept: text/*;q=0.5\r\nAccept-Encoding: gzip, br\r\nIf-None-Match: W/"a"\r\n'
    for route in OUTPUTS:
        start = b"POST /v1/%b HTTP/1.1\r\n%bContent-Type: text/xml; charset=utf-8\r\n" % (route.encode(), common)
        yield start + b"Expect: 100-continue\r\nContent-Length: %d\r\n\r\n%b" % (len(body), body)
        yield start + b"Transfer-Encoding: chunked\r\n\r\n%x;a=b\r\n%b\r\n0\r\nA: b\r\n\r\n" % (len(body), body)
        packed = gzip.compress(body, mtime=0)
        yield start + b"Content-Encoding: gzip\r\nContent-Length: %d\r\n\r\n%b" % (len(packed), packed)
    yield b"GET http://[::1]:80/a%20b HTTP/1.0\r\nConnection: keep-alive\r\n\r\nOPTIONS * HTTP/1.1\r\nHost: a\r\n\r\n"


def expressions() -> Iterator[str]:
    for source in texts("source"):
        yield from (f"{name}={html.unescape(value)}" for name, value in re.findall(r' ([\w.]+)="([^"]*)"', source))


def constraints() -> Iterator[str]:
    blocks = [
        html.unescape(block)
        for source in texts("source")
        for block in re.findall(r"(?s)<constraints>(?:<!\[CDATA\[)?(.*?)(?:\]\]>)?</constraints>", source)
    ]
    for text in [*texts("constraints"), *blocks]:
        # The fuzzer's views have the ids a to g.
        for letter, name in zip("abcdefg", dict.fromkeys(re.findall(r"\b([a-z]\w+)\.[a-z]", text)), strict=False):
            text = re.sub(rf"(?<![.\w]){name}\b", letter, text)
        yield text


def printf() -> Iterator[str]:
    yield from ["%1$@ has %2$#@files@", "%-+08.3lf%%", "%*.*g %#llx %c %C %S %a %'hhu"]
    for _, request in cases():
        yield from re.findall(r"[^\"'{}]{0,20}%[-+#.$\d]*[@a-zA-Z][^\"'{}]{0,20}", json.dumps(request))


def resources() -> Iterator[str | bytes]:
    forms = {"one": "%d file", "few": "%d files", "other": "%d files"}
    plural = {"variations": {"plural": {name: {"stringUnit": {"value": text}} for name, text in forms.items()}}}
    polish = {"stringUnit": {"value": "%#@n@"}, "substitutions": {"n": {"argNum": 1, "formatSpecifier": "d", **plural}}}
    yield "a.xcstrings\n" + json.dumps({"sourceLanguage": "en", "strings": {"a": {"localizations": {"pl": polish}}}})
    yield "a.json\n" + json.dumps({"files": forms, "title": "Files"})
    rule = "".join(f"<key>{name}</key><string>{text}</string>" for name, text in forms.items())
    entry = f"<key>NSStringLocalizedFormatKey</key><string>%#@n@</string><key>n</key><dict>{rule}</dict>"
    yield f"a.stringsdict\n<plist><dict><key>files</key><dict>{entry}</dict></dict></plist>"
    for encoding in ("utf-8", "utf-16"):
        yield b"a.strings\n" + '/* A */\n"a" = "\\UD83D\\UDE00\\n\\101";\nb; // B\n'.encode(encoding)
    color = {"color-space": "display-p3", "components": {"red": "0x80", "green": "0.5", "blue": 1, "alpha": "1"}}
    yield "a.colorset/Contents.json\n" + json.dumps({"colors": [{"idiom": "universal", "color": color}]})
    yield b"a@2x.png\n" + (ROOT / "docs/playground.png").read_bytes()[:64]
    exif = b"\xff\xe1\0\x1eExif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0"
    yield b"a.jpg\n\xff\xd8" + exif + b"\xff\xc0\0\x08\x08\0\x10\0\x20\0"
    page = b"<< /Type /Page /Rotate 90 /T (a\\)) /MediaBox [0 0 20 10] >>"
    yield b"a.pdf\n%PDF-1.4\n" + page
    yield b"a.pdf\n%PDF-1.5\n<< /Type /ObjStm >> stream\n" + zlib.compress(page) + b"endstream"
    yield 'a~ipad.svg\n<!-- A --><svg width="2cm" viewBox="0 0 20,10"/>'


SEEDS: dict[str, Callable[[], Iterator[str | bytes]]] = {
    "requests": requests,
    "scheme": lambda: texts("source", "htll"),
    "stylesheets": lambda: texts("stylesheet"),
    "lima": lambda: texts("source", "lima"),
    "constraints": constraints,
    "expressions": expressions,
    "printf": printf,
    "http": http,
    "multipart": multipart,
    "resources": resources,
    "projects": projects,
    "archives": archives,
    "outlines": outlines,
    "swift": lambda: code(".swift"),
    "objc": lambda: code(".h", ".m", ".mm"),
}
