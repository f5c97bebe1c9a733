"""What a world consists of. docs/worlds.md describes the files that it is written to."""
import json
from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from palette import Tones
from pieces.placing import HEIGHT, WIDTH
from route import Route
from svg import document

EVERYWHERE = (0, 0, WIDTH, HEIGHT)


class Layers(NamedTuple):
    sky: list[str]
    far: list[str]
    mid: list[str]
    near: list[str]
    frame: list[str]

    def document(self) -> str:
        return document(WIDTH, HEIGHT, "\n".join(piece for layer in self for piece in layer))


class Motion(str, Enum):
    FALL = "fall"
    RISE = "rise"
    GLIDE = "glide"
    TWINKLE = "twinkle"


class Drift(NamedTuple):
    """Small pieces that move above the scenery, within an area given as x, y, width and height."""
    picture: str
    motion: Motion
    count: int
    size: int
    area: tuple[int, int, int, int]


class World(NamedTuple):
    gradient: tuple[str, str, str]
    rim: Tones
    accent: Tones
    drift: list[Drift]
    backdrop: Callable[[], Layers]
    chart: Callable[[], Layers] | None = None
    route: Route | None = None

    def manifest(self) -> str:
        fields: dict[str, object] = dict(zip(("sky", "horizon", "ground"), self.gradient))
        fields |= {"rim": self.rim, "accent": self.accent, "drift": [drift._asdict() for drift in self.drift]}
        if self.route:
            fields["map"] = self.route.manifest()
        return "{\n" + ",\n".join(f'  "{key}": {json.dumps(value)}' for key, value in fields.items()) + "\n}\n"
