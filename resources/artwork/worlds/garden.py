"""The Garden: orchards, tulips and a windmill on a spring morning."""
from palette import AQUA, BERRY, CHERRY, DEEP_LEAVES, LEAVES, PINK, PLASTER, RED, STONE, VIOLET, WOOD, YELLOW, Tones
from pieces.buildings import cottage, windmill
from pieces.heavens import bird, cloud, firefly, rays, sky, sun, vignette
from pieces.land import crystals, hill, mountain, pond, ribbon, ripples, rock
from pieces.placing import WIDTH, Place, scatter, spots
from pieces.plants import blossom, bush, flower_corners, leaf, lily_pad, mushroom, poplar, tree, treeline, tuft, tulip
from pieces.props import fence, footbridge
from route import Route, Stop
from svg import WHITE, along, band, line, linear, path, stamp
from world import EVERYWHERE, Drift, Layers, Motion, World


def backdrop() -> Layers:
    air = "#d6f5e4"
    ridge = [(-20, 560), (240, 520), (560, 590), (900, 560), (1250, 510), (1620, 550)]
    bough = "".join(stamp(x, y, leaf(DEEP_LEAVES), s, turn) for x, y, s, turn in (
        (0, -20, 0.9, 150), (60, -30, 0.75, 170), (110, -30, 0.7, 130), (200, -30, 0.55, 150), (260, -30, 0.5, 115), (-20, 30, 0.8, 165)))
    bough += scatter(blossom("#ffb3d4"), [(60, 40, 0.9), (160, 22, 0.75), (18, 104, 0.7), (262, 16, 0.55)])
    return Layers(
        sky=[sky(600, "#2f9cf0", (0.5, "#86d6fa"), "#f2fbd8"), rays(330, 110, 1100, 16, "#fffbd8", 0.3),
             sun(330, 110, 46, "#fff3ae"),
             scatter(cloud(WHITE, "#bfe4fa"), [(1380, 270, 1.2), (90, 380, 1), (900, 120, 0.7), (700, 380, 0.9), (1600, 420, 0.8)]),
             scatter(bird(WHITE), [(1260, 110, 0.6), (1320, 84, 0.45)])],
        far=[mountain(x, 620, w, h, Tones("#a9dcee", "#9fd8dc", "#5c9fd0"), air, x, "#ffffff")
             for x, w, h in ((220, 700, 270), (1500, 720, 280), (620, 600, 200), (1130, 600, 230))]
        + [hill(ridge, LEAVES.hazed(air, 0.5)), treeline(ridge, poplar(LEAVES.hazed(air, 0.42)), 7, 0.3, 1)],
        mid=[hill([(-20, 640), (240, 620), (600, 690), (1000, 660), (1340, 590), (1620, 630)], LEAVES.hazed("#f4fbb8", 0.24), 380),
             path(ribbon([(1345, 606), (1300, 660), (1380, 710), (1280, 790)], 14, 70), "#fbe8b4"),
             stamp(1345, 610, windmill(PLASTER, RED), 1.08), stamp(640, 700, cottage(PLASTER, RED), 0.8),
             scatter(tree(LEAVES, RED.mid), [(1490, 660, 0.62), (1590, 690, 0.75), (330, 680, 0.7), (880, 700, 0.6), (60, 690, 0.8)]),
             scatter(tree(CHERRY), [(1180, 680, 0.6), (470, 700, 0.55), (200, 660, 0.55)])],
        near=[hill([(-20, 790), (300, 810), (800, 790), (1250, 770), (1620, 790)], LEAVES, 330), vignette("#0b5541", 0.35),
              path(ribbon([(1285, 771), (1200, 830), (1000, 900), (860, 1020)], 62, 220), linear("#fdeab6", "#eec583")),
              stamp(1380, 812, fence(10, PLASTER), 1.05, 2), stamp(20, 850, fence(13, PLASTER), 1.05, 2),
              scatter(tuft("#2f9c4a"), spots((0, 850, 700, 990), 20, 0.6, 1.1, 2) + spots((1250, 850, 1600, 990), 10, 0.6, 1.1, 3)),
              scatter(blossom(WHITE), spots((150, 860, 680, 990), 18, 0.25, 0.42, 4) + spots((1230, 860, 1500, 990), 10, 0.25, 0.42, 5)),
              scatter(bush(LEAVES, "#ff7ab4"), [(380, 876, 0.95), (1370, 846, 0.7)]),
              scatter(tulip(RED, "#1f8549"), [(290, 960, 1), (350, 985, 1.1), (1290, 960, 1), (1400, 920, 0.8)]),
              scatter(tulip(YELLOW, "#1f8549"), [(320, 945, 0.85), (250, 925, 0.8), (1330, 975, 1.1), (1255, 985, 0.9)])],
        frame=[flower_corners(DEEP_LEAVES, ("#ff6fa8", "#fff6e0")),
               stamp(WIDTH, 0, bough, flip=True), scatter(firefly("#fffbd0"), spots((0, 300, WIDTH, 900), 14, 0.3, 0.7, 6))])


ROUTE = Route([(-60, 720), (70, 715), Stop(205, 745), Stop(400, 795), Stop(590, 745), Stop(515, 590), Stop(350, 470), Stop(560, 360),
               Stop(780, 470), (870, 600), (965, 668), Stop(1130, 690), Stop(1320, 570), Stop(1215, 385), (1240, 310), (1400, 285),
               (1660, 310)], chest=(1375, 420))


