"""The castle: royal gardens, fountains and fireworks at dusk."""
from collections.abc import Sequence

from palette import GOLD, LAMP, Tones
from pieces.animals import swan
from pieces.buildings import castle, gazebo, rampart, tower
from pieces.heavens import cloud, firefly, firework, glow, sky, specks, sun, vignette
from pieces.land import blob, hill, pond, ribbon
from pieces.placing import HEIGHT, WIDTH, Place, scatter, spots
from pieces.plants import flower_corners, hedge, poplar, topiary, tree, treeline
from pieces.props import flagpole, fountain, lamp_post, standard
from route import Route, Stop
from svg import line, linear, path, polygon, rect, stamp
from world import Drift, Layers, Motion, World

MASONRY = Tones("#fff0dc", "#f4c8b4", "#a8789c")
ROOF = Tones("#7c9cf8", "#4458cc", "#282c84")
LAWN = Tones("#a4d474", "#409c64", "#1c5c5c")
YEW = Tones("#78c878", "#28845c", "#144850")
CRIMSON = Tones("#ff7c8c", "#d42c54", "#841840")
GRAVEL = Tones("#fff0d8", "#f8d8b4", "#b4847c")
MOAT = Tones("#ffc4b4", "#8c84dc", "#4448a8")
DUSK = "#f09c94"


def _palace() -> str:
    return (glow(0, -150, 330, LAMP, 0.4) + tower(-130, -20, 34, 130, MASONRY, ROOF) + tower(130, -20, 34, 130, MASONRY, ROOF)
            + stamp(-190, 0, rampart(380, MASONRY)) + stamp(0, 0, castle(MASONRY, ROOF), 1.1) + tower(-190, 4, 44, 92, MASONRY, ROOF)
            + tower(190, 4, 44, 92, MASONRY, ROOF)
            + scatter(standard(CRIMSON), [(x, -72, 0.42) for x in (-48, 48)]))


def _fireworks(places: Sequence[Place]) -> str:
    return "".join(stamp(x, y, firework((LAMP, "#ff8cc4", "#8ce8ff")[i % 3]), scale) for i, (x, y, scale) in enumerate(places))


def backdrop() -> Layers:
    ridge = [(-20, 600), (300, 580), (700, 620), (1100, 600), (1620, 570)]
    return Layers(
        sky=[sky(620, "#1c2068", (0.35, "#54409c"), (0.65, "#dc6c8c"), (0.85, "#ffa470"), "#ffdc8c"),
             specks((0, 0, WIDTH, 260), 70, "#ffffffb3", 2, 1),
             sun(330, 560, 60, "#ffc878"), scatter(cloud("#ffb49c", "#a85494"), [(130, 400, 1), (760, 440, 0.75), (1560, 330, 0.8)]),
             _fireworks([(1250, 130, 1.15), (1450, 190, 0.8), (330, 140, 0.95), (150, 220, 0.6), (1080, 70, 0.55)])],
        far=[hill([(-20, 560), (200, 575), (520, 590), (900, 540), (1300, 520), (1620, 500)], Tones("#e08c9c", "#a8649c", "#74549c")),
             hill(ridge, LAWN.hazed("#8c6cb4", 0.45)), treeline(ridge, poplar(YEW.hazed("#8c6cb4", 0.35)), 8, 0.36, 3)],
        mid=[hill([(-20, 680), (400, 690), (900, 680), (1300, 650), (1620, 655)], LAWN.hazed(DUSK, 0.12), 380),
             path(ribbon([(1330, 668), (1290, 740), (1080, 830), (860, 920), (800, 1020)], 24, 210),
                  linear(GRAVEL.light, GRAVEL.mid, GRAVEL.dark)),
             stamp(1330, 672, _palace(), 1.15), stamp(130, 730, gazebo(MASONRY, ROOF), 1.1),
             stamp(260, 745, hedge(300, YEW, "#ff7c9c"), 0.8),
             stamp(720, 740, hedge(400, YEW, "#fff0d0"), 0.8), scatter(topiary(YEW), [(540, 750, 0.7), (690, 748, 0.7), (1080, 745, 0.7)])],
        near=[stamp(330, 925, fountain(MASONRY), 1.2), vignette("#141c4c", 0.4), stamp(1300, 850, hedge(330, YEW, "#ff7c9c"), 1.1),
              scatter(flagpole(CRIMSON), [(1230, 890, 0.95), (1560, 800, 0.9)]),
              scatter(topiary(YEW), [(120, 880, 1.1)]), scatter(lamp_post("#241c5c"), [(560, 930, 0.85), (1130, 975, 0.85)])],
        frame=[flower_corners(YEW.hazed("#141c4c", 0.25), ("#f0486c", "#ffe0a0")),
               scatter(firefly(), spots((0, 640, WIDTH, 980), 14, 0.4, 0.8, 8))])


