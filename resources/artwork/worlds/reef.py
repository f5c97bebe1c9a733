"""The reef: corals, fish and a wreck under sunlit water."""
from palette import BLUE, CHERRY, MINT, ORANGE, PINK, RED, VIOLET, YELLOW, Tones
from pieces.animals import crab, fish, jellyfish, turtle, whale
from pieces.buildings import column
from pieces.heavens import glow, shafts, sky, vignette
from pieces.land import hill, ripples, rock
from pieces.placing import HEIGHT, WIDTH, scatter, spots
from pieces.plants import treeline
from pieces.props import anchor
from pieces.seabed import bubble, clam, coral, kelp, sea_fan, sponge, starfish, wreck
from route import Route, Stop
from svg import WHITE, at, ellipse, path, rect, stamp
from world import EVERYWHERE, Drift, Layers, Motion, World

WATER = "#1fa4cc"
SEABED = Tones("#fff6d0", "#f8e0a4", "#c4d0a8")
REEF_ROCK = Tones("#7fb4e4", "#4c78c0", "#2c4490")
WEED = Tones("#9ff09c", "#2fb884", "#106c70")
TIMBER = Tones("#d0a070", "#96684c", "#4c3c48")
MARBLE = Tones("#f0fff8", "#b4e4e0", "#5c9cb8")


def _surface() -> str:
    return ripples((0, 0, WIDTH, 70), 46, "#e6ffff73", 70, 1)


def _shoal(x: float, y: float, piece: str, scale: float, flip: bool = False) -> str:
    return at(x, y, scatter(piece, [(0, 0, 1), (-90, -44, 0.8), (-110, 40, 0.85), (-200, -4, 0.7), (-240, 66, 0.6)]), scale, flip=flip)


def _thicket(first: Tones, second: Tones, third: Tones) -> str:
    return (stamp(-64, -14, sea_fan(third), 0.95, -14) + stamp(10, -20, coral(first), 1.1) + scatter(rock(REEF_ROCK), [(-20, 6, 0.8)])
            + stamp(72, 8, sponge(second), 0.8) + stamp(-26, -20, starfish(YELLOW), 0.45))


def _corners() -> str:
    weed = scatter(kelp(WEED.hazed("#0a3c78", 0.35)), [(20, 20, 1.3), (250, 40, 0.6)])
    return (stamp(0, HEIGHT, weed + stamp(120, 10, _thicket(PINK, YELLOW, VIOLET), 1.15))
            + stamp(WIDTH, HEIGHT, weed + stamp(120, 10, _thicket(ORANGE, VIOLET, PINK), 1.15), flip=True))


def backdrop() -> Layers:
    ridge = [(-20, 520), (180, 560), (480, 680), (900, 690), (1250, 620), (1620, 520)]
    return Layers(
        sky=[sky(800, "#7ff0e8", (0.2, "#2fc4dc"), (0.6, "#1888cc"), "#1460b0"), glow(620, -20, 620, "#f4ffe0", 0.85, 0.5),
             shafts(620, "#eaffff", 0.3, 60, 1), _surface()],
        far=[stamp(1330, 230, whale(Tones("#48b4e0", "#2890d0", "#1c74b8")), 1.05, -6, True),
             _shoal(820, 430, fish(BLUE.hazed(WATER, 0.7), WATER), 0.55),
             treeline(ridge, kelp(WEED.hazed("#1878c0", 0.78)), 3, 0.7, 2), hill(ridge, REEF_ROCK.hazed("#1878c0", 0.6)),
             treeline(ridge, coral(VIOLET.hazed("#1878c0", 0.66)), 2, 0.55, 4)],
        mid=[hill([(-20, 730), (400, 760), (800, 775), (1200, 740), (1620, 710)], SEABED.hazed(WATER, 0.5)),
             stamp(1360, 760, wreck(TIMBER.hazed(WATER, 0.12)), 1.05, flip=True),
             stamp(250, 770, column(MARBLE.hazed(WATER, 0.25), 190), turn=-4),
             stamp(350, 780, column(MARBLE.hazed(WATER, 0.25), 110), turn=5),
             scatter(kelp(WEED), [(50, 820, 1.7), (140, 800, 1.1), (1570, 820, 1.5)])],
        near=[hill([(-20, 820), (300, 840), (800, 860), (1250, 830), (1620, 810)], SEABED, 260), vignette("#0a3c78", 0.3),
              ripples((200, 870, 1400, 990), 30, "#ffffff66", 44, 3),
              scatter(_thicket(RED, MINT, YELLOW), [(340, 900, 0.85)]), stamp(1270, 945, clam(CHERRY), 1.15), stamp(520, 965, crab(), 0.9),
              stamp(1090, 950, starfish(ORANGE), 0.8), stamp(800, 965, starfish(PINK), 0.55), stamp(300, 130, turtle(), 1, -10),
              _shoal(1120, 380, fish(YELLOW, BLUE.mid), 0.7, True), scatter(fish(ORANGE, WHITE), [(560, 830, 0.9), (480, 790, 0.6)]),
              scatter(jellyfish(CHERRY), [(1520, 380, 0.8), (90, 260, 0.7)])],
        frame=[_corners(), scatter(bubble(), spots((10, 80, 380, 760), 11, 0.25, 0.8, 4) + spots((1220, 80, 1590, 760), 11, 0.25, 0.8, 5))])


