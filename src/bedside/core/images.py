"""The images of a case, and the marks by which its texts refer to them."""

import base64
import hashlib
import io
import re
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from bedside.core.errors import InputError
from bedside.core.files import read_bytes

MAX_BYTES = 20_000_000
MAX_PIXELS = 40_000_000
LONGEST_SIDE = 2000
MAX_STORED_BYTES = 3_500_000
"""Within these two, every vendor takes an image, however many a conversation holds."""
MOST_IN_A_CASE = 20
SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif")
CHARACTERS_AN_IMAGE = 8000
"""The length of a text that is billed at about as many tokens as a large image."""
ATTACHED = "[image attached]"
_IN_LETTERS = str.maketrans("0123456789", "ghijklmnop")
"""An id has no digits, or code that looks for a text's numbers would find them."""
_MARK = re.compile(r"⟦image (?P<id>[a-p]{16})(?:: (?P<reading>[^⟧]*))?⟧")


class Image(BaseModel):
    """A picture as the clinician gets it. It has no name, and `id` is a hash of the file that it came from."""

    model_config = ConfigDict(frozen=True)

    id: str
    media_type: Literal["image/png", "image/jpeg"]
    data: str = Field(pattern=r"^[A-Za-z0-9+/=]*$", repr=False)
    """In base64."""

    @property
    def url(self) -> str:
        """The image as a data URL."""
        return f"data:{self.media_type};base64,{self.data}"

    def mark(self, reading: str | None) -> str:
        """Returns what stands for it in a case's text. With no `reading`, the case cannot be played without it."""
        return f"⟦image {self.id}⟧" if reading is None else f"⟦image {self.id}: {reading.replace('⟧', ']')}⟧"


def read_image(path: Path) -> Image:
    """Returns the image in a file, upright and of a size to send. Raises `InputError` if it is not one, or is too big.

    Only its pixels are kept, as a file's metadata may hold its name or a caption.
    """
    import PIL.Image
    import PIL.ImageOps

    content = read_bytes(path, MAX_BYTES)
    try:
        with warnings.catch_warnings(action="ignore"):  # of a size that is refused below
            opened = PIL.Image.open(io.BytesIO(content), formats=["PNG", "JPEG", "WEBP", "GIF"])
        if opened.width * opened.height > MAX_PIXELS:
            raise PIL.Image.DecompressionBombError
        upright = PIL.ImageOps.exif_transpose(opened)
        if upright.mode.startswith("I"):  # a radiograph of 16 bits, which a plain conversion would turn white
            scale = 255 / max(1, upright.convert("I").getextrema()[1])  # type: ignore[operator]
            upright = upright.convert("I").point(lambda value: value * scale).convert("L")
        # A drawing with no background is meant for white paper.
        picture = PIL.Image.new("RGB", upright.size, "white")
        picture.paste(layer := upright.convert("RGBA"), mask=layer)
    except PIL.Image.DecompressionBombError:
        raise InputError(f"{path}: has more than the limit of {MAX_PIXELS:,} pixels") from None
    except (OSError, ValueError, SyntaxError):
        raise InputError(f"{path}: is not a whole PNG, JPEG, WebP or GIF image") from None
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE), PIL.Image.Resampling.LANCZOS)
    is_photograph = opened.format != "PNG"
    if not is_photograph:
        picture.save(encoded := io.BytesIO(), "PNG", compress_level=3)
        is_photograph = encoded.tell() > MAX_STORED_BYTES
    if is_photograph:
        picture.save(encoded := io.BytesIO(), "JPEG", quality=90)
    return Image(
        id=hashlib.sha256(content).hexdigest()[:16].translate(_IN_LETTERS),
        media_type="image/jpeg" if is_photograph else "image/png",
        data=base64.b64encode(encoded.getvalue()).decode(),
    )


def marks_in(text: str) -> dict[str, str | None]:
    """Returns the reading of each image that a text refers to, by the image's id."""
    return {found["id"]: found["reading"] for found in _MARK.finditer(text)} if "⟦" in text else {}


def without_marks(text: str, shown_as: Callable[[str, str | None], str] = lambda _, reading: reading or "") -> str:
    """Returns a text with each image's reading in place of its mark, or else what `shown_as` makes of the two."""
    return _MARK.sub(lambda found: shown_as(found["id"], found["reading"]), text).strip() if "⟦" in text else text


def only_marks(text: str) -> str:
    """Returns the marks of images in a text, without its other words."""
    return " ".join(found[0] for found in _MARK.finditer(text))