def chart() -> Layers:
    air = "#d9f4ec"
    ridge = [(-20, 215), (260, 190), (600, 225), (900, 205), (1250, 220), (1620, 195)]
    river = [(950, 304), (935, 335), (1010, 430), (1010, 540), (962, 668), (900, 790), (930, 900), (860, 1040)]
    bed = ribbon(river, 12, 120)

    def clear(places: list[Place]) -> list[Place]:
        return ROUTE.beside(places, 100, along(river, 6))

    beds = "".join(line(f"M{-6 * row} {row * 26}h150", "#9a6536", 17)
                   + scatter(tulip(petal, "#1f8549"), [(x - 6 * row, row * 26 + 3, 0.46) for x in range(4, 150, 20)])
                   for row, petal in enumerate((PINK, YELLOW, RED)))
    return Layers(
        sky=[sky(230, "#3aa4f2", "#9adefa", "#f4fbdc"), sun(400, 96, 30, "#fff3ae"),
             scatter(cloud(WHITE, "#c6e8fb"), [(120, 170, 0.7), (640, 160, 0.55), (1010, 90, 0.45)])],
        far=[mountain(x, 250, w, h, Tones("#b3d4fa", "#a2cdf0", "#5b86d6"), air, x, WHITE)
             for x, w, h in ((1330, 520, 225), (1090, 400, 160), (1560, 440, 180), (860, 360, 105))]
        + [hill(ridge, LEAVES.hazed(air, 0.45)), treeline(ridge, poplar(LEAVES.hazed(air, 0.35)), 8, 0.26, 1)],
        mid=[hill([(-20, 270), (240, 250), (600, 275), (950, 258), (1250, 262), (1620, 280)], Tones("#e2f78a", "#9fdc55", "#62bf48"), 600),
             hill([(-20, 420), (200, 385), (480, 440), (800, 400), (1150, 470), (1450, 420), (1620, 440)],
                  Tones("#cdf074", "#8dd450", "#56b646"), 420),
             hill([(-20, 640), (250, 670), (600, 690), (900, 740), (1250, 780), (1620, 700)], Tones("#b9e968", "#78cb4c", "#3a9f47"), 380),
             vignette("#0b5541", 0.3),
             line(bed, "#3f9e4a", 26), line(bed, "#f6e6b0", 13),
             pond(950, 290, 110, 30, Tones("#9ce8fa", "#7fd8f8", "#45c0f2"), "#f6e6b0", 2),
             path(bed, band(260, 1000, "#a6ecfa", "#45c0f2", "#2592e2")),
             ripples((850, 780, 970, 990), 12, "#ffffffa6", 22, 2), ripples((990, 430, 1030, 590), 7, "#ffffffa6", 15, 3),
             scatter(lily_pad(LEAVES), [(880, 850, 0.8), (965, 905, 0.95), (850, 950, 0.7)]), stamp(962, 898, blossom("#ff9cc8"), 0.5),
             ROUTE.paved("#2f8f45", Tones("#fff0c4", "#f9dfa0", "#d3a25e")),
             stamp(962, 668, footbridge(), 1, 14)],
        near=[scatter(tuft("#3ea546"), clear(spots((0, 300, WIDTH, 990), 130, 0.45, 0.85, 4))),
              scatter(blossom(WHITE), clear(spots((0, 320, WIDTH, 990), 70, 0.18, 0.32, 5))),
              scatter(blossom("#ffd84a", "#f08a1c"), clear(spots((0, 320, WIDTH, 990), 36, 0.18, 0.3, 6))),
              stamp(215, 345, windmill(PLASTER, RED), 0.74), stamp(1170, 838, beds, 1.1),
              scatter(tree(LEAVES, RED.mid), [(50, 400, 0.66), (380, 320, 0.46), (1545, 470, 0.62), (1490, 770, 0.9), (700, 950, 0.72)]),
              scatter(tree(CHERRY), [(1140, 590, 0.6), (1540, 610, 0.72), (660, 295, 0.36), (30, 600, 0.7), (1085, 365, 0.42)]),
              stamp(190, 625, cottage(PLASTER, RED), 0.88), stamp(290, 660, fence(6, PLASTER), 0.7, 4),
              scatter(poplar(LEAVES), [(690, 650, 0.62), (738, 680, 0.5), (800, 312, 0.4), (470, 290, 0.36)]),
              scatter(bush(LEAVES, "#ff7ab4"), [(565, 500, 0.6), (1080, 940, 0.75), (770, 790, 0.6)]),
              scatter(rock(STONE), [(790, 880, 0.45), (1040, 800, 0.4), (1066, 812, 0.25), (930, 470, 0.32)]),
              scatter(mushroom(RED), [(560, 930, 0.62), (526, 942, 0.42), (1400, 760, 0.5)]),
              stamp(1370, 838, crystals(VIOLET), 0.52), stamp(110, 470, crystals(AQUA), 0.42)],
        frame=[scatter(bush(DEEP_LEAVES), [(330, 1030, 1.3), (470, 1040, 1), (1290, 1040, 1.2)]),
               flower_corners(DEEP_LEAVES, ("#ff6fa8", "#fff6e0"))])


WORLD = World(("#2f9cf0", "#d6f5e4", "#3a9f47"), rim=WOOD, accent=BERRY, backdrop=backdrop, chart=chart, route=ROUTE,
              drift=[Drift("petal", Motion.FALL, 8, 26, EVERYWHERE)])
