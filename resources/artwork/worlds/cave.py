"""The cave: amethysts, a still pool and an old mine."""
from collections.abc import Sequence
from random import Random

from palette import AQUA, MINT, PINK, VIOLET, WOOD, YELLOW, Tones
from pieces.buildings import mine_gate
from pieces.heavens import firefly, glow, shafts, sky, vignette
from pieces.land import crystals, hill, pond, ripples, rock, spire, waterfall
from pieces.placing import HEIGHT, WIDTH, puff, scatter, spots
from pieces.plants import mushroom, treeline
from pieces.props import lamp_post, mine_cart
from route import Route, Stop
from svg import Point, along, at, line, linear, path, polyline, rect, spline, stamp
from world import EVERYWHERE, Drift, Layers, Motion, World

BASALT = Tones("#9c6cd0", "#603c9c", "#32205f")
DEEP_BASALT = Tones("#5c3494", "#34195f", "#180c38")
POOL = Tones("#8ff4f0", "#2fb4d8", "#1c5ca8")
HAZE = "#b45cc8"


def _roof(edge: Sequence[Point], stone: Tones, size: float, seed: int) -> str:
    """Everything above an edge, from which stalactites hang."""
    dice = Random(seed)
    return ("".join(stamp(x, y - 24, spire(stone), size * dice.uniform(0.45, 1.1), 180, True) for x, y in along(edge, 6))
            + path(spline(edge) + f"V-20H{edge[0][0]}Z", linear(stone.dark, stone.mid)))


def _glowing_mushrooms() -> str:
    return (glow(0, -30, 110, MINT.mid, 0.55) + stamp(-40, 4, mushroom(MINT), 0.6, -10) + mushroom(MINT)
            + stamp(38, 8, mushroom(MINT), 0.45, 12))


def _cliff(upper: Tones, lower: Tones) -> str:
    boulders = ((10, 250, 2.4), (-10, 370, 2.5), (30, 490, 2.5), (0, 610, 2.7), (70, 730, 2.7), (200, 810, 1.9), (10, 830, 2.4))
    return (stamp(110, 390, crystals(upper), 0.95, 50) + stamp(140, 600, crystals(lower), 0.75, 48)
            + "".join(stamp(x, y, rock(BASALT.hazed(DEEP_BASALT.mid, 0.35)), size, 9 * (-1) ** i, True) for i,
                      (x, y, size) in enumerate(boulders)))


def _corners() -> str:
    corner = (scatter(rock(DEEP_BASALT), [(30, 20, 2), (230, 24, 1.2)]) + stamp(90, 10, crystals(VIOLET), 1.35, 14)
              + stamp(220, 14, crystals(PINK), 0.7, 10))
    return stamp(0, HEIGHT, corner) + stamp(WIDTH, HEIGHT, corner, flip=True)


def backdrop() -> Layers:
    far, floor = BASALT.hazed(HAZE, 0.5), [(-20, 640), (300, 660), (800, 690), (1300, 650), (1620, 630)]
    return Layers(
        sky=[sky(700, "#1c0f48", (0.45, "#54289c"), "#c468d0"), glow(800, 560, 720, "#ff9ce0", 0.5, 0.55),
             shafts(900, "#e6d0ff", 0.16, -120, 2)],
        far=[_roof([(-20, 330), (300, 230), (800, 170), (1300, 230), (1620, 330)], BASALT.hazed("#54289c", 0.55), 1.1, 1),
             treeline(floor, spire(far), 4, 1.05, 2), hill(floor, far),
             scatter(crystals(VIOLET.hazed(HAZE, 0.35)), [(520, 700, 0.7), (1020, 705, 0.8), (760, 715, 0.45)])],
        mid=[rect(0, 735, WIDTH, 265, 0, linear("#8fdcf0", (0.25, POOL.mid), "#28308c")),
             ripples((200, 745, 1400, 920), 46, "#e0ffff66", 46, 4),
             stamp(0, 0, _cliff(AQUA, PINK)), stamp(WIDTH + 30, -20, _cliff(PINK, YELLOW), flip=True),
             stamp(1330, 770, crystals(VIOLET), 2.7), scatter(rock(BASALT), [(1260, 790, 1), (1400, 795, 1.2)])],
        near=[hill([(-20, 790), (260, 810), (560, 900), (860, 930), (1140, 890), (1400, 810), (1620, 780)], BASALT),
              vignette("#12082e", 0.4),
              scatter(spire(BASALT), [(40, 850, 1.5), (130, 850, 0.85), (1570, 850, 1.4)]),
              line("M150 925L560 985M150 945L520 1002", "#b4b0d8", 5),
              stamp(340, 958, mine_cart(), 1.1, 8), stamp(220, 860, lamp_post("#1a1250"), 0.8),
              scatter(_glowing_mushrooms(), [(1220, 950, 1), (640, 975, 0.6)]),
              scatter(crystals(AQUA), [(1450, 890, 0.8), (1040, 985, 0.5)])],
        frame=[_roof([(-20, 130), (260, 50), (800, 14), (1340, 50), (1620, 130)], DEEP_BASALT, 0.8, 5), _corners(),
               stamp(1290, 30, crystals(VIOLET), 0.8, 190), stamp(450, 14, crystals(AQUA), 0.6, 172),
               scatter(firefly("#9ff4ff"), spots((0, 150, WIDTH, 900), 26, 0.3, 0.7, 6))])


