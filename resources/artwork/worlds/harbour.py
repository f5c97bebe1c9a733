"""The Harbour: a lighthouse, boats and a quay at sunset."""
from collections.abc import Iterable

from palette import BLUE, LEAVES, PLASTER, RED, SAND, WOOD, YELLOW, Tones
from pieces.animals import crab
from pieces.buildings import house, lighthouse
from pieces.heavens import bird, cloud, glow, rays, sky, sun, vignette
from pieces.land import hill, islet, ripples, rock
from pieces.placing import WIDTH, Place, scatter
from pieces.plants import palm
from pieces.props import barrel, buoy, garland, lifebuoy, mooring_post, pennant, sailboat
from route import Route, Stop
from svg import WHITE, ellipse, line, linear, rect, stamp
from world import Drift, Layers, Motion, World

CLIFFS = Tones("#d9b49c", "#7c8fa6", "#3f5c82")
WALLS = (PLASTER, Tones("#ffe08f", "#ffc266", "#c9854f"), Tones("#ffc2b0", "#ff9c8c", "#c4657a"), Tones("#d0f4f0", "#93d8e0", "#4f94b3"))


def _town(places: Iterable[Place]) -> str:
    return "".join(stamp(x, y, house(WALLS[i % len(WALLS)], RED), scale, flip=True) for i, (x, y, scale) in enumerate(places))


def backdrop() -> Layers:
    air = "#ffd9b3"
    shore = Tones("#a5dc9c", "#4aae98", "#23788a")
    town = _town((
        (40, 420, 0.7), (110, 430, 0.62), (180, 452, 0.66), (250, 474, 0.6), (20, 520, 0.9), (80, 520, 0.8), (140, 520, 0.92),
        (200, 520, 0.78), (258, 520, 0.7), (310, 520, 0.82), (362, 520, 0.66), (410, 520, 0.56)))
    deck = (rect(0, 916, WIDTH, 84, 0, linear("#e0a262", "#8f5230")) + rect(0, 908, WIDTH, 13, 0, "#f8cf92")
            + line("".join(f"M{x} 922L{x + (x - 800) * 0.14} 1000" for x in range(20, WIDTH, 78)), "#5f341c73", 3))
    flags = [pennant(colour) for colour in (RED.mid, "#fff6e0", YELLOW.mid, "#1f8fc4")]
    return Layers(
        sky=[sky(520, "#1479b4", (0.38, "#4fc0d4"), (0.72, "#ffe0ae"), "#ffab78"), rays(1270, 450, 1000, 18, "#fff3cf", 0.3),
             sun(1270, 450, 54, "#ffd488"),
             scatter(cloud("#fffaea", "#ffbf9e"), [(1540, 300, 0.95), (260, 290, 1.1), (1060, 200, 0.7), (700, 390, 0.75)]),
             scatter(bird(WHITE), [(1270, 170, 0.8), (1350, 130, 0.55), (420, 110, 0.6)])],
        far=[hill([(300, 520), (560, 462), (760, 490), (960, 520)], shore.hazed(air, 0.6)),
             hill([(1380, 520), (1520, 462), (1620, 450)], shore.hazed(air, 0.55)),
             hill([(-20, 370), (140, 385), (320, 460), (500, 520)], shore.hazed(air, 0.18)), town],
        mid=[rect(0, 518, WIDTH, 482, 0, linear("#9fe6d8", (0.14, "#35bfca"), (0.5, "#128cb4"), "#0a4f8a")),
             rect(-10, 514, 470, 16, 4, linear("#e8cdb0", "#7c8fa6")), glow(1270, 570, 330, "#ffe2a0", 0.85, 0.4),
             ripples((0, 540, WIDTH, 900), 80, "#c9fbff59", 42, 1), ripples((1180, 526, 1340, 800), 36, "#fff3c4cc", 32, 2),
             scatter(sailboat(RED, YELLOW.mid), [(560, 580, 0.42), (1550, 560, 0.3), (930, 640, 0.6)], flip=True),
             ellipse(1370, 668, 170, 20, "#ffffff66"), scatter(rock(CLIFFS), [(1370, 650, 1.55)]),
             stamp(1366, 592, lighthouse(), 1),
             scatter(rock(CLIFFS), [(1290, 666, 0.85), (1450, 668, 1), (1362, 676, 0.95), (1510, 674, 0.45)])],
        near=[stamp(1330, 850, sailboat(Tones("#5fb4f0", "#2565b0", "#173c7c"), RED.mid), 0.78),
              stamp(215, 868, sailboat(RED, "#1f8fc4"), 0.95, flip=True)],
        frame=[deck, line("M70 850Q210 940 350 866M1240 866Q1390 945 1540 850", "#a87c48", 11),
               line("M70 848Q210 938 350 864M1240 864Q1390 943 1540 848", "#f8dfa8", 7),
               scatter(mooring_post(), [(70, 960, 1.2), (350, 945, 0.85), (1240, 945, 0.85), (1540, 960, 1.2)], flip=True),
               stamp(72, 922, lifebuoy(), 1.1), scatter(barrel(), [(1450, 985, 0.95), (1380, 992, 0.72), (180, 992, 0.75)], flip=True),
               vignette("#0b2f5e", 0.2), garland([(1040, -12), (1330, 46), (1630, 30)], flags, 6, "#fff6e0"),
               garland([(-30, 30), (300, 46), (600, -12)], flags, 6, "#fff6e0")])


