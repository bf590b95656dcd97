"""Small Excalidraw files."""

from typing import Any

PAPER, RED = (250, 240, 200), (200, 30, 30)


def block(x: float, y: float, width: float, height: float) -> dict[str, Any]:
    place = {"x": x, "y": y, "width": width, "height": height}
    return {"type": "rectangle", "backgroundColor": f"rgb{RED}", "strokeColor": "transparent", **place}


def drawing(*elements: dict[str, Any]) -> dict[str, Any]:
    look = {"viewBackgroundColor": f"rgb{PAPER}"}
    return {"type": "excalidraw", "version": 2, "appState": look, "elements": elements}