ROUTE = Route([(-60, 600), (70, 610), Stop(220, 660), Stop(410, 785), Stop(590, 670), Stop(480, 490), Stop(640, 350), Stop(860, 410),
               Stop(900, 620), Stop(1080, 780), Stop(1290, 700), Stop(1240, 490), (1290, 390), (1310, 320)], chest=(1410, 500))


def chart() -> Layers:
    far, wall = BASALT.hazed(HAZE, 0.4), [(-20, 270), (300, 250), (800, 265), (1300, 255), (1620, 270)]
    ground = Tones("#a878dc", "#6c48b0", "#402878")
    rails = "".join(polyline(ROUTE.parallel(side)) for side in (-17, 17))
    return Layers(
        sky=[sky(280, "#1c0f48", "#54289c", "#b45cc8"), glow(800, 250, 700, "#ff9ce0", 0.4, 0.25)],
        far=[treeline(wall, spire(far), 5, 0.7, 2), hill(wall, ground, 800)],
        mid=[hill([(-20, 520), (300, 540), (700, 520), (1100, 570), (1620, 560)], ground, 600),
             hill([(-20, 800), (400, 860), (800, 820), (1200, 870), (1620, 800)], ground, 300), vignette("#12082e", 0.4),
             glow(240, 400, 260, POOL.mid, 0.5, 0.5), pond(240, 400, 165, 66, POOL, BASALT.light, 3),
             scatter(rock(BASALT), [(170, 345, 1.5), (300, 340, 1.3), (235, 270, 1.7)]),
             stamp(235, 200, waterfall(58, 200, POOL)), path(puff(235, 378, 50, 10, 10), "#ffffffcc"),
             glow(750, 800, 190, POOL.mid, 0.5, 0.5), pond(750, 800, 125, 48, POOL, BASALT.light, 6),
             stamp(1310, 315, mine_gate(BASALT), 0.95), ROUTE.paved("#180c38", Tones("#e0c0e8", "#c8a0dc", "#7c50ac")),
             ROUTE.marked(WOOD.mid, 54, 10, 16),
             at(0, 2, line(rails, "#443e78", 7)), line(rails, "#f0eeff", 4)],
        near=[scatter(rock(BASALT), ROUTE.beside(spots((420, 290, WIDTH, 720), 34, 0.16, 0.34, 4)
                                                 + spots((0, 860, WIDTH, 990), 14, 0.2, 0.4, 5), 80)),
              stamp(1060, 540, crystals(VIOLET), 1.55), scatter(crystals(AQUA), [(740, 590, 0.78), (1500, 760, 1), (90, 810, 0.7)]),
              scatter(crystals(PINK), [(440, 330, 0.6), (370, 630, 0.55), (1130, 650, 0.45), (1500, 380, 0.7), (960, 300, 0.45)]),
              scatter(crystals(YELLOW), [(250, 860, 0.6), (1370, 870, 0.55)]),
              scatter(spire(BASALT), [(40, 500, 0.9), (1570, 620, 1), (1130, 320, 0.55)]),
              stamp(1210, 930, mine_cart(), 0.8), scatter(_glowing_mushrooms(),
                                                          [(520, 920, 0.8), (920, 850, 0.6), (130, 530, 0.55), (1440, 640, 0.5)]),
              scatter(lamp_post("#1a1250"), [(760, 325, 0.45), (1010, 690, 0.48)])],
        frame=[_roof([(-20, 100), (260, 40), (800, 14), (1340, 40), (1620, 100)], DEEP_BASALT, 0.66, 5), _corners(),
               scatter(firefly("#9ff4ff"), spots((0, 150, WIDTH, 900), 20, 0.3, 0.6, 6))])


WORLD = World(("#1c0f48", "#8f48b8", "#32205f"), rim=Tones("#f4dcff", "#c08cf8", "#6a35c2"), accent=Tones("#e884f4", "#b03cd0", "#661c8c"),
              backdrop=backdrop, chart=chart, route=ROUTE,
              drift=[Drift("sparkle", Motion.TWINKLE, 7, 30, (0, 300, 1600, 680)), Drift("spore", Motion.RISE, 6, 30, EVERYWHERE)])
