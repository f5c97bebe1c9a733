"""Frost Peaks: snow and pines under the northern lights."""
from palette import AQUA, BLUE, ICE, LAMP, RED, SNOW, WOOD, Tones
from pieces.animals import penguin
from pieces.buildings import castle, cottage, igloo
from pieces.heavens import aurora, glow, sky, sparkle, specks, vignette
from pieces.land import crystals, hill, mountain, pond, ripples
from pieces.placing import HEIGHT, WIDTH, scatter, spots
from pieces.plants import pine, treeline
from pieces.props import fence, lamp_post, snowman
from route import Route, Stop
from svg import WHITE, ellipse, line, linear, path, polyline, stamp
from world import EVERYWHERE, Drift, Layers, Motion, World

NEEDLES = Tones("#2f9cb4", "#1f6a9c", "#173c7c")


def backdrop() -> Layers:
    air, peaks = "#c4dcff", Tones("#8fb4f5", "#7fa2ec", "#2f45ae")
    ridge = [(-20, 640), (300, 620), (700, 670), (1100, 640), (1400, 600), (1620, 620)]
    icicles = "".join(path(f"M{x - 15} 0Q{x - 5} {h * .4} {x} {h}Q{x + 5} {h * .4} {x + 15} 0Z", linear(WHITE, "#8fdcffb3"))
                      for x, h in ((14, 130), (46, 84), (78, 112), (112, 62), (146, 88), (184, 52), (220, 64), (260, 38)))
    icicles += path("M0 0H330Q300 22 250 18Q210 36 160 28Q110 48 70 38Q30 54 0 46Z", linear(SNOW.mid, WHITE))
    return Layers(
        sky=[sky(660, "#141c6c", (0.4, "#2553c0"), (0.75, "#62a8f2"), "#ffe0d4"), specks((0, 0, WIDTH, 380), 80, "#ffffffcc", 2, 1),
             aurora([(760, 110), (1000, 150), (1250, 130), (1450, 190), (1640, 140)], "#b48cff", 240, 2),
             aurora([(-40, 260), (250, 170), (520, 210), (820, 110), (1120, 220), (1370, 270), (1640, 200)], "#5cffd8", 260, 3),
             scatter(sparkle(), spots((0, 20, WIDTH, 300), 10, 0.4, 0.9, 4)), glow(420, 620, 620, "#ffd9bc", 0.8, 0.45)],
        far=[mountain(x, 700, w, h, peaks, air, x, "#f6faff", x < 400)
             for x, w, h in ((1370, 760, 410), (110, 720, 370), (1620, 560, 320), (1060, 620, 300), (440, 560, 250), (760, 560, 220))],
        mid=[hill(ridge, Tones("#f4f9ff", "#c6defc", "#8fb4f0")),
             treeline(ridge, pine(NEEDLES.hazed(air, 0.45), SNOW.hazed(air, 0.3)), 9, 0.32, 5),
             ellipse(720, 770, 560, 70, linear("#8fdcfa", "#4f9ce8")), ripples((330, 735, 1100, 810), 16, "#ffffff99", 60, 6),
             hill([(640, 960), (900, 860), (1120, 770), (1350, 725), (1620, 745)], SNOW),
             scatter(pine(NEEDLES, SNOW), [(1470, 740, 0.95), (1250, 745, 0.62)]),
             glow(1340, 770, 230, LAMP, 0.6, 0.4), stamp(1345, 765, cottage(WOOD, RED, SNOW), 0.92), glow(1345, 725, 130, LAMP, 0.35),
             "".join(glow(1404 + i * 9, 578 - i * 26, 20 + i * 7, WHITE, 0.7 - i * 0.13) for i in range(4))],
        near=[hill([(-20, 810), (240, 830), (600, 900), (1000, 910), (1320, 870), (1620, 830)], SNOW, 240), vignette("#3558c9", 0.4),
              scatter(pine(NEEDLES, SNOW), [(30, 890, 1.55), (150, 865, 0.85), (1600, 900, 1.6)]),
              stamp(272, 925, snowman(SNOW), 0.92, flip=True), stamp(1290, 930, lamp_post("#22306e"), 0.78),
              scatter(penguin(), [(1180, 950, 0.8), (1120, 962, 0.55)]),
              scatter(sparkle(), spots((0, 850, WIDTH, 990), 14, 0.3, 0.7, 7))],
        frame=[scatter(crystals(AQUA), [(80, 1010, 1.2), (1400, 1000, 0.9), (400, 1010, 0.55), (1540, 1030, 1.1)]),
               stamp(WIDTH, 0, icicles, 1.1, flip=True), stamp(0, 0, icicles, 0.8), specks((0, 0, WIDTH, HEIGHT), 90, "#ffffffc0", 4.5, 8)])


