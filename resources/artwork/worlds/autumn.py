"""The woods in autumn: amber trees, pumpkins and a watermill."""
from collections.abc import Sequence

from palette import AMBER, PLASTER, RED, RUSSET, WOOD, Tones
from pieces.animals import fox
from pieces.buildings import watermill
from pieces.heavens import bird, cloud, firefly, rays, sky, sun, vignette
from pieces.land import blob, hill, mountain, pond, ribbon, ripples
from pieces.placing import HEIGHT, WIDTH, Place, scatter, spots
from pieces.plants import birch, bush, maple_leaf, mushroom, pine, pumpkin, tree, treeline
from pieces.props import fence, footbridge, haystack, log
from route import Route, Stop
from svg import along, band, line, path, stamp
from world import EVERYWHERE, Drift, Layers, Motion, World

LEMON = Tones("#fff6a0", "#f8d040", "#d0921c")
MEADOW = Tones("#f8c060", "#d47c34", "#94402c")
SPRUCE = Tones("#6cb478", "#2c7c64", "#18484c")
BARK = Tones("#b4744a", "#7c4430", "#4a2424")
SLATE = Tones("#7fb4c4", "#3f7c98", "#28486c")
BROOK = Tones("#b4ecec", "#58b8d4", "#2f80ac")


def _fallen(places: Sequence[Place]) -> str:
    return "".join(stamp(x, y, maple_leaf((AMBER, RUSSET, LEMON)[i % 3]), scale, i * 67 % 360) for i, (x, y, scale) in enumerate(places))


def _corners() -> str:
    corner = (scatter(bush(RUSSET.hazed(BARK.dark, 0.25)), [(40, 20, 1.7), (220, 40, 1.2)])
              + _fallen([(40, -70, 1), (130, -40, 0.85), (200, -14, 0.7), (60, -10, 0.8)]))
    return stamp(0, HEIGHT, corner) + stamp(WIDTH, HEIGHT, corner, flip=True)


def backdrop() -> Layers:
    air = "#ffe2b0"
    ridge = [(-20, 540), (300, 510), (700, 570), (1100, 540), (1620, 500)]
    edge = [(-20, 630), (400, 640), (800, 660), (1200, 630), (1620, 620)]
    bough = (line("M-20 20Q140 70 330 10M120 44Q170 90 160 130", BARK.mid, 12)
             + _fallen([(20, 30, 1.3), (100, 10, 1.1), (30, 130, 1), (180, 40, 1.1), (160, 130, 0.85), (260, 20, 0.95), (95, 85, 0.9),
                        (340, 16, 0.75)]))
    return Layers(
        sky=[sky(580, "#58a8c8", (0.4, "#c4dcc4"), (0.72, "#ffe6a8"), "#ffc078"), rays(430, 330, 1100, 18, "#fff6d0", 0.34),
             sun(430, 330, 52, "#ffdf94"),
             scatter(cloud("#fffaea", "#ffcfa4"), [(1330, 260, 1), (860, 170, 0.65), (90, 350, 0.8)]),
             scatter(bird(BARK.mid), [(1090, 140, 0.5), (1140, 115, 0.42), (1150, 165, 0.42)])],
        far=[mountain(x, 600, w, h, Tones("#e0b4ac", "#dcac9c", "#9c6c94"), air, x) for x, w,
             h in ((1180, 760, 240), (150, 700, 200), (1560, 600, 260))]
        + [hill(ridge, AMBER.hazed(air, 0.55)), treeline(ridge, tree(RUSSET.hazed(air, 0.55), "", BARK.hazed(air, 0.5)), 6, 0.36, 1)],
        mid=[hill(edge, MEADOW.hazed(air, 0.2), 380), treeline(edge, tree(AMBER.hazed(air, 0.2), "", BARK), 3, 0.55, 2),
             scatter(pine(SPRUCE.hazed(air, 0.12)),
                     [(270, 680, 0.9), (590, 690, 0.6), (860, 690, 0.66), (1060, 680, 0.75), (1290, 660, 0.95)]),
             scatter(birch(LEMON), [(330, 700, 0.9), (700, 700, 0.62), (1150, 690, 0.8)]),
             scatter(tree(RUSSET, "", BARK), [(200, 700, 0.9), (1440, 670, 1.15), (960, 700, 0.6)])],
        near=[hill([(-20, 770), (300, 780), (800, 790), (1250, 735), (1620, 740)], MEADOW, 330), vignette("#6b2a1c", 0.32),
              pond(1290, 830, 250, 56, BROOK, "#e8d08c", 2),
              stamp(1290, 775, watermill(PLASTER, SLATE), 1.05), _fallen(spots((0, 810, 1060, 990), 40, 0.2, 0.36, 3)),
              stamp(20, 860, tree(AMBER, "", BARK), 2, flip=True), stamp(1600, 880, tree(RUSSET, "", BARK), 1.7),
              stamp(150, 850, fence(9, WOOD), 0.95, 2),
              stamp(470, 860, haystack(), 0.9), scatter(pumpkin(), [(300, 940, 1.05), (385, 962, 0.7), (1270, 975, 0.85)]),
              path(blob(1140, 956, 130, 26, 1), "#7c8c38"), stamp(1150, 960, fox(), 1),
              scatter(mushroom(RED), [(560, 970, 0.8), (605, 982, 0.5)])],
        frame=[_corners(), stamp(WIDTH, 0, bough, flip=True), scatter(firefly("#fff3c0"), spots((0, 300, WIDTH, 900), 12, 0.3, 0.7, 6))])


