"""The Harbour: a lighthouse, boats and a quay at sunset."""
from palette import PLASTER, RED, TEAL, WOOD, YELLOW, Tones
from pieces.buildings import house, lighthouse
from pieces.heavens import bird, cloud, glow, rays, sky, sun, vignette
from pieces.land import hill, ripples, rock
from pieces.placing import WIDTH, scatter
from pieces.props import barrel, garland, lifebuoy, mooring_post, pennant, sailboat
from svg import WHITE, ellipse, line, linear, rect, stamp
from world import Drift, Layers, Motion, World
from worlds.garden import ROUTE, chart


def backdrop() -> Layers:
    air, cliffs = "#ffd9b3", Tones("#d9b49c", "#7c8fa6", "#3f5c82")
    shore = Tones("#a5dc9c", "#4aae98", "#23788a")
    walls = (PLASTER, Tones("#ffe08f", "#ffc266", "#c9854f"), Tones("#ffc2b0", "#ff9c8c", "#c4657a"), Tones("#d0f4f0", "#93d8e0", "#4f94b3"))
    town = "".join(stamp(x, y, house(walls[i % 4], RED), s, flip=True) for i, (x, y, s) in enumerate((
        (40, 420, 0.7), (110, 430, 0.62), (180, 452, 0.66), (250, 474, 0.6), (20, 520, 0.9), (80, 520, 0.8), (140, 520, 0.92),
        (200, 520, 0.78), (258, 520, 0.7), (310, 520, 0.82), (362, 520, 0.66), (410, 520, 0.56))))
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
             ellipse(1370, 668, 170, 20, "#ffffff66"), scatter(rock(cliffs), [(1370, 650, 1.55)]),
             stamp(1366, 592, lighthouse(), 1),
             scatter(rock(cliffs), [(1290, 666, 0.85), (1450, 668, 1), (1362, 676, 0.95), (1510, 674, 0.45)])],
        near=[stamp(1330, 850, sailboat(Tones("#5fb4f0", "#2565b0", "#173c7c"), RED.mid), 0.78),
              stamp(215, 868, sailboat(RED, "#1f8fc4"), 0.95, flip=True)],
        frame=[deck, line("M70 850Q210 940 350 866M1240 866Q1390 945 1540 850", "#a87c48", 11),
               line("M70 848Q210 938 350 864M1240 864Q1390 943 1540 848", "#f8dfa8", 7),
               scatter(mooring_post(), [(70, 960, 1.2), (350, 945, 0.85), (1240, 945, 0.85), (1540, 960, 1.2)], flip=True),
               stamp(72, 922, lifebuoy(), 1.1), scatter(barrel(), [(1450, 985, 0.95), (1380, 992, 0.72), (180, 992, 0.75)], flip=True),
               vignette("#0b2f5e", 0.2), garland([(1040, -12), (1330, 46), (1630, 30)], flags, 6, "#fff6e0"),
               garland([(-30, 30), (300, 46), (600, -12)], flags, 6, "#fff6e0")])


WORLD = World(("#1479b4", "#ffe0ae", "#0a4f8a"), rim=WOOD, accent=TEAL, backdrop=backdrop, chart=chart, route=ROUTE,
              drift=[Drift("gull", Motion.GLIDE, 3, 54, (0, 70, 1600, 240))])
