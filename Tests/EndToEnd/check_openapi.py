"""Holds a server's answers against openapi.yaml. Every operation there needs a call here that succeeds.

The server must have Examples as the mount `examples`.
"""

import io
import json
import re
import sys
import tarfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import yaml
from jsonschema import Draft202012Validator

Json = Any
ROOT = Path(__file__).parents[2]
API: Json = yaml.safe_load((ROOT / "openapi.yaml").read_text("utf-8"))


@dataclass(frozen=True)
class Call:
    method: str
    target: str
    status: int
    body: Json = None
    """Text is sent as XML, bytes as an archive, and anything else as JSON."""
    headers: dict[str, str] = field(default_factory=dict)

    @property
    def operation(self) -> tuple[str, str]:
        return re.sub("/examples/.*", "/{mount}/{path}", urlsplit(self.target).path), self.method.lower()

    @property
    def content(self) -> tuple[str, bytes]:
        if isinstance(self.body, bytes):
            return "application/gzip", self.body
        if isinstance(self.body, dict):
            return "application/json", json.dumps(self.body).encode()
        return "application/xml", (self.body or "").encode()


def example(name: str) -> str:
    return (ROOT / "Examples" / name).read_text("utf-8")


def packed_examples() -> bytes:
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        archive.add(ROOT / "Examples", "Examples")
    return packed.getvalue()


HOSTED_CALLS: list[tuple[str, Json]] = [("GET", None), ("POST", {"state": {}})]
LOGIN = example("Login.xml")
TICKET_STYLE = example("Ticket.less")
FAULTY = '<UIView widht="10" height="1 +"/>'
CALLS = [
    Call("POST", "/v1/frames?device=iphone-15&include=text", 200, LOGIN),
    Call("POST", "/v1/frames?width=320&include=frames", 200, example("Profile.xml")),
    Call("POST", "/v1/frames", 200, {"source": example("Order.xml"), "state": json.loads(example("Order.state.json"))}),
    Call("POST", "/v1/frames", 200, {"source": example("Inbox.xml"), "data": json.loads(example("Inbox.data.json"))}),
    Call("POST", "/v1/frames?unknown=assume", 200, '<Badge count="unread" isHidden="true" tintColor="brand"/>'),
    Call("POST", "/v1/frames", 400, ""),
    Call("POST", "/v1/frames", 400, {"source": LOGIN, "devise": "iphone-15"}),
    Call("POST", "/v1/frames", 415, LOGIN, {"Content-Encoding": "br"}),
    Call("POST", "/v1/frames", 422, FAULTY),
    Call("POST", "/v1/frames", 422, FAULTY, {"Accept": "text/plain"}),
    Call("POST", "/v1/batch", 200, {"source": LOGIN, "variants": [{"width": 320}, {"source": FAULTY}]}),
    Call("POST", "/v1/frames?explain=true", 200, {"source": example("Ticket.xml"), "stylesheet": TICKET_STYLE}),
    Call("POST", "/v1/check?locales=en,en-XA&failOn=never", 200, LOGIN),
    Call("POST", "/v1/check", 200, {"source": LOGIN, "format": "baseline", "devices": ["ipad-10"]}),
    Call("POST", "/v1/check?format=texts", 200, LOGIN),
    Call("POST", "/v1/check?format=accepted", 200, packed_examples()),
    Call("POST", "/v1/check?failOn=never", 200, packed_examples()),
    Call("POST", "/v1/preview?entry=Login.xml", 200, packed_examples()),
    Call("POST", "/v1/check", 422, FAULTY),
    Call("POST", "/v1/check?format=sarif", 422, FAULTY),
    Call("POST", "/v1/preview?findings=true", 200, LOGIN),
    Call("POST", "/v1/preview", 200, {"source": LOGIN, "format": "png"}),
    Call("POST", "/v1/code?target=swift&name=LoginView", 200, example("Login.xml")),
    Call("POST", "/v1/code?target=objc&part=view-did-load", 200, example("Timer.htll")),
    Call("POST", "/v1/code?style=extension", 200, example("Card.xib")),
    Call("POST", "/v1/code", 422, '<UIView width="height" height="width" left="left + nothing(1)"/>'),
    Call("POST", "/v1/styles?idiom=pad", 200, TICKET_STYLE),
    Call("POST", "/v1/styles", 422, {"stylesheet": "card {"}),
    Call("POST", "/v1/format", 200, LOGIN),
    Call("POST", "/v1/format", 422, FAULTY),
    Call("POST", "/v1/rename?from=margin&to=gutter", 200, LOGIN),
    Call("POST", "/v1/strings", 200, '<UILabel text="{strings.title}"/>'),
    Call("GET", "/v1/catalog", 200),
    Call("GET", "/v1/catalog?format=xsd", 200),
    Call("GET", "/v1/catalog?format=sublime", 200),
    *(
        Call(method, f"/v1/{route}/examples/Login.xml", 200, body)
        for route in ["frames", "code", "preview"]
        for method, body in HOSTED_CALLS
    ),
    Call("GET", "/v1/check/examples/Login.xml?failOn=never", 200),
    Call("GET", "/v1/check/examples/?failOn=never", 200),
    Call("POST", "/v1/check/examples/Login.xml", 200, {"locale": "en"}),
    Call("GET", "/v1/frames/examples/None.xml", 404),
    Call("GET", "/v1/layouts", 200),
    Call("GET", "/v1/layouts/examples/", 200),
    Call("GET", "/v1/layouts/examples/Login.xml", 200),
    Call("GET", "/v1/watch/examples/Login.xml?width=320", 200),
    Call("GET", "/v1/frames/examples/Shop/Home.xml?include=drawing&locale=auto", 200),
    Call("GET", "/v1/frames/examples/Shop/Orders.xml?window=0,500&timeZone=UTC&state=Shop/content/orders.json", 200),
    Call("GET", "/v1/layouts/examples/Shop/photos/mug.svg", 200),
    Call("GET", "/view", 200),
    Call("GET", "/client/framewright-screen.js", 200),
    Call("GET", "/", 200),
    Call("GET", "/healthz", 200),
    Call("GET", "/readyz", 200),
    Call("GET", "/metrics", 200),
    Call("GET", "/openapi.yaml", 200),
]


