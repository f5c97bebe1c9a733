"""Frost Peaks: snow and pines under the northern lights."""
from palette import AQUA, BLUE, ICE, LAMP, RED, SNOW, WOOD, Tones
from pieces.buildings import cottage
from pieces.heavens import aurora, glow, sky, sparkle, specks, vignette
from pieces.land import crystals, hill, mountain, ripples
from pieces.placing import HEIGHT, WIDTH, scatter, spots
from pieces.plants import pine, treeline
from pieces.props import lamp_post, snowman
from svg import WHITE, ellipse, linear, path, stamp
from world import EVERYWHERE, Drift, Layers, Motion, World
from worlds.garden import ROUTE, chart


def backdrop() -> Layers:
    air, peaks = "#c4dcff", Tones("#8fb4f5", "#7fa2ec", "#2f45ae")
    needles = Tones("#2f9cb4", "#1f6a9c", "#173c7c")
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
             treeline(ridge, pine(needles.hazed(air, 0.45), SNOW.hazed(air, 0.3)), 9, 0.32, 5),
             ellipse(720, 770, 560, 70, linear("#8fdcfa", "#4f9ce8")), ripples((330, 735, 1100, 810), 16, "#ffffff99", 60, 6),
             hill([(900, 860), (1120, 770), (1350, 725), (1620, 745)], SNOW),
             scatter(pine(needles, SNOW), [(1470, 740, 0.95), (1250, 745, 0.62)]),
             glow(1340, 770, 230, LAMP, 0.6, 0.4), stamp(1345, 765, cottage(WOOD, RED, SNOW), 0.92), glow(1345, 725, 130, LAMP, 0.35),
             "".join(glow(1404 + i * 9, 578 - i * 26, 20 + i * 7, WHITE, 0.7 - i * 0.13) for i in range(4))],
        near=[hill([(-20, 810), (240, 830), (600, 900), (1000, 910), (1320, 870), (1620, 830)], SNOW, 240),
              scatter(pine(needles, SNOW), [(30, 890, 1.55), (150, 865, 0.85), (1600, 900, 1.6)]),
              stamp(272, 925, snowman(SNOW), 0.92, flip=True), stamp(1290, 930, lamp_post("#22306e"), 0.78),
              scatter(sparkle(), spots((0, 850, WIDTH, 990), 14, 0.3, 0.7, 7))],
        frame=[vignette("#3558c9", 0.4), scatter(crystals(AQUA), [(80, 1010, 1.2), (1400, 1000, 0.9), (400, 1010, 0.55), (1540, 1030, 1.1)]),
               stamp(WIDTH, 0, icicles, 1.1, flip=True), stamp(0, 0, icicles, 0.8), specks((0, 0, WIDTH, HEIGHT), 90, "#ffffffc0", 4.5, 8)])


WORLD = World(("#141c6c", "#62a8f2", "#c6defc"), rim=ICE, accent=BLUE, backdrop=backdrop, chart=chart, route=ROUTE,
              drift=[Drift("snowflake", Motion.FALL, 12, 22, EVERYWHERE)])
