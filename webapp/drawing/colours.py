"""The colours of a board, which are the same on a light page and a dark one."""

FELT, TRAY, HOLLOW, ROOM = "#1f5f4d", "#164739", "#10362c", "#141816"
CHALK, MUTED, INK, LAMP = "#ffffff", "#c4ded3", "#2b2410", "#ffd75e"
METALS = (("#f3c64f", "#a97a12"), ("#dfe5ea", "#76828e"))  # (face, rim)
LEATHERS = ("#b9773a", "#7a4a2a")
LININGS = ("#7d4b1e", "#4a2a15")
THREAD = "#f0d9b0"
PLAYER_COLOURS = {"Alice": "#bd3a34", "Bob": "#2563c4"}
PLAYER_TINTS = {"Alice": "#ffb3ac", "Bob": "#b0d0ff"}
