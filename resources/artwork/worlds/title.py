"""The valley behind the home page."""
from palette import AQUA, CHERRY, GOLD, PINK, PLASTER, PLUM, RED, VIOLET, YELLOW, Tones
from pieces.buildings import castle, cottage, windmill
from pieces.heavens import balloon, cloud, firefly, glow, rays, sky, sparkle, specks, sun, vignette
from pieces.land import hill, mountain, ribbon, ripples
from pieces.placing import WIDTH, scatter, spots
from pieces.plants import blossom, bush, flower_corners, poplar, tree, treeline
from pieces.props import fence
from svg import linear, path, stamp
from world import EVERYWHERE, Drift, Layers, Motion, World


def backdrop() -> Layers:
    air, peaks = "#ffc6a8", Tones("#d9a0ec", "#bb82dc", "#6a48b8")
    leaves, wall = Tones("#d2e878", "#4fb46c", "#237068"), Tones("#fff3df", "#ffd3c4", "#b98cc8")
    clouds = cloud("#ffeadb", "#f08fc4")
    left = [(-20, 560), (130, 540), (300, 610), (520, 720), (800, 780)]
    right = [(760, 790), (1050, 730), (1300, 630), (1480, 570), (1620, 580)]
    return Layers(
        sky=[sky(680, "#4a35b8", (0.3, "#9552d6"), (0.58, "#f57fb8"), (0.82, "#ffb88f"), "#ffe6a6"),
             specks((0, 0, WIDTH, 200), 60, "#ffffffb3", 2.2, 1), rays(800, 190, 900, 18, "#ffe9d0", 0.26),
             glow(800, 170, 520, "#ffc2c8", 0.6, 0.55), sun(800, 600, 70, "#ffdf94"),
             scatter(clouds, [(250, 290, 1.15), (1400, 300, 1.25), (20, 220, 0.7), (1600, 190, 0.6), (620, 400, 0.7)]),
             scatter(sparkle(), spots((330, 20, 1300, 220), 12, 0.4, 0.9, 5)),
             stamp(420, 178, balloon(PINK, "#fff3d6"), 0.82, -5), stamp(1190, 190, balloon(AQUA, "#fff3d6"), 0.66, 5),
             stamp(1278, 150, balloon(YELLOW, "#fff3d6"), 0.34)],
        far=[mountain(x, 720, w, h, peaks, air, x, "#fff0f0", x < 800)
             for x, w, h in ((40, 700, 400), (1560, 700, 400), (370, 640, 330), (1230, 660, 340), (600, 420, 170), (1020, 420, 180))]
        + [hill([(-20, 690), (400, 670), (800, 690), (1200, 665), (1620, 690)], Tones("#ffe6b0", "#b4b8a4", "#6fae94"))],
        mid=[hill(left + [(900, 800)], leaves.hazed(air, 0.16), 340), hill(right, leaves.hazed(air, 0.16), 340),
             stamp(112, 562, castle(wall, VIOLET), 0.86, flip=True), stamp(1492, 592, windmill(wall, RED), 0.92),
             treeline(left[2:4], poplar(leaves), 5, 0.45, 2, True), treeline(right[1:3], poplar(leaves), 6, 0.45, 3),
             scatter(bush(leaves), [(14, 582, 0.7), (206, 592, 0.6), (1410, 612, 0.55), (1576, 604, 0.6)])],
        near=[hill([(-20, 760), (260, 770), (560, 800), (800, 770), (1100, 800), (1380, 770), (1620, 750)], leaves, 300),
              vignette("#2a1c6e", 0.5),
              path(ribbon([(800, 772), (740, 820), (880, 880), (760, 950), (800, 1020)], 30, 230),
                   linear("#fff0b8", "#ffb3b8", "#a679e6")), ripples((720, 860, 900, 990), 12, "#ffffff99", 26, 4),
              stamp(410, 800, cottage(wall, RED), 0.55, flip=True), stamp(1170, 802, fence(6, PLASTER), 0.7, -4),
              stamp(70, 860, tree(CHERRY), 1.05, flip=True), stamp(1530, 860, tree(CHERRY), 1.05),
              scatter(tree(leaves), [(250, 800, 0.5), (1360, 800, 0.52)]),
              scatter(blossom("#fff0f6"), spots((100, 830, 560, 990), 16, 0.22, 0.4, 6) + spots((1060, 830, 1500, 990), 16, 0.22, 0.4, 7))],
        frame=[flower_corners(Tones("#5fc48a", "#1f7a70", "#1c3866"), ("#ff7ab4", "#fff0d0")),
               scatter(firefly(), spots((0, 640, WIDTH, 980), 18, 0.4, 0.9, 8))])


WORLD = World(("#4a35b8", "#f57fb8", "#237068"), rim=GOLD, accent=PLUM, backdrop=backdrop,
              drift=[Drift("sparkle", Motion.TWINKLE, 6, 30, (200, 20, 1200, 260)), Drift("petal", Motion.FALL, 6, 24, EVERYWHERE)])
