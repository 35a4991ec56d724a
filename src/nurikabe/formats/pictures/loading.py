"""A picture's bytes as upright pixels, of a size that is quick to work on."""

from __future__ import annotations

import io
import warnings

from PIL import Image, ImageOps, ImageStat, UnidentifiedImageError

from nurikabe.model import InputError
from nurikabe.words import say

_KINDS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF")
_WORKING_SIDE = 3000


def load(data: bytes, max_pixels: int) -> Image.Image:
    """In RGB. Of an animation, the first frame."""
    limit = f"the limit is {max_pixels // 1_000_000} million pixels"
    try:
        with warnings.catch_warnings(action="ignore"):  # of sizes and damaged EXIF
            image: Image.Image = Image.open(io.BytesIO(data), formats=_KINDS)
            if image.width * image.height > max_pixels:
                raise InputError(f"the picture is {image.width:,} by {image.height:,}; {limit}")
            return _upright(image)
    except Image.DecompressionBombError:
        raise InputError(f"the picture is too large; {limit}") from None
    except InputError:
        raise
    except (OSError, SyntaxError, ValueError, EOFError) as error:
        if isinstance(error, UnidentifiedImageError) and data[4:8] == b"ftyp":
            raise InputError(say("HEIC and AVIF pictures are not read; save it as JPEG")) from None
        raise InputError(
            say("the picture is damaged or cut short, or this is no picture")
        ) from None


def _upright(image: Image.Image) -> Image.Image:
    if (shrinking := max(image.size) * 2 // _WORKING_SIDE) > 1:  # JPEG shrinks as it is decoded
        image.draft("RGB", (image.width // shrinking or 1, image.height // shrinking or 1))
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):  # 16 bits, which `convert` would clip
        image = image.convert("I").point(lambda level: level / 257)
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if image.mode != mode:
        image = image.convert(mode)
    image.thumbnail((_WORKING_SIDE, _WORKING_SIDE), Image.Resampling.BOX, reducing_gap=None)
    return _on_paper(image) if mode == "RGBA" else image


def _on_paper(image: Image.Image) -> Image.Image:
    """White shows through, unless all that is drawn is itself nearly white."""
    alpha = image.getchannel("A")
    drawn = ImageStat.Stat(image.convert("L"), alpha.point(lambda level: 255 * (level > 127)))
    paper = Image.new("RGB", image.size, "black" if drawn.extrema[0][0] > 200 else "white")
    paper.paste(image, mask=alpha)
    return paper
