"""HTML for the contents of one application window."""

import html
import re
import string
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from . import corpus, fonts, grounds
from .icons import drawn_icon, spinner
from .listings import listing


def hex_colour(bgr: grounds.Colour) -> str:
    return "#" + bytes(bgr[::-1]).hex()


def tag(name: str, content: str = "", classes: str = "", style: str = "") -> str:
    return f'<{name} class="{classes}" style="{style}">{content}</{name}>'


def row(*cells: str, classes: str = "") -> str:
    return tag("div", "".join(tag("div", cell) for cell in cells), f"row {classes}")


@dataclass(frozen=True)
class Window:
    rng: Random
    script: str
    face: fonts.Face
    ground: grounds.Colour
    columns: int  # width and height, in font sizes
    rows: int

    def text(self, words: int) -> str:
        known = fonts.characters(self.face)
        text = " ".join(corpus.phrase(self.rng, self.script, words))
        return html.escape("".join(c for c in text if c in known or c in string.printable))

    def label(self, most: int = 3) -> str:
        text = self.text(self.rng.randint(1, most))
        return text[:1].upper() + text[1:]

    def number(self) -> str:
        return corpus.number(self.rng)

    def highlight(self) -> str:
        return f"color:{hex_colour(grounds.contrasting(self.rng, self.ground, 105))}"

    def icon(self) -> str:
        face, glyph = grounds.choose_pictogram(self.rng)
        tint = self.highlight() if self.rng.random() < 0.3 else ""
        if self.rng.random() < 0.7:
            return tag("span", "", "icon drawn", f"{drawn_icon(self.rng)};{tint}")
        if self.rng.random() < 0.35 and (emoji := fonts.families("emoji")):
            face, glyph = emoji[0][0], self.rng.choice(grounds.EMOJI)  # like an app's own icon
        elif self.rng.random() < 0.2:
            plate = hex_colour(grounds.colour(self.rng, 40, 170))
            tint = f"color:white;background:{plate};border-radius:{self.rng.choice((8, 20, 50))}%"
        shown = glyph if face.covers(glyph) else ""
        return tag("span", shown, "icon", f"font-family:'{face.family}';{tint}")

    def button(self) -> str:
        icon = self.icon() if self.rng.random() < 0.3 else ""
        return tag("span", icon + self.label(2), self.rng.choice(("button", "button primary")))

    def photo(self, classes: str = "", style: str = "") -> str:
        offset = f"background-position:{self.rng.randrange(100)}% {self.rng.randrange(100)}%"
        return tag("div", "", f"photo {classes}", f"{offset};{style}")

    def maybe(self, classes: str, chance: float) -> str:
        return classes if self.rng.random() < chance else ""


def bar(window: Window) -> str:
    """A menu bar, a tool bar, tabs or an address bar."""
    rng, count = window.rng, range(window.rng.randint(3, 10))
    kind = rng.choice(("menu", "menu", "tools", "tools", "tabs", "tabs", "buttons", "address"))
    if kind == "menu":
        return row(*(window.label(1) for _ in count))
    if kind == "tabs":
        return row(*(window.icon() + rng.choice((window.label, window.number))() for _ in count))
    if kind == "buttons":
        return row(*(window.button() for _ in count))
    tools = row(*(window.icon() for _ in count), classes="tools")
    if kind == "tools":
        return tag("div", tools, style=f"font-size:{rng.choice((1, 1, 1.5, 2))}em")
    return row(tools, tag("span", html.escape(corpus.address(rng)), "button field"))


