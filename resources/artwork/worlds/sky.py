"""The sky: floating islands, balloons and a rainbow above the clouds."""
from palette import AQUA, BERRY, BLUE, CHERRY, LEAVES, ORANGE, PINK, PLASTER, RED, VIOLET, YELLOW, Tones
from pieces.buildings import castle, cottage, windmill
from pieces.heavens import SPECTRUM, airship, balloon, bird, cloud, cloud_bank, rainbow, rays, sky, sparkle, sun
from pieces.land import floating_island, waterfall
from pieces.placing import HEIGHT, WIDTH, scatter, spots
from pieces.plants import bush, poplar, tree
from route import Route, Stop
from svg import WHITE, at, ellipse, line, polyline, spline, stamp
from world import EVERYWHERE, Drift, Layers, Motion, World

CRAG = Tones("#f4c8a8", "#c48c94", "#74589c")
TURF = Tones("#d4f880", "#74d058", "#2f9c5c")
AIR = "#c4e4ff"
CANVAS = "#fff6e0"


def _island(on_top: str = "", falls: bool = False) -> str:
    stream = ellipse(52, 12, 34, 11, AQUA.mid) + stamp(58, 14, waterfall(30, 230, AQUA)) if falls else ""
    return floating_island(TURF, CRAG) + stream + on_top


def _far_island() -> str:
    return (floating_island(TURF.hazed(AIR, 0.55), CRAG.hazed(AIR, 0.6))
            + scatter(poplar(LEAVES.hazed(AIR, 0.55)), [(-40, 4, 0.6), (10, 0, 0.8), (56, 8, 0.5)]))


def _mill_island() -> str:
    return _island(stamp(-20, 4, windmill(PLASTER, BLUE), 0.62) + scatter(bush(LEAVES, "#ff7ab4"), [(-80, 12, 0.36)])
                   + stamp(76, -6, poplar(LEAVES), 0.42), True)


def backdrop() -> Layers:
    orchard = _island(stamp(-30, 6, tree(CHERRY), 0.66) + stamp(52, 10, cottage(PLASTER, RED), 0.42))
    return Layers(
        sky=[sky(860, "#3c7cec", (0.4, "#78c4fc"), (0.75, "#d4ecff"), "#ffe0ec"), rays(260, 90, 1100, 18, "#fffbe0", 0.26),
             sun(260, 90, 46, "#fff3ae"),
             rainbow(860, 820, 700, 20)],
        far=[scatter(cloud(WHITE, "#c4dcfc"), [(1420, 200, 0.95), (620, 300, 0.7), (40, 420, 0.9), (1050, 520, 0.7)]),
             scatter(_far_island(), [(480, 520, 0.5), (1130, 380, 0.4), (820, 610, 0.34), (1560, 420, 0.42)]),
             cloud_bank(770, 90, "#fff4f8", "#c8d0fa", 1)],
        mid=[stamp(1350, 610, _mill_island(), 1.55), stamp(170, 700, orchard, 1.3),
             stamp(1220, 120, airship(BERRY, CANVAS), 0.8, flip=True),
             stamp(90, 290, balloon(ORANGE, CANVAS), 0.8, -5), stamp(430, 170, balloon(VIOLET, CANVAS), 0.55, 4),
             stamp(1530, 330, balloon(YELLOW, CANVAS), 0.5)],
        near=[cloud_bank(880, 130, WHITE, "#c4c8f8", 2), stamp(430, 900, balloon(PINK, CANVAS), 0.95, 5),
              scatter(bird(WHITE), [(700, 120, 0.6), (760, 90, 0.45), (1460, 90, 0.5)])],
        frame=[cloud_bank(985, 170, WHITE, "#e4d8fc", 5), scatter(sparkle(), spots((0, 20, WIDTH, 700), 14, 0.4, 0.9, 5))])


ROUTE = Route([(-60, 810), (60, 795), Stop(200, 765), Stop(430, 785), Stop(640, 690), Stop(480, 545), Stop(340, 400), Stop(570, 320),
               Stop(800, 430), Stop(950, 660), Stop(1200, 730), Stop(1270, 480), (1400, 385), (1660, 330)], chest=(1140, 365))


def chart() -> Layers:
    way = spline(ROUTE.bends)
    stripes = "".join(line(polyline(ROUTE.parallel(10 * i - 25)), colour, 11) for i, colour in enumerate(SPECTRUM))
    hamlet = _island(stamp(-8, 10, cottage(PLASTER, RED), 0.55) + stamp(-84, 6, poplar(LEAVES), 0.45))
    return Layers(
        sky=[sky(HEIGHT, "#3c84ec", (0.45, "#70bcfc"), (0.8, "#b4dcff"), "#f4dcf4"), rays(330, 100, 900, 18, "#fffbe0", 0.22),
             sun(330, 100, 36, "#fff3ae")],
        far=[scatter(cloud(WHITE, "#b4d4fc"), [(110, 230, 0.7), (1480, 230, 0.75), (760, 260, 0.5), (1480, 640, 0.6), (760, 620, 0.45)]),
             scatter(_far_island(), [(830, 190, 0.32), (60, 370, 0.34), (1560, 520, 0.3)]), cloud_bank(900, 100, "#fff4f8", "#c8d0fa", 1)],
        mid=[stamp(1060, 385, _island(stamp(-42, 2, castle(PLASTER, BLUE), 0.56)), 1.15), stamp(160, 560, hamlet, 0.85),
             stamp(1450, 790, _mill_island(), 0.95),
             stamp(790, 810, _island(stamp(0, 6, tree(CHERRY), 0.7), True), 0.66),
             scatter(_island(), [(x, y + 22, 0.72) for x, y in ROUTE.bends[2:12]]),
             at(0, 8, line(way, "#3c54b440", 76)), line(way, WHITE, 72), stripes],
        near=[stamp(1330, 170, airship(BERRY, CANVAS), 0.66, flip=True), stamp(210, 330, balloon(ORANGE, CANVAS), 0.6, -5),
              stamp(650, 530, balloon(PINK, CANVAS), 0.46, 4),
              stamp(1080, 900, balloon(VIOLET, CANVAS), 0.55), scatter(bird(WHITE), [(500, 180, 0.55), (560, 160, 0.4), (1420, 520, 0.5)])],
        frame=[cloud_bank(990, 150, WHITE, "#e4d8fc", 5), scatter(sparkle(), ROUTE.beside(spots((0, 20, WIDTH, 860), 26, 0.4, 0.8, 5)))])


WORLD = World(("#3c7cec", "#a4d8fc", "#f0ecfc"), rim=Tones("#ffffff", "#ffe08a", "#d08c3c"), accent=Tones("#8ca4ff", "#5064ec", "#2c349c"),
              backdrop=backdrop, chart=chart, route=ROUTE,
              drift=[Drift("cloud", Motion.GLIDE, 3, 96, (0, 60, 1600, 600)), Drift("balloon", Motion.RISE, 2, 56, EVERYWHERE)])