ROUTE = Route([(-60, 400), (110, 398), Stop(260, 415), Stop(295, 595), Stop(345, 775), Stop(560, 780), Stop(610, 590), Stop(655, 400),
               Stop(875, 400), Stop(925, 590), Stop(990, 775), Stop(1220, 760), (1295, 650), (1300, 560), (1300, 490)], chest=(1400, 745))


def chart() -> Layers:
    ridge = [(-20, 235), (300, 220), (700, 240), (1100, 225), (1620, 230)]
    mown = "".join(polygon([(x, 290), (x + 70, 290), (x + 70 + (x - 730) * 0.4, HEIGHT), (x + (x - 800) * 0.4, HEIGHT)])
                   for x in range(30, WIDTH, 140))
    return Layers(
        sky=[sky(240, "#28287c", (0.4, "#8c4c9c"), (0.75, "#f4848c"), "#ffd08c"), specks((0, 0, WIDTH, 90), 40, "#ffffffb3", 1.8, 1),
             sun(330, 200, 36, "#ffc878"),
             _fireworks([(1130, 110, 0.8), (1500, 150, 0.7), (240, 100, 0.7)])],
        far=[hill(ridge, LAWN.hazed(DUSK, 0.45)), treeline(ridge, poplar(YEW.hazed(DUSK, 0.3)), 8, 0.28, 3)],
        mid=[rect(0, 285, WIDTH, 715, 0, linear("#8cc470", (0.4, "#50a868"), "#28785c")), vignette("#141c4c", 0.35),
             path(mown, "#ffffff14"), stamp(-10, 292, rampart(2320, MASONRY), 0.7),
             *(tower(x, 296, 32, 74, MASONRY, ROOF) for x in (130, 460, 1010)), pond(1310, 520, 275, 92, MOAT, MASONRY.mid, 7),
             path(blob(1300, 478, 225, 48, 2), LAWN.down()), ROUTE.paved("#144850", GRAVEL), ROUTE.marked("#b4847c40", 68, 3, 30),
             line("M1300 500V612", CRIMSON.mid, 40), line("M1277 500V618M1323 500V618", GOLD.mid, 5)],
        near=[stamp(1300, 490, _palace(), 0.92), stamp(1170, 570, swan(), 0.62), stamp(1440, 565, swan(), 0.55, flip=True),
              stamp(455, 540, gazebo(MASONRY, ROOF), 0.85), stamp(770, 660, fountain(MASONRY), 0.92),
              stamp(385, 650, hedge(190, YEW, "#ff7c9c"), 0.72),
              stamp(670, 800, hedge(290, YEW, "#fff0d0"), 0.75), stamp(20, 700, hedge(240, YEW, "#ff7c9c"), 0.8),
              stamp(1180, 920, hedge(300, YEW, "#ff7c9c"), 0.85),
              stamp(200, 925, hedge(340, YEW, "#fff0d0"), 0.85),
              scatter(topiary(YEW), [(170, 580, 0.7), (765, 510, 0.52), (1080, 690, 0.66), (1520, 820, 0.9), (160, 830, 0.8)]),
              scatter(flagpole(CRIMSON), [(1195, 680, 0.5), (1400, 665, 0.5)]),
              scatter(lamp_post("#241c5c"), [(540, 400, 0.46), (380, 390, 0.46)]),
              scatter(tree(YEW, "#ffb43c"), [(1560, 700, 0.66), (40, 350, 0.45)])],
        frame=[flower_corners(YEW.hazed("#141c4c", 0.25), ("#f0486c", "#ffe0a0")),
               scatter(firefly(), spots((0, 320, WIDTH, 980), 16, 0.4, 0.8, 8))])


WORLD = World(("#1c2068", "#dc6c8c", "#28785c"), rim=GOLD, accent=CRIMSON, backdrop=backdrop, chart=chart, route=ROUTE,
              drift=[Drift("sparkle", Motion.TWINKLE, 7, 30, (0, 20, 1600, 260)),
                     Drift("firefly", Motion.RISE, 5, 34, (0, 560, 1600, 440))])
