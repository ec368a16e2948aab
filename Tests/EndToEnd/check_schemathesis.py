"""Has Schemathesis make requests from openapi.yaml, good and bad, and hold a server's answers against it.

check_schemathesis.py BINARY [SCHEMATHESIS-FLAG...]
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import yaml
from loopback import EXAMPLES, Server

SETTINGS = """
continue-on-failure = true
max-redirects = 0
generation.max-examples = 50
generation.database = "none"
# Every other check is on. No schema can say which texts are layouts, so a request that fits may still be refused.
checks.positive_data_acceptance.enabled = false

# A wrong field of a batch is a fault in each variant's result, inside a 200.
[[operations]]
include-operation-id = "batch"
checks.negative_data_rejection.enabled = false

# An event stream has no end. check_openapi.py reads its start.
[[operations]]
include-operation-id = "watch"
enabled = false
"""


def favour(schema: dict[str, Any], values: list[str]) -> None:
    """Makes some strings likely, and leaves what is valid as it was. Random ones would seldom get past a 400."""
    schema["anyOf"] = [{"enum": values}, {"type": "string"}]
    schema["examples"] = values


def allow_nulls(api: dict[str, Any]) -> None:
    """A member that is null is absent, which the description says only in words."""
    schemas = api["components"]["schemas"]
    requests = [schemas[name]["allOf"][1] for name in ["CheckRequest", "PreviewRequest"]]
    records = ["Fields", "Insets", "Section", "Row", "CustomClass", "Font"]
    members = schemas["Fields"]["properties"]
    inline = [members[name]["additionalProperties"] for name in ["functions", "colors"]]
    for schema in [*requests, *inline, *(schemas[name] for name in records)]:
        schema["properties"] = {name: {"anyOf": [old, {"type": "null"}]} for name, old in schema["properties"].items()}


def description() -> str:
    api = yaml.safe_load((EXAMPLES.parent / "openapi.yaml").read_text("utf-8"))
    names = ["Login.xml", "Profile.xml", "Timer.htll"]
    sources = [(EXAMPLES / name).read_text("utf-8") for name in names]
    fields = api["components"]["schemas"]["Fields"]["properties"]
    favour(fields["source"], sources)
    favour(api["components"]["schemas"]["Device"], ["iphone-15", "ipad-10"])
    favour(api["components"]["schemas"]["Locale"], ["de-CH", "ar", "en-XA"])
    favour(api["components"]["requestBodies"]["Layout"]["content"]["application/octet-stream"]["schema"], sources)
    mount, path = api["paths"]["/v1/layouts/{mount}/{path}"]["parameters"]
    favour(mount["schema"], ["examples"])
    favour(path["schema"], names)
    allow_nulls(api)
    return json.dumps(api)


def main(binary: str, flags: list[str]) -> int:
    with tempfile.TemporaryDirectory() as folder, Server(binary, "--mount", f"examples={EXAMPLES}") as server:
        Path(folder, "openapi.json").write_text(description())
        Path(folder, "schemathesis.toml").write_text(SETTINGS)
        command = [str(Path(sys.executable).with_name("schemathesis")), "run", "openapi.json", "--url", server.url]
        return subprocess.run([*command, *flags], cwd=folder, env={"no_proxy": "*"}).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], sys.argv[2:]))
