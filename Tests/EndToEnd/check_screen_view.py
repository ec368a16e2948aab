"""Type-checks the Swift client, with its UIKit views, against the stand-in for UIKit."""

import tempfile
from pathlib import Path

from generated_code.layouts import ROOT
from generated_code.programs import STAND_IN, run


def main() -> None:
    compiler = ["swiftc", "-swift-version", "6", "-warnings-as-errors", "-wmo", "-I."]
    stand_in = [file for file in STAND_IN.glob("*.swift") if file.stem != "Lima"]
    client = sorted((ROOT / "Sources/Clients/FramewrightClient").rglob("*.swift"))
    with tempfile.TemporaryDirectory() as folder:
        # This fails if the views were left out for want of UIKit.
        Path(folder, "Probe.swift").write_text("typealias Probe = ScreenView\n")
        run(Path(folder), *compiler, "-emit-module", "-module-name", "UIKit", *stand_in)
        run(Path(folder), *compiler, "-typecheck", "-module-name", "FramewrightClient", "Probe.swift", *client)
    print("ScreenView type-checks")


if __name__ == "__main__":
    main()
