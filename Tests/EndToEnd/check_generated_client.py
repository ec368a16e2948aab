"""Generates a client from the server's openapi.yaml, with no warning and no operation dropped, and calls through it.

check_generated_client.py BINARY
"""

import importlib
import io
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import yaml
from loopback import EXAMPLES, Server


def module(name: str) -> Any:
    return importlib.import_module(f"generated.{name}")


def generate(url: str, folder: Path) -> None:
    tools = Path(sys.executable).parent
    command = ["openapi-python-client", "generate", "--url", f"{url}/openapi.yaml", "--meta", "none"]
    environment = {"PATH": f"{tools}:{os.environ['PATH']}", "no_proxy": "*"}
    subprocess.run(
        [*command, "--fail-on-warning", "--output-path", "generated"], cwd=folder, env=environment, check=True
    )
    paths = yaml.safe_load((EXAMPLES.parent / "openapi.yaml").read_text("utf-8"))["paths"]
    described = sum(len(item.keys() & {"get", "post"}) for item in paths.values())
    made = len(list((folder / "generated/api/default").glob("[a-z]*.py")))
    assert made == described, f"{made} of {described} operations"
    print(f"generated client: {made} operations")


def use(url: str) -> None:
    client = module("client").Client(url, httpx_args={"trust_env": False})
    models, file = module("models"), module("types").File

    def call(operation: str, *path: str, **arguments: Any) -> Any:
        return module(f"api.default.{operation}").sync(*path, client=client, **arguments)

    source = '<UILabel width="50%" text="Far too many words for so narrow a label"/>'
    for body in [models.Request(source=source), models.Form(source=source), file(io.BytesIO(source.encode()))]:
        assert call("frames", body=body, width=320, safe_area="59,0,34,0").root.frame.width == 160
    assert call("frames", body=models.Request(source="<UIVew/>")).diagnostics[0].suggestion == "UIView"

    report = call("check", body=models.CheckRequest(source=source, devices=["iphone-15"]), locales="en,de")
    assert report.findings[0].rule == "truncated-text" and report.summary["environments"] == 2, report

    drawn = {"include": models.Include.DRAWING, "locale": "de"}
    page = call("hosted_frames", "shop", "Product.xml", state="content/products/mug.json", **drawn)
    assert page.root.children[0].children[2].drawing.below[0].text == "Becher"
    orders = call("hosted_frames", "shop", "Orders.xml", window="640,100").root.children[1]
    assert [row.key for row in orders.children] == ["1290", "1289"]
    assert b"Becher" in call("hosted_source", "shop", "content/products/mug.json").payload.read()
    assert call("preview", body=models.PreviewRequest(source=source)).payload.read().startswith(b"<svg")


def main(binary: str) -> None:
    with tempfile.TemporaryDirectory() as folder, Server(binary, "--mount", f"shop={EXAMPLES / 'Shop'}") as server:
        generate(server.url, Path(folder))
        sys.path.append(folder)
        use(server.url)


if __name__ == "__main__":
    main(sys.argv[1])
