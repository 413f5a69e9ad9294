"""Takes twelve 1080p screenshots of real programs on an Xfce desktop. They serve for times alone.

Besides what `recordings.py` needs, it takes these Debian packages: dbus-daemon geany
gnome-themes-extra-data libreoffice-calc libreoffice-gtk3 libreoffice-writer librsvg2-common
nodejs-doc thunar valgrind wmctrl xdotool xfce4-panel xfce4-settings xfce4-terminal
xfdesktop4 xfwm4.
"""

import argparse
import os
import shlex
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import cv2
import numpy as np

from recordings import virtual_screen

ROOT = Path(__file__).parents[1].resolve()
BROWSER = (
    "chromium --no-sandbox --test-type --no-first-run --disable-gpu --disable-background-networking"
    " '--host-resolver-rules=MAP * ~NOTFOUND' --new-window /usr/share/doc/"
)
OFFICE = "soffice --nologo --norestore"
# By a part of the window's title.
PROGRAMS = {
    "Node.js": f"{BROWSER}nodejs/api/fs.html",
    "Memcheck": f"{BROWSER}valgrind/html/mc-manual.html",
    "packages.ods": f"{OFFICE} packages.ods",
    "licence.txt": f"{OFFICE} --writer licence.txt",
    "Geany": f"geany {ROOT}/sdk/gtd_sdk/options.py {ROOT}/sdk/gtd_sdk/detector.py",
    "Thunar": "thunar /usr/share",
    "History": f"xfce4-terminal -T History -H -x git -C {ROOT} log --stat --color -n 20",
    "Listing": "xfce4-terminal -T Listing -H -x ls -l --color /etc",
    "Settings": "xfce4-settings-manager",
    "Keyboard": "xfce4-keyboard-settings",
}
FULL, LEFT, RIGHT = "0,27,1920,1020", "0,27,956,1020", "960,27,956,1020"
BEHIND, MIDDLE, DIALOG = "90,70,1250,850", "620,260,1150,700", "1040,180,720,620"
# From back to front. Every second screen has the dark theme.
SCREENS = [
    {"Node.js": FULL},
    {"Geany": FULL},
    {"packages.ods": FULL},
    {"Memcheck": FULL},
    {"Geany": LEFT, "Listing": RIGHT},
    {"Node.js": LEFT, "History": RIGHT},
    {"licence.txt": FULL, "Keyboard": DIALOG},
    {"packages.ods": FULL, "Settings": DIALOG},
    {"Memcheck": BEHIND, "History": MIDDLE},
    {"licence.txt": BEHIND, "Thunar": MIDDLE},
    {"Thunar": BEHIND, "Settings": DIALOG},
    {"Listing": BEHIND, "Keyboard": DIALOG},
]


def call(command: str) -> str:
    return subprocess.check_output(shlex.split(command), text=True, timeout=45)


@contextmanager
def running(command: str) -> Iterator[subprocess.Popen[str]]:
    """Ends the program and its children afterwards."""
    with subprocess.Popen(
        shlex.split(command), stdout=subprocess.PIPE, text=True, start_new_session=True
    ) as program:
        try:
            yield program
        finally:
            os.killpg(program.pid, signal.SIGTERM)


def start_desktop(stack: ExitStack) -> None:
    """In a home of its own, with something for the programs to show."""
    home = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
    os.chdir(home)
    for name in [name for name in os.environ if name.startswith("XDG_")]:
        del os.environ[name]
    os.environ.update(HOME=str(home), XFCE_PANEL_MIGRATE_DEFAULT="1", NO_AT_BRIDGE="1")
    (home / "licence.txt").write_text((ROOT / "LICENSE").read_text())
    columns = "${Package}\t${Version}\t${Installed-Size}\t${Section}\t${Priority}\n"
    (home / "packages.csv").write_text(call(f"dpkg-query -W -f '{columns}' 'lib[a-f]*'"))
    call(f"{OFFICE} --headless --infilter=CSV:9 --convert-to ods packages.csv")
    bus = stack.enter_context(running("dbus-daemon --session --print-address"))
    assert bus.stdout
    os.environ["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
    for part in ("xfsettingsd", "xfwm4 --compositor=off", "xfdesktop", "xfce4-panel"):
        stack.enter_context(running(part))
        time.sleep(1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="a folder for the pictures and their labels.txt")
    out = parser.parse_args().out.resolve()
    out.mkdir(parents=True, exist_ok=True)
    with virtual_screen() as screen, ExitStack() as stack:
        start_desktop(stack)
        windows = {}
        for title, command in PROGRAMS.items():
            stack.enter_context(running(command))
            windows[title] = call(f"xdotool search --sync --onlyvisible --name {title}").split()[0]
        for index, places in enumerate(SCREENS):
            theme = "Adwaita-dark" if index % 2 else "Adwaita"
            call(f"xfconf-query -c xsettings -p /Net/ThemeName -n -t string -s {theme}")
            for title in windows.keys() - places:
                call(f"xdotool windowminimize {windows[title]}")
            for title, place in places.items():
                for action in ("-b remove,maximized_vert,maximized_horz", f"-e 0,{place}"):
                    call(f"wmctrl -i -r {windows[title]} {action}")
                call(f"wmctrl -i -a {windows[title]}")
            time.sleep(4)
            picture = np.array(screen.grab(screen.monitors[0]))[..., :3]
            cv2.imwrite(str(out / f"{index:02}.png"), picture)
    (out / "labels.txt").write_text("".join(f"{i:02}.png\t[]\n" for i in range(len(SCREENS))))


if __name__ == "__main__":
    main()
