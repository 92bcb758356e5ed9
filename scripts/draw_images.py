"""Draws each image of the bundled cases from the reading that the case gives for it.

python scripts/draw_images.py [FOLDER]
"""

import io
import re
import sys
from pathlib import Path

import numpy as np
from matplotlib import font_manager
from matplotlib.figure import Figure
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from bedside.formats.case_images import image_fields
from bedside.formats.loading import LIBRARY
from bedside.formats.readers.native import open_native

SECONDS, MM_A_SECOND, PIXELS_A_MM = 10, 25, 7
ROWS = (("I", "aVR", "V1", "V4"), ("II", "aVL", "V2", "V5"), ("III", "aVF", "V3", "V6"), ("II",))
ROW_MM = 34
HEIGHTS = {
    "I": (0.8, 0.5, 8, 1, 2.2),
    "II": (1.4, 0.6, 11, 1.5, 2.8),
    "III": (0.6, 0.3, 4, 1.2, 0.8),
    "aVR": (-1.1, -0.5, -9, -1.2, -2.4),
    "aVL": (0.3, 0.4, 3.5, 1.2, 0.8),
    "aVF": (1.0, 0.4, 7.5, 1.2, 1.8),
    "V1": (0.5, 0, 2, 9, 0.5),
    "V2": (0.6, 0, 4.5, 12, 3.8),
    "V3": (0.6, 0, 8, 8, 4),
    "V4": (0.7, 0.3, 13, 4, 3.8),
    "V5": (0.7, 0.7, 13, 2, 3.2),
    "V6": (0.7, 0.7, 10, 1, 2.4),
}
"""A normal adult's P, Q, R, S and T waves, in mm."""
INFERIOR = ("II", "III", "aVF")
PEAKED_T = {"V2": 13, "V3": 14, "V4": 13, "V5": 10}


def stated(pattern: str, reading: str, usual: float | None = None) -> float:
    """Returns the number that a pattern finds in a reading, or else the `usual` one."""
    found = re.search(pattern, reading)
    if not found and usual is None:
        raise ValueError(f"the reading has nothing like {pattern}: {reading}")
    return float(found[1]) if found else usual


def st_shifts(reading: str) -> dict[str, float]:
    """Returns the mm of ST elevation in each lead that the reading names. Depression is negative."""
    shifts = {}
    for kind, clause in re.findall(r"ST (elevation|depression)((?:(?!ST )[^.])*)", reading):
        sign = 1 if kind == "elevation" else -1
        for mm, lead in re.findall(r"(?:(\d) mm in )?\b(aV[RLF]|V\d|I{1,3})\b", clause):
            shifts[lead] = sign * float(mm or 2)
    return shifts


def beats(reading: str) -> tuple[np.ndarray, np.ndarray]:
    """Returns the seconds at which each P wave and each QRS complex begins."""
    apart = 60 / stated(r" at (\d+)", reading)
    if "fibrillation" in reading:
        gaps = np.random.default_rng(4).uniform(0.55, 1.5, 20)
        return np.array([]), np.cumsum(gaps * apart / gaps[: round(SECONDS / apart)].mean()) - 0.6
    complexes = np.arange(0.45 - apart, SECONDS + apart, apart)
    if "Complete AV block" in reading:
        return np.arange(0.05, SECONDS, 60 / stated(r"atrial rate of (\d+)", reading)), complexes
    return complexes - stated(r"PR (\d+)", reading, 160) / 1000, complexes


def trace(lead: str, reading: str, time: np.ndarray) -> np.ndarray:
    """Returns a lead's height in mm at each moment."""

    def wave(middle: float, width: float) -> np.ndarray:
        return np.exp(-(((time - middle) / width) ** 2))

    p, q, r, s, t = HEIGHTS[lead]
    p_waves, complexes = beats(reading)
    qrs = stated(r"QRS (\d+)", reading, 88) / 1000
    qt = 0.41 * np.sqrt(min(1.2, np.diff(complexes).mean()))
    shift, t_width, q_width = st_shifts(reading).get(lead, 0), 0.058, 0.09
    if "tall, narrow, peaked T" in reading:
        t, t_width = PEAKED_T.get(lead, 1.4 * t), 0.032
    if "Old inferior Q" in reading and lead in INFERIOR:
        q, r, s, q_width = 4, 0.6 * r, 0, 0.17
    if shift:
        s, t = (0, 1.5) if shift > 0 and lead in INFERIOR else (s, t if shift > 0 else -0.5)
    height = np.random.default_rng(len(lead)).normal(0, 0.03, time.size)
    for start in p_waves:
        height += p * wave(start + 0.048, 0.026)
    if "fibrillation" in reading:
        ripple = np.sin(2 * np.pi * 6.3 * time + 2 * np.sin(4.1 * time)) + 0.6 * np.sin(2 * np.pi * 8.9 * time)
        height += (0.45 if lead in ("V1", *INFERIOR) else 0.2) * ripple
    for start in complexes:
        height += r * wave(start + 0.5 * qrs, 0.13 * qrs) - q * wave(start + 0.2 * qrs, q_width * qrs)
        height += t * wave(start + qt - 1.6 * t_width, t_width) - s * wave(start + 0.74 * qrs, 0.12 * qrs)
        rises, falls = np.tanh((time - start - 0.7 * qrs) / 0.012), np.tanh((time - start - qt + 0.05) / 0.035)
        height += shift * (rises - falls) / 2
    return height


