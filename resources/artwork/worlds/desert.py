"""The desert: an oasis, dunes and pyramids in the afternoon sun."""
from palette import BERRY, LEAVES, SAND, TEAL, Tones
from pieces.animals import camel
from pieces.buildings import obelisk, pyramid, tent
from pieces.heavens import bird, cloud, rays, sky, sun, vignette
from pieces.land import blob, dune, hill, pond, ripples, rock
from pieces.placing import HEIGHT, WIDTH, scatter
from pieces.plants import blossom, cactus, fan, palm, reeds
from pieces.props import jar
from route import Route, Stop
from svg import linear, path, stamp
from world import Drift, Layers, Motion, World

SANDSTONE = Tones("#ffeab0", "#f5b964", "#b8663c")
CLAY = Tones("#ffb488", "#e07848", "#9c4230")
CACTUS = Tones("#a8ec8c", "#45b46c", "#1c7458")
OASIS = Tones("#9ff4e4", "#2fc4d8", "#158cb4")
AGAVE = Tones("#7fdca0", "#1f9478", "#0d5458")


def _corners() -> str:
    corner = (stamp(0, 30, fan(AGAVE), 0.85, 24) + scatter(rock(CLAY), [(190, 14, 1), (280, 12, 0.55)])
              + scatter(blossom("#ff7a9c"), [(64, -56, 1.1), (120, -20, 0.8)]))
    return stamp(0, HEIGHT, corner) + stamp(WIDTH, HEIGHT, corner, flip=True)


def backdrop() -> Layers:
    air = "#ffd9a8"
    return Layers(
        sky=[sky(600, "#2a8fd0", (0.36, "#7fd0dc"), (0.68, "#ffe6ae"), "#ffb474"), rays(300, 150, 1100, 18, "#fff6d0", 0.3),
             sun(300, 150, 58, "#ffe9a0"),
             scatter(cloud("#fffaea", "#ffd2a8"), [(1420, 190, 0.85), (900, 110, 0.55), (60, 400, 0.7)]),
             scatter(bird("#8f4a3c"), [(1230, 230, 0.55), (1290, 200, 0.4)])],
        far=[hill([(-20, 560), (200, 530), (520, 585), (860, 550), (1200, 580), (1620, 540)], CLAY.hazed(air, 0.6)),
             scatter(pyramid(SANDSTONE.hazed(air, 0.4)), [(170, 600, 0.72), (380, 610, 0.45), (1080, 610, 0.55)]),
             hill([(-20, 610), (400, 620), (800, 605), (1200, 620), (1620, 600)], SAND.hazed(air, 0.25))],
        mid=[stamp(1560, 640, pyramid(SANDSTONE), 0.9), stamp(1330, 665, pyramid(SANDSTONE), 1.35), dune(700, 760, 900, 130, SAND),
             dune(120, 760, 700, 130, SAND),
             scatter(camel(), [(560, 690, 0.46), (470, 696, 0.4), (390, 700, 0.4)])],
        near=[hill([(-20, 770), (300, 750), (700, 800), (1100, 760), (1400, 730), (1620, 750)], SAND, 320), vignette("#9c4230", 0.3),
              ripples((600, 820, 1500, 990), 26, "#c8763c4d", 50, 2),
              pond(330, 885, 300, 62, OASIS, "#8fd06c", 5), scatter(palm(LEAVES), [(40, 880, 1.75), (170, 830, 1.05)]),
              scatter(reeds(LEAVES), [(560, 880, 0.8), (600, 900, 0.6), (230, 835, 0.6)]), stamp(1570, 860, palm(LEAVES), 1.5, flip=True),
              stamp(1410, 850, tent(BERRY), 1), stamp(1230, 920, camel(), 1.05, flip=True),
              scatter(jar(CLAY), [(1490, 890, 0.7), (1450, 900, 0.5)]),
              scatter(cactus(CACTUS), [(1040, 960, 0.75), (760, 850, 0.5)])],
        frame=[_corners()])