def statuses(window: Window) -> str:
    """Status bars and trays, where icons and spinners stand among counts as if they were words."""
    rng = window.rng

    def item() -> str:
        count, busy = str(rng.randrange(30)), rng.random() < 0.25
        text = rng.choice((count, f"{count} {window.text(2)}", window.label(2), ""))
        mark = tag("span", "", "icon drawn", spinner(rng)) if busy else window.icon()
        return mark + text + (" " + window.icon() if rng.random() < 0.15 else "")

    rows = (
        row(*(item() for _ in range(window.columns // 4)), classes=f"item tray {ruled}")
        for ruled in rng.choices(("", "ruled", "ruled", "selected"), k=window.rows)
    )
    return "".join(rows)


def editor(window: Window) -> str:
    rng, palette = window.rng, [window.highlight() for _ in range(5)] + [""] * 3
    first, numbered = rng.choice((1, 1, rng.randrange(2000))), rng.random() < 0.8
    depth, lines = 0, []
    for number in range(first, first + window.rows):
        depth = min(4, max(0, depth + rng.choice((-1, 0, 0, 1))))
        source = " ".join(corpus.code(rng) for _ in range(rng.randint(1, 1 + window.columns // 25)))
        spans = [
            tag("span", html.escape(piece), "" if piece[0] == " " else "glued", rng.choice(palette))
            for piece in re.findall(r" ?(?:\w+|[^\w ]+)", " " + source)
        ]
        gutter = tag("span", f"{number:>4}    ", "muted") if numbered else ""
        line = gutter + "    " * depth + ("".join(spans) if rng.random() < 0.88 else " ")
        lines.append(tag("pre", line, style=window.maybe("background:var(--tint)", 0.04)))
    return "".join(lines)


def terminal(window: Window) -> str:
    rng, lines = window.rng, list[str]()
    user = f"{corpus.identifier(rng)}@{corpus.identifier(rng)}:~$"
    prompt = tag("b", user, style=window.highlight())
    while len(lines) < window.rows:
        lines.append(f"{prompt} {corpus.identifier(rng)} --{corpus.identifier(rng)}")
        if rng.random() < 0.75:
            lines += map(html.escape, listing(rng, rng.randint(3, 14)))
            continue
        level = tag("span", "[INFO]", style=window.highlight())
        for _ in range(rng.randint(1, 7)):
            lines.append(f"{level} {window.text(rng.randint(2, 3 + window.columns // 4))}")
    return "".join(tag("pre", line) for line in lines)


def menu(window: Window) -> str:
    """A menu, a file tree or a list of folders."""
    rng, items = window.rng, []
    icons, tree, ruled = rng.random() < 0.7, rng.random() < 0.3, rng.choice((0.1, 0.1, 1))
    for _ in range(window.rows):
        indent = tag("span", style=f"margin-inline-start:{rng.randint(0, 3) * tree}em")
        shortcut = tag("span", f"Ctrl+{corpus.lone_character(rng)}", "muted")
        count = tag("span", str(rng.randrange(30)), rng.choice(("badge small", "muted")))
        classes = f"item spread {window.maybe('selected', 0.07)} {window.maybe('ruled', ruled)}"
        name = indent + (window.icon() if icons else "") + window.label(4)
        items.append(row(name, rng.choice(("", "", shortcut, count)), classes=classes))
    return "".join(items)


def table(window: Window) -> str:
    rng = window.rng
    makers: list[Callable[[], str]] = [
        window.label,
        window.number,
        window.number,
        lambda: corpus.lone_character(rng),
        lambda: str(rng.randrange(10)),
        lambda: f"{window.number()} {window.label(2)}",
        lambda: window.icon() + window.label(2),
        lambda: tag("span", window.label(1), "badge small"),
    ]
    columns = [
        (rng.choice(makers), f"text-align:{rng.choice(('left', 'left', 'right', 'center'))}")
        for _ in range(max(2, window.columns // 7))
    ]
    rows = [tag("tr", "".join(tag("td", window.label(1), "", at) for _, at in columns), "head")]
    for _ in range(window.rows):
        rows.append(tag("tr", "".join(tag("td", make(), "", at) for make, at in columns)))
    return tag(
        "table", "".join(rows), rng.choice(("grid", "grid", "lined", "striped", "tight", "tight"))
    )


def chat(window: Window) -> str:
    rng, messages = window.rng, []
    for _ in range(window.rows // 3 + 1):
        byline = tag("b", window.label(2)) + " " + tag("span", window.number(), "muted small")
        sent = window.maybe("sent", 0.4)
        content = ("" if sent else tag("div", byline)) + window.text(rng.randint(1, 16))
        bubble = window.photo("avatar") + tag("div", content, "bubble")
        messages.append(tag("div", bubble, f"message {sent}"))
    return "".join(messages)


def article(window: Window) -> str:
    rng, parts = window.rng, []
    for _ in range(window.rows // 7 + 1):
        size = min(rng.choice((1.2, 1.4, 1.8, 2.4, 4)), window.columns / 8)
        parts.append(tag("h1", window.label(5), style=f"font-size:{max(1, size)}em"))
        if rng.random() < 0.3:
            parts.append(window.photo(style=f"height:{rng.randint(4, 9)}em"))
        names = rng.choices(("span", "b", "i", "a", "u", "mark"), (14, 1, 1, 2, 1, 1), k=7)
        joint = "" if window.script in ("zh", "ja") else " "
        classes = "" if joint else "glued"
        spans = (tag(name, window.text(rng.randint(2, 9)), classes) for name in names)
        parts.append(tag("p", joint.join(spans)))
        if rng.random() < 0.4:
            parts.append(tag("ul", "".join(tag("li", window.label(7)) for _ in range(3))))
    return "".join(parts)


def settings(window: Window) -> str:
    rng, items = window.rng, []
    for _ in range(window.rows * 2 // 3 + 1):
        tick = f"<input type={rng.choice(('checkbox', 'radio'))} {window.maybe('checked', 0.5)}>"
        hint = tag("div", window.label(6), "muted small") if rng.random() < 0.3 else ""
        controls = (
            tag("div", classes="switch"),
            f"<input type=range value={rng.randrange(100)}>",
            tag("span", rng.choice((window.label, window.number))(), "button field"),
            window.button(),
            "",
        )
        name = rng.choice((tick, window.icon(), "")) + window.label(4) + hint
        items.append(row(name, rng.choice(controls), classes="item spread"))
    return "".join(items)


def cards(window: Window) -> str:
    """A shop, a dashboard, a launcher or a keypad."""
    rng, size = window.rng, f"font-size:{window.rng.uniform(1.3, 3.2):.1f}em"
    wide = f"{size};padding-inline-end:1.1em"  # large figures need a wider gap between cards
    makers: list[Callable[[], str]] = [
        lambda: window.photo(style="height:5em") + tag("div", window.label()) + window.button(),
        lambda: tag("div", window.label(2), "muted") + tag("b", window.number(), style=wide),
        lambda: tag("div", window.icon(), style=size) + window.label(2),
        lambda: tag("div", corpus.lone_character(rng), style=wide),
    ]
    make, count = rng.choice(makers), (window.rows // 3 + 1) * (window.columns // 6 + 1)
    return tag("div", "".join(tag("div", make(), "card") for _ in range(count)), "cards")