def ecg(reading: str) -> Image.Image:
    """Returns twelve leads and a rhythm strip on standard paper."""
    width, height = SECONDS * MM_A_SECOND + 15, len(ROWS) * ROW_MM + 9
    figure = Figure((width / 25.4, height / 25.4), facecolor="#fff8f6")
    axes = figure.add_axes((0, 0, 1, 1), xlim=(-10, width - 10), ylim=(-height, 0))
    axes.set_axis_off()
    for step, colour, weight in (1, "#f8d9d6", 0.4), (5, "#ec9f9a", 0.7):
        axes.vlines(np.arange(-10, width, step), -height, 0, colour, lw=weight, snap=True)
        axes.hlines(-np.arange(0, height, step), -10, width, colour, lw=weight, snap=True)
    for row, leads in enumerate(ROWS):
        baseline, length = -5 * round((22 + row * ROW_MM) / 5), SECONDS / len(leads)
        axes.plot([-9, -7, -7, -2, -2, 0], baseline + np.array([0, 0, 10, 10, 0, 0]), "k", lw=0.9)
        for column, lead in enumerate(leads):
            time = np.arange(column * length, (column + 1) * length - 0.02, 0.002)
            axes.plot(time * MM_A_SECOND, baseline + trace(lead, reading, time), "k", lw=0.9)
            axes.text(column * length * MM_A_SECOND + 1, baseline + 15, lead, size=11, weight="bold")
    axes.text(0, 3 - height, "25 mm/s    10 mm/mV", size=10)
    figure.savefig(drawn := io.BytesIO(), format="png", dpi=25.4 * PIXELS_A_MM)
    return Image.open(drawn).convert("RGB").quantize(24, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)


def photographed_slip(reading: str) -> Image.Image:
    """Returns a stained paper with the reading's quoted words. What it calls a smear is never written at all."""
    font = ImageFont.truetype(font_manager.findfont("DejaVu Sans Mono"), 34)
    paper, smears = Image.new("RGB", (860, 620), "#f4f1e8"), Image.new("L", (860, 620))
    pen, thumb = ImageDraw.Draw(paper), ImageDraw.Draw(smears)
    quoted = re.search(r'"(.*)"', reading)[1].replace(", then what may be a letter or an asterisk", " [smear]")
    for row, line in enumerate(re.split(r"\.(?: |$)", quoted)):
        left, top = 60, 50 + 78 * row
        for words in re.split(r"(\[smear\])", line):
            if words == "[smear]":
                thumb.ellipse((left + 2, top + 4, left + 36, top + 38), fill=190)
            else:
                pen.text((left, top), words, "#22262e", font)
            left += 38 if words == "[smear]" else font.getlength(words)
    stain = Image.new("L", paper.size)
    ImageDraw.Draw(stain).ellipse((210, 400, 560, 640), fill=110, outline=170, width=9)
    paper.paste("#a9793c", mask=stain.filter(ImageFilter.GaussianBlur(5)))
    paper.paste("#4a4034", mask=smears.filter(ImageFilter.GaussianBlur(9)))
    table = Image.new("RGB", (1000, 680), "#5b4636")
    table.paste(paper, (70, 60))
    tilted = table.rotate(-2.5, Image.Resampling.BICUBIC, fillcolor="#5b4636").crop((0, 0, 1000, 655))
    return tilted.filter(ImageFilter.GaussianBlur(1.6))


def main() -> None:
    """Writes every image, into the library unless a folder is given."""
    folder = Path(sys.argv[1]) if sys.argv[1:] else LIBRARY
    for file in sorted(LIBRARY.glob("*.yaml")):
        for path, part, _ in image_fields(open_native(file).data):
            target = folder / part["image"]
            target.parent.mkdir(parents=True, exist_ok=True)
            (ecg if path[-1] == "ecg" else photographed_slip)(part["text"]).save(target, optimize=True)
            print(target)


if __name__ == "__main__":
    main()