ROUTE = Route([(-60, 790), (80, 780), Stop(230, 720), Stop(270, 520), Stop(430, 370), Stop(660, 390), Stop(720, 590), Stop(850, 770),
               Stop(1080, 790), Stop(1280, 700), Stop(1130, 550), Stop(1200, 385), (1275, 330), (1290, 305)], chest=(1385, 440))


def chart() -> Layers:
    air = "#ffd9a8"
    dunes = ((200, 400, 600, 110), (850, 380, 640, 100), (1480, 640, 520, 120), (80, 680, 460, 110), (620, 990, 700, 130),
             (1300, 1000, 700, 130))
    return Layers(
        sky=[sky(230, "#2f9cd8", (0.5, "#8fd8dc"), "#ffdca4"), sun(330, 100, 34, "#ffe9a0"),
             scatter(cloud("#fffaea", "#ffd2a8"), [(110, 170, 0.5), (1090, 130, 0.45)])],
        far=[hill([(-20, 215), (200, 190), (520, 220), (860, 195), (1200, 215), (1620, 190)], CLAY.hazed(air, 0.55)),
             scatter(pyramid(SANDSTONE.hazed(air, 0.35)), [(560, 245, 0.42), (690, 245, 0.28)]),
             hill([(-20, 250), (400, 240), (800, 250), (1200, 240), (1620, 250)], Tones("#ffe2a0", "#f8c070", "#e89c50"), 800),
             vignette("#9c4230", 0.28)],
        mid=[*(dune(*place, SAND) for place in dunes), ripples((0, 290, WIDTH, 990), 70, "#c8763c47", 32, 2),
             path(blob(485, 650, 200, 125, 3), linear(LEAVES.light, "#7fc85c")), pond(485, 655, 140, 72, OASIS, SAND.light, 5),
             stamp(1540, 290, pyramid(SANDSTONE), 0.62), ROUTE.paved("#a8542c", Tones("#fff8e0", "#ffedc4", "#c4763c")),
             ROUTE.marked("#c4763c40", 68, 3, 40),
             stamp(1350, 318, pyramid(SANDSTONE), 0.98)],
        near=[scatter(palm(LEAVES), [(430, 590, 0.62), (365, 750, 0.6), (1500, 850, 0.95)]),
              scatter(palm(LEAVES), [(570, 605, 0.66), (630, 750, 0.5)], flip=True),
              scatter(reeds(LEAVES), [(450, 735, 0.5), (540, 732, 0.45)]), stamp(900, 500, tent(BERRY), 0.92),
              stamp(1010, 420, tent(TEAL), 0.62),
              stamp(990, 665, camel(), 0.75), scatter(jar(CLAY), [(820, 530, 0.45), (846, 545, 0.34), (1440, 860, 0.55)]),
              scatter(obelisk(SANDSTONE), [(1095, 330, 0.6), (1490, 430, 0.75)]), scatter(camel(), [(210, 310, 0.4), (130, 316, 0.34)]),
              scatter(cactus(CACTUS), [(120, 470, 0.7), (90, 680, 0.55), (800, 320, 0.42), (1420, 650, 0.72), (430, 920, 0.75),
                                       (1190, 950, 0.66)]),
              scatter(rock(CLAY), [(165, 480, 0.3), (1470, 660, 0.36), (490, 925, 0.4), (690, 860, 0.3), (1290, 560, 0.3)])],
        frame=[_corners()])


WORLD = World(("#2a8fd0", "#ffe6ae", "#dc8c48"), rim=SANDSTONE, accent=Tones("#ff9c5c", "#e0602a", "#8f3414"), backdrop=backdrop,
              chart=chart, route=ROUTE,
              drift=[Drift("sparkle", Motion.TWINKLE, 6, 24, (0, 620, 1600, 360)), Drift("hawk", Motion.GLIDE, 2, 46, (0, 60, 1600, 160))])