ROUTE = Route([(-60, 335), (80, 340), Stop(250, 365), Stop(470, 345), Stop(650, 440), Stop(500, 575), Stop(320, 690), Stop(520, 795),
               Stop(760, 745), (930, 670), Stop(1090, 640), Stop(1250, 770), Stop(1400, 620), (1510, 570), (1660, 580)], chest=(1310, 470))


def chart() -> Layers:
    air, ridge = "#ffe2b0", [(-20, 215), (300, 195), (700, 225), (1100, 200), (1620, 215)]
    brook = [(1010, 440), (930, 540), (930, 670), (990, 800), (960, 920), (1010, 1040)]
    bed = ribbon(brook, 26, 76)
    return Layers(
        sky=[sky(220, "#6ab4cc", "#dce4c0", "#ffd08c"), sun(380, 120, 32, "#ffdf94"),
             scatter(cloud("#fffaea", "#ffcfa4"), [(130, 140, 0.55), (1210, 120, 0.5)])],
        far=[mountain(x, 240, w, h, Tones("#e0b4ac", "#dcac9c", "#9c6c94"), air, x) for x, w, h in ((1400, 520, 160), (1080, 420, 110))]
        + [hill(ridge, AMBER.hazed(air, 0.45)), treeline(ridge, tree(RUSSET.hazed(air, 0.4), "", BARK), 8, 0.27, 1)],
        mid=[hill([(-20, 265), (400, 255), (800, 270), (1200, 255), (1620, 270)], Tones("#ffe08c", "#eeb04c", "#d88838"), 500),
             hill([(-20, 480), (240, 450), (600, 520), (1000, 540), (1300, 520), (1620, 480)], MEADOW, 760), vignette("#6b2a1c", 0.28),
             line(bed, "#e8d08c", 16), pond(1020, 430, 160, 58, BROOK, "#e8d08c", 2),
             path(bed, band(440, 1000, BROOK.light, BROOK.mid, BROOK.dark)),
             ripples((940, 760, 1010, 990), 9, "#ffffffa6", 18, 2), ROUTE.paved("#743020", Tones("#fff0d0", "#f8dcac", "#b47c48")),
             stamp(930, 668, footbridge(), 0.95, -16)],
        near=[_fallen(ROUTE.beside(spots((0, 280, WIDTH, 990), 150, 0.16, 0.3, 3), 62, along(brook, 6) + [(940, 430), (1100, 430)])),
              stamp(900, 392, watermill(PLASTER, SLATE), 0.85),
              scatter(pine(SPRUCE), [(45, 540, 0.62), (180, 540, 0.52), (1245, 350, 0.5), (1380, 350, 0.52), (1505, 390, 0.56),
                                     (700, 300, 0.4),
                                     (825, 590, 0.5), (1460, 830, 0.62), (130, 830, 0.6), (1165, 880, 0.46), (350, 290, 0.34)]),
              scatter(tree(RUSSET, "", BARK), [(110, 580, 0.78), (1190, 380, 0.62), (1540, 850, 1), (640, 300, 0.42)]),
              scatter(tree(AMBER, "", BARK), [(50, 790, 0.9), (1440, 400, 0.74), (770, 620, 0.62), (1300, 320, 0.46), (110, 280, 0.4)]),
              scatter(birch(LEMON), [(240, 590, 0.6), (1560, 450, 0.7), (190, 850, 0.7), (750, 330, 0.45), (1110, 900, 0.62)]),
              scatter(haystack(), [(370, 505, 0.55), (1160, 540, 0.5)]), path(blob(590, 678, 84, 24, 1), "#8f9c3c"),
              stamp(596, 682, fox(), 0.74), stamp(1330, 925, fence(6, WOOD), 0.8, -4),
              scatter(pumpkin(), [(320, 900, 0.8), (390, 925, 0.55), (1410, 830, 0.66), (1365, 850, 0.42), (1205, 555, 0.4)]),
              stamp(800, 870, log(), 0.7),
              scatter(mushroom(RED), [(735, 880, 0.5), (1210, 930, 0.6), (1245, 940, 0.4)])],
        frame=[_corners()])


WORLD = World(("#58a8c8", "#ffe6a8", "#b4602c"), rim=Tones("#ffd48a", "#d9863c", "#7c3c1c"), accent=Tones("#ff8a5c", "#d8402c", "#86201c"),
              backdrop=backdrop, chart=chart, route=ROUTE,
              drift=[Drift("leaf-amber", Motion.FALL, 5, 34, EVERYWHERE), Drift("leaf-russet", Motion.FALL, 4, 30, EVERYWHERE)])