ROUTE = Route([(-60, 830), (90, 810), Stop(260, 780), Stop(480, 795), Stop(700, 765), Stop(930, 790), Stop(1150, 760), (1230, 660),
               Stop(1110, 575), Stop(880, 565), Stop(650, 545), (575, 450), Stop(700, 360), Stop(950, 350), (1100, 395), (1300, 410),
               (1480, 385), (1660, 400)], chest=(1115, 300))


def chart() -> Layers:
    air, peaks, fir = "#c4dcff", Tones("#8fb4f5", "#7fa2ec", "#2f45ae"), pine(NEEDLES, SNOW)
    ridge, slope = [(-20, 250), (300, 235), (700, 262), (1100, 235), (1620, 250)], Tones("#ffffff", "#e4f0ff", "#aecbf8")
    return Layers(
        sky=[sky(260, "#141c6c", "#2553c0", "#8fc0f8"), specks((0, 0, WIDTH, 170), 50, "#ffffffcc", 2, 1),
             aurora([(-40, 150), (300, 90), (640, 140), (1000, 90), (1320, 130), (1640, 90)], "#5cffd8", 170, 3)],
        far=[mountain(x, 290, w, h, peaks, air, x, "#f6faff")
             for x, w, h in ((130, 480, 215), (420, 440, 190), (1540, 460, 200), (700, 400, 140), (1000, 420, 150))]
        + [hill(ridge, slope, 400), treeline(ridge, pine(NEEDLES.hazed(air, 0.45), SNOW), 7, 0.24, 5)],
        mid=[hill([(-20, 420), (260, 390), (600, 450), (1000, 470), (1300, 480), (1620, 450)], slope, 330),
             hill([(-20, 690), (300, 670), (700, 660), (1100, 680), (1620, 640)], slope, 380), vignette("#3558c9", 0.35),
             pond(300, 560, 210, 78, Tones("#c9f4ff", "#6cc8f8", "#4f9ce8"), WHITE, 3),
             ROUTE.paved("#6f94e0", Tones("#b4e6ff", "#8fd0fa", "#5f9ce6")), 
             *(line(polyline(ROUTE.parallel(side)), "#ffffffa6", 3, stroke_dasharray=dashes) for side,
               dashes in ((-12, "90 50"), (11, "50 80")))],
        near=[scatter(sparkle(), ROUTE.beside(spots((0, 300, WIDTH, 990), 50, 0.3, 0.7, 7))),
              glow(1340, 230, 220, AQUA.light, 0.6), stamp(1340, 345, castle(ICE, BLUE), 0.8),
              scatter(fir, [(40, 400, 0.62), (120, 370, 0.5), (470, 370, 0.55), (410, 345, 0.4), (1480, 335, 0.42), (1560, 600, 0.72),
                            (1500, 800, 0.8), (30, 720, 0.66), (1590, 820, 0.62)]),
              stamp(260, 425, igloo(SNOW), 0.95), scatter(penguin(), [(250, 570, 0.8), (315, 590, 0.55), (385, 560, 0.66)]),
              glow(1390, 660, 170, LAMP, 0.6, 0.4), stamp(1385, 650, cottage(WOOD, RED, SNOW), 0.85), stamp(1330, 850, snowman(SNOW), 0.85),
              scatter(lamp_post("#22306e"), [(590, 730, 0.5), (1030, 735, 0.5), (810, 500, 0.44)]),
              stamp(130, 735, fence(5, WOOD), 0.7, -6),
              scatter(fir, [(385, 715, 0.36), (1000, 500, 0.34), (1260, 560, 0.4), (480, 950, 0.5), (1230, 960, 0.55)]),
              scatter(crystals(AQUA), [(1040, 510, 0.34), (800, 705, 0.42), (470, 680, 0.36), (1130, 930, 0.6)])],
        frame=[scatter(fir, [(60, 1060, 0.95), (190, 1070, 0.75), (1560, 1070, 1)]),
               scatter(crystals(AQUA), [(330, 1010, 0.8), (1420, 1010, 0.9)]), specks((0, 0, WIDTH, HEIGHT), 70, "#ffffffc0", 4, 8)])


WORLD = World(("#141c6c", "#62a8f2", "#c6defc"), rim=ICE, accent=BLUE, backdrop=backdrop, chart=chart, route=ROUTE,
              drift=[Drift("snowflake", Motion.FALL, 12, 22, EVERYWHERE)])
