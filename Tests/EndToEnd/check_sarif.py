"""Holds a check's SARIF report against the standard's schema.

usage: check_sarif.py URL SCHEMA
"""

import json
import sys
from pathlib import Path
from urllib.request import Request, urlopen

from jsonschema.validators import validator_for

SOURCE = '<UIView><UILabel width="9" text="[Cut] off"/><UIButton top="99" width="9" height="9"/></UIView>'


def main(url: str, schema_path: str) -> int:
    fields = {
        "entry": "My App/Screen.xml",
        "files": {"My App/Screen.xml": SOURCE},
        "accepted": {"findings": [{"file": "My App/Screen.xml", "rule": "small-target"}]},
    }
    headers = {"Content-Type": "application/json"}
    with urlopen(Request(f"{url}/v1/check?format=sarif&failOn=never", json.dumps(fields).encode(), headers)) as answer:
        report = json.load(answer)
    schema = json.loads(Path(schema_path).read_text("utf-8"))
    faults = [f"{error.json_path}: {error.message}" for error in validator_for(schema)(schema).iter_errors(report)]
    results = report["runs"][0]["results"]
    print(*faults, f"SARIF: {len(results)} results, {len(faults)} faults", sep="\n")
    return 1 if faults or not results else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