ROUTE = Route([(-60, 470), (70, 470), Stop(230, 500), Stop(330, 690), Stop(540, 780), Stop(720, 670), Stop(660, 470), Stop(830, 350),
               Stop(1030, 440), Stop(1050, 650), Stop(1240, 780), Stop(1400, 640), (1510, 590), (1660, 585)], chest=(1300, 490))


def chart() -> Layers:
    air, shore = "#ffd9b3", Tones("#a5dc9c", "#4aae98", "#23788a")
    flags = [pennant(colour) for colour in (RED.mid, "#fff6e0", YELLOW.mid, "#1f8fc4")]
    islets = ((90, 420, 360, 170), (860, 350, 220, 88), (1390, 450, 200, 105), (480, 825, 250, 110), (1270, 830, 230, 100))
    return Layers(
        sky=[sky(215, "#2f9cc8", (0.45, "#8fd8d8"), (0.8, "#ffe0ae"), "#ffbb88"), sun(1130, 180, 36, "#ffd488"),
             scatter(cloud("#fffaea", "#ffbf9e"), [(330, 140, 0.6), (1500, 175, 0.55), (760, 190, 0.4)])],
        far=[hill([(420, 216), (560, 184), (720, 200), (840, 216)], shore.hazed(air, 0.55)),
             rect(0, 214, WIDTH, 786, 0, linear("#9fe6d8", (0.12, "#3fc8d2"), (0.55, "#17a0c4"), "#0d6aa6")),
             glow(1130, 245, 240, "#ffe2a0", 0.85, 0.2),
             ripples((0, 230, WIDTH, 990), 120, "#c9fbff66", 28, 1), ripples((1070, 220, 1190, 330), 14, "#fff3c4cc", 24, 2),
             vignette("#0b2f5e", 0.3)],
        mid=[*(islet(*place, LEAVES, SAND, "#d9fff6", i) for i, place in enumerate(islets)),
             scatter(mooring_post(), [(x, y + 22, 0.26) for side in (-38, 38) for x, y in ROUTE.parallel(side)[25::10]]),
             ROUTE.paved("#0a4f7a", Tones("#f8cf92", "#efbd7c", "#8f5230")), ROUTE.marked("#8f523070", 68, 2.5, 17)],
        near=[_town(((40, 325, 0.8), (110, 315, 0.9), (180, 325, 0.76), (250, 335, 0.86), (15, 410, 0.95), (90, 405, 0.85),
                     (330, 385, 0.95))),
              stamp(1420, 455, lighthouse(), 0.78),
              scatter(rock(CLIFFS), [(1480, 475, 0.55), (1530, 500, 0.36), (880, 840, 0.5), (925, 852, 0.3)]),
              scatter(palm(LEAVES), [(965, 330, 0.55), (1290, 420, 0.5), (300, 890, 0.56), (1425, 870, 0.52)]),
              scatter(barrel(), [(372, 440, 0.42), (340, 450, 0.34), (1130, 850, 0.42)]), stamp(640, 870, crab(), 0.66),
              scatter(sailboat(RED, YELLOW.mid), [(530, 370, 0.58), (140, 800, 0.9), (1300, 262, 0.26)]),
              stamp(885, 650, sailboat(BLUE, RED.mid), 0.8, flip=True),
              scatter(buoy(), [(500, 570, 0.9), (1200, 630, 0.85), (1510, 770, 1)]),
              scatter(bird(WHITE), [(560, 250, 0.6), (620, 225, 0.45), (1180, 350, 0.55)])],
        frame=[garland([(-30, 20), (240, 36), (500, -14)], flags, 5, "#fff6e0"),
               garland([(1100, -14), (1360, 24), (1630, 10)], flags, 5, "#fff6e0")])


WORLD = World(("#1479b4", "#ffe0ae", "#0a4f8a"), rim=WOOD, accent=Tones("#5cb4f8", "#1f6cd0", "#143c8c"), backdrop=backdrop, chart=chart,
              route=ROUTE,
              drift=[Drift("gull", Motion.GLIDE, 3, 54, (0, 70, 1600, 240))])