def resolved(item: Json) -> Json:
    """The item, or what its reference into the description names."""
    if "$ref" not in item:
        return item
    target = API
    for key in item["$ref"].split("/")[1:]:
        target = target[key.replace("~1", "/")]
    return resolved(target)


def schema_faults(value: Json, schema: Json) -> Iterator[str]:
    for error in Draft202012Validator({**schema, "components": API["components"]}).iter_errors(value):
        yield f"{error.json_path}: {error.message[:200]}"


def request_faults(call: Call, item: Json, operation: Json) -> Iterator[str]:
    parameters = {
        resolved(parameter)["name"] for owner in (item, operation) for parameter in owner.get("parameters", [])
    }
    for name, _ in parse_qsl(urlsplit(call.target).query):
        if name not in parameters:
            yield f"the parameter {name} is not described"
    if isinstance(call.body, bytes) and call.content[0] not in resolved(operation["requestBody"])["x-archives"]:
        yield "an archive is not described"
    if isinstance(call.body, dict):
        yield from schema_faults(call.body, resolved(operation["requestBody"])["content"]["application/json"]["schema"])


def faults(call: Call, server: HTTPConnection) -> Iterator[str]:
    path, method = call.operation
    operation = API["paths"][path][method]
    if call.status == 200:
        yield from request_faults(call, API["paths"][path], operation)

    content_type, content = call.content
    server.request(call.method, call.target, content, {"Content-Type": content_type, **call.headers})
    answer = server.getresponse()
    media_type = answer.headers.get_content_type()
    body = answer.readline() if media_type == "text/event-stream" else answer.read()
    if answer.status != call.status:
        yield f"the status is {answer.status}, not {call.status}: {body[:300]!r}"
        return

    responses = operation["responses"]
    keys = [str(answer.status), f"{answer.status // 100}XX", "default"]
    described: Json = next((resolved(responses[key]) for key in keys if key in responses), {})
    for name, header in described.get("headers", {}).items():
        if resolved(header).get("required") and name not in answer.headers:
            yield f"the header {name} is missing"
    if media_type not in described.get("content", {}):
        yield f"{answer.status} as {media_type} is not described"
    elif media_type.endswith("json"):
        yield from schema_faults(json.loads(body), described["content"][media_type]["schema"])


def main(url: str) -> int:
    server = HTTPConnection(urlsplit(url).netloc, timeout=60)
    found = [f"{call.method} {call.target}: {fault}" for call in CALLS for fault in faults(call, server)]
    described = {(path, method) for path, item in API["paths"].items() for method in item.keys() & {"get", "post"}}
    untried = described - {call.operation for call in CALLS if call.status == 200}
    found += [f"no call tries {method.upper()} {path}" for path, method in sorted(untried)]
    print(*found, f"openapi: {len(CALLS)} calls, {len(found)} faults", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