ROUTE = Route([(-60, 750), (80, 765), Stop(240, 770), Stop(450, 750), Stop(650, 690), (810, 610), Stop(960, 510), Stop(930, 335),
               Stop(710, 325), Stop(630, 480), (810, 615), Stop(960, 745), Stop(1190, 780), Stop(1340, 630), (1470, 585), (1660, 600)],
              chest=(1200, 535))


def chart() -> Layers:
    ridge, sand = [(-20, 230), (300, 205), (700, 245), (1100, 225), (1620, 200)], Tones("#9fe8dc", "#58c4cc", "#2c94bc")
    return Layers(
        sky=[sky(260, "#6fe8e4", "#2fb8dc", "#1888cc"), glow(500, -20, 500, "#f4ffe0", 0.7, 0.4), _surface()],
        far=[stamp(1240, 125, whale(Tones("#48b4e0", "#2890d0", "#1c74b8")), 0.6, -4, True),
             treeline(ridge, kelp(WEED.hazed("#1888cc", 0.65)), 5, 0.4, 2),
             hill(ridge, REEF_ROCK.hazed(WATER, 0.55)), treeline(ridge, coral(PINK.hazed(WATER, 0.5)), 3, 0.36, 4)],
        mid=[hill([(-20, 285), (400, 270), (800, 275), (1200, 285), (1620, 270)], sand, 600),
             hill([(-20, 590), (300, 560), (700, 600), (1100, 640), (1620, 680)], sand, 520), vignette("#0a3c78", 0.3),
             ripples((0, 300, WIDTH, 990), 80, "#eaffff59", 34, 3), ROUTE.paved("#14649c", Tones("#fff8dc", "#fbe8b4", "#d0b080")),
             scatter(ellipse(0, 0, 5, 3.5, "#e0c494"),
                     [(x, y, 1) for side, first in ((-14, 0), (12, 2)) for x, y in ROUTE.parallel(side)[first::4]]),
             shafts(520, "#eaffff", 0.2, 80, 1)],
        near=[stamp(1360, 440, wreck(TIMBER), 0.9, flip=True), scatter(rock(REEF_ROCK), [(1290, 452, 0.55), (1440, 466, 0.7)]),
              stamp(1490, 470, coral(RED), 0.55), stamp(795, 490, clam(CHERRY), 0.95), stamp(230, 470, column(MARBLE, 150), 0.85, -3),
              stamp(340, 480, column(MARBLE, 150), 0.85, -3),
              at(280, 326, path("M-92 14L0-30L92 14Z", MARBLE.down()) + rect(-94, 10, 188, 14, 4, MARBLE.across()), turn=3),
              stamp(440, 450, column(MARBLE, 60), 0.8, 8),
              scatter(kelp(WEED), [(60, 480, 0.8), (130, 430, 0.55), (1110, 400, 0.55), (1560, 480, 0.7), (520, 340, 0.4)]),
              scatter(_thicket(PINK, YELLOW, VIOLET), [(170, 650, 0.75), (1470, 800, 0.8)]),
              scatter(_thicket(ORANGE, VIOLET, PINK), [(440, 625, 0.6), (770, 860, 0.66)]),
              stamp(1100, 670, anchor(REEF_ROCK), 0.7, 18), stamp(1130, 925, crab(), 0.8), stamp(500, 900, starfish(ORANGE), 0.8),
              stamp(1290, 900, starfish(PINK), 0.6),
              stamp(340, 150, turtle(), 0.8, -8), scatter(jellyfish(CHERRY), [(1530, 190, 0.6), (110, 210, 0.5)]),
              _shoal(1010, 220, fish(YELLOW, BLUE.mid), 0.45),
              scatter(fish(ORANGE, WHITE), [(310, 560, 0.6), (390, 890, 0.7)])],
        frame=[_corners(), scatter(bubble(), ROUTE.beside(spots((0, 80, WIDTH, 900), 30, 0.2, 0.6, 4)))])


WORLD = World(("#48d4e0", "#1888cc", "#8fc4b4"), rim=Tones("#fff0e8", "#ffa898", "#c4506c"), accent=Tones("#ff9490", "#ec4c68", "#98244c"),
              backdrop=backdrop, chart=chart, route=ROUTE,
              drift=[Drift("bubble", Motion.RISE, 9, 26, EVERYWHERE), Drift("fish", Motion.GLIDE, 3, 54, (0, 120, 1600, 560))])
