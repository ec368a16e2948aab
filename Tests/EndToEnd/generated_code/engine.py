"""Asks a running server for frames and code, and for the sizes that the stand-in does not work out itself."""

import base64
import json
import urllib.error
import urllib.request
from dataclasses import dataclass, field

from .layouts import Json

LENGTHS = ["lineSpacing", "paragraphSpacing", "firstLineIndent", "indent"]


def decoded(text: str) -> str:
    return base64.b64decode(text).decode()


def attributed(runs: list[str]) -> Json:
    described = [(decoded(text), font, lengths) for text, font, *lengths in (run.split(",") for run in runs)]
    return {
        "string": "".join(text for text, _, _ in described),
        "runs": [
            {"length": len(text.encode("utf-16-le")) // 2, "font": font}
            | dict(zip(LENGTHS, map(float, lengths), strict=True))
            for text, font, lengths in described
        ],
    }


@dataclass
class Engine:
    url: str
    roots: dict[str, Json] = field(default_factory=dict)

    def post(self, path: str, request: Json) -> str:
        headers = {"Content-Type": "application/json"}
        message = urllib.request.Request(self.url + path, json.dumps(request).encode(), headers)
        try:
            with urllib.request.urlopen(message, timeout=60) as response:
                return str(response.read().decode())
        except urllib.error.HTTPError as error:
            error.add_note(f"{request}\n{error.read().decode()}")
            raise

    def root(self, request: Json) -> Json:
        key = json.dumps(request)
        if key not in self.roots:
            self.roots[key] = json.loads(self.post("/v1/frames", request))["root"]
        return self.roots[key]

    def measure(self, app: Json, name: str, *words: str) -> str:
        """Answers the stand-in's question about a font's size or a view's. `app` has the images and the strings."""
        if name == "font":
            label = self.root({"source": f'<UILabel font="{words[0]}"/>'})
            return f"{label['properties']['font']['size']} 0"
        request = self.row(*words) if name == "row" else self.view(app, name, *words)
        frame = self.root({"width": 5000, "height": 5000} | request)["children"][0]["frame"]
        return f"{frame['width']} {frame['height']}"

    @staticmethod
    def row(element: str, width: str, title: str, detail: str) -> Json:
        texts = 'textLabel.text="{first}" detailTextLabel.text="{second}"'
        row = {"template": "row", "state": {"first": decoded(title), "second": decoded(detail)}}
        section = {"rows": [row]} if "Cell" in element else {"header": row, "rows": []}
        source = f'<UITableView id="table"><{element} {texts} height="auto" reuseIdentifier="row"/></UITableView>'
        return {"source": source, "data": {"table": [section]}, "width": float(width)}

    @staticmethod
    def view(app: Json, name: str, limit: str, text: str, style: str, count: str, *runs: str) -> Json:
        attributes = {
            "UILabel": f'{"attributedText" if runs else "text"}="{{words}}" font="{style}" numberOfLines="{count}"',
            "UIButton": f'title="{{words}}" type="{style}"',
            "UIImageView": 'image="{words}"',
            "UIPageControl": f'numberOfPages="{count}"',
        }.get(name, "")
        width = limit if name == "UILabel" and float(limit) < 1e6 else "max(intrinsicContentSize.width, 0)"
        # The stand-in has no translations, so a localized text comes as its key.
        words = attributed(list(runs)) if runs else app.get("strings", {}).get(decoded(text), decoded(text))
        source = f'<UIView><{name} {attributes} width="{width}" height="auto"/></UIView>'
        return {"source": source, "state": {"words": words}, "images": app.get("images", {})}
