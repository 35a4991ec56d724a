"""Debian's fonts, in two sets that share no family: one to train on, and one to measure with."""

import subprocess
from pathlib import Path

from PIL import ImageFont

FOLDER = Path("build/fonts")
TRAINING = """
    adf-gillius adf-universalis agave anonymous-pro b612 bebas-neue breip cabin cantarell cmu
    comfortaa comic-neue courier-prime crosextra-carlito dejavu-core dejavu-extra dkg-handwriting
    dosis dotgothic16 ebgaramond firacode freefont-ttf humor-sans inconsolata inter ipafont-gothic
    ipafont-mincho jura klee league-spartan liberation2 linuxlibertine motoya-l-maruberi ocr-b
    oldstandard open-sans play quicksand roboto-slab roboto-unhinted routed-gothic rufscript
    sil-andika tuffy urw-base35 vlgothic vollkorn yanone-kaffeesatz yusei-magic
""".split()  # noqa: SIM905
UNSEEN = """
    adf-baskervald cardo clear-sans crosextra-caladea go jetbrains-mono karla lato manrope
    mononoki morisawa-bizud-gothic oxygen paratype quattrocento sawarabi-gothic sil-charis
    sil-gentiumplus sora
""".split()  # noqa: SIM905
_NO_PLAIN_DIGITS = ("D050000L", "StandardSymbols", "Initials", "Math", "_I.", "_K.", "Keyboard")


def families(packages: list[str]) -> list[list[Path]]:
    """Each package's font files. They are unpacked under `FOLDER`, and not installed."""
    return [[path for path in _files(_unpacked(name)) if _has_digits(path)] for name in packages]


def _unpacked(name: str) -> Path:
    folder = FOLDER / name
    if not folder.exists():
        FOLDER.mkdir(parents=True, exist_ok=True)
        subprocess.run(["apt-get", "download", "-qq", f"fonts-{name}"], cwd=FOLDER, check=True)
        for package in FOLDER.glob("*.deb"):
            subprocess.run(["dpkg", "--extract", package, folder], check=True)
            package.unlink()
    return folder


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*.[ot]tf") if not path.is_symlink())


def _has_digits(path: Path) -> bool:
    font = ImageFont.truetype(path, 24)
    shapes = {bytes(font.getmask(sign)) for sign in "0123456789?"}
    return len(shapes) == 11 and not any(word in path.name for word in _NO_PLAIN_DIGITS)
