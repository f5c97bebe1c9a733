"""The small pieces that move above the scenery. Those that glide face right."""
from palette import AMBER, CHERRY, ORANGE, PINK, RED, RUSSET
from pieces.animals import fish
from pieces.heavens import balloon, bird, cloud, firefly, glow, sparkle
from pieces.plants import maple_leaf
from pieces.seabed import bubble
from svg import WHITE, at, line, linear, path, stamp


def snowflake() -> str:
    arm = line("M0 0V-42M-12-34L0-24L12-34", WHITE, 7)
    return glow(0, 0, 50, WHITE, 0.5) + "".join(stamp(0, 0, arm, turn=60 * i) for i in range(6))


def pictures() -> dict[str, str]:
    return {
        "petal": at(0, 0, path("M0 44C-40 14-34-34-10-44L0-32L10-44C34-34 40 14 0 44Z", linear(CHERRY.light, CHERRY.mid, PINK.mid)),
                    turn=30),
        "snowflake": snowflake(),
        "gull": at(0, 6, bird(WHITE), 1.5),
        "firefly": at(0, 0, firefly(), 2.05),
        "spore": at(0, 0, firefly("#9ff4ff"), 2.05),
        "hawk": at(0, 6, bird("#8f4a3c"), 1.5),
        "leaf-amber": at(0, 0, maple_leaf(AMBER), 1.05, 20),
        "leaf-russet": at(0, 0, maple_leaf(RUSSET), 1.05, -30),
        "bubble": at(0, 0, bubble(), 2.3),
        "fish": fish(ORANGE, WHITE),
        "cloud": at(-2, 14, cloud(WHITE, "#d4e6fc"), 0.235),
        "balloon": at(0, 29, balloon(RED, "#fff6e0"), 0.53),
        "sparkle": at(0, 0, sparkle(), 3.1),
    }
