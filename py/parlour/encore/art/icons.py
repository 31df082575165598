"""Hearts and icons as paths in a 24 by 24 box. Each heart colour has a silhouette of its own."""

HEART_SHAPES = {
    "pink": "M12 22C5 16.5 1 13 1 8a5.7 5.7 0 0 1 11-2A5.7 5.7 0 0 1 23 8c0 5-4 8.5-11 14z",
    "red": "M12 1.5 23.5 22H.5z",
    "yellow": "m12 .5 3.5 7.4 8.2 1.1-6 5.7 1.5 8.1-7.2-4-7.2 4 1.5-8.1L.3 9l8.2-1.1z",
    "green": "M2 22V14C2 6 7 2 14 2h8v8c0 8-5 12-12 12z",
    "blue": "M12 .5c3 5 8 9.5 8 15a8 8 0 0 1-16 0c0-5.5 5-10 8-15z",
    "purple": "M13 1a11 11 0 1 0 10 13.5A8.5 8.5 0 0 1 13 1z",
    "wild": "M8 1h8v7h7v8h-7v7H8v-7H1V8h7z",
    "colourless": "M12 2a10 10 0 0 0 0 20 10 10 0 0 0 0-20zm0 5a5 5 0 0 1 0 10 5 5 0 0 1 0-10z",
}

HEART_COLOURS = {
    "pink": "#ff7eb6",
    "red": "#f5484f",
    "yellow": "#ffcb33",
    "green": "#3ecb7c",
    "blue": "#45a8ff",
    "purple": "#ab7cff",
    "wild": "#5ee6dc",
    "colourless": "#b9bdcc",
}

# Cards spell the colourless heart `Heart.ANY`.
HEART_SHAPES["any"] = HEART_SHAPES["colourless"]
HEART_COLOURS["any"] = HEART_COLOURS["colourless"]

ICON_SHAPES = {
    "blade": "M17 2a3.5 3.5 0 0 1 5 5l-9.5 9.5-5-5zM6.5 13l4.5 4.5-1.5 1.5-.8-.8L4"
    " 23l-3-3 4.8-4.7-.8-.8z",
    "energy": "M15 .5 3.5 14H11l-2 9.5L20.5 10H13z",
    "draw": "M8 1h13v18H8zM3 5h3v16h11v2.5H3z",
    "score": "M8 3.5 22 1v15.5a4 3.5 0 1 1-3-3.4V6.5L11 8v11a4 3.5 0 1 1-3-3.4z",
}
