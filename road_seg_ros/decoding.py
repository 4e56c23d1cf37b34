"""Compressed pictures, from files and messages alike. An absurd size is refused before memory is spent on it."""

import io
import re

import cv2
import numpy as np
import simplejpeg
from PIL import ExifTags, Image

from .camera import check_size
from .errors import InputError

# libjpeg fills in what is missing with grey, and only warns. Its other warnings are cameras' harmless quirks.
LOST_DATA = re.compile("premature end of data|bad Huffman|bad arithmetic|instead of RST")
END_OF_JPEG = b"\xff\xd9"  # some cameras leave it out; with it, a file that ends early has lost data
UNREADABLE = "it is damaged, or not a picture"


def decode(data: np.ndarray, flags: int) -> np.ndarray:
    """In OpenCV's channel order."""
    _header(data)
    return _with_opencv(data, flags)


def decode_rgb(data: np.ndarray, upright: bool) -> np.ndarray:
    """`upright` applies an EXIF rotation."""
    header = _header(data)
    if header.format in ("JPEG", "MPO") and header.mode != "CMYK":
        try:
            rgb = simplejpeg.decode_jpeg(data.tobytes() + END_OF_JPEG, strict=True)
        except ValueError as error:
            if LOST_DATA.search(str(error)):
                raise InputError(f"part of it is lost ({error})") from error
        else:
            if not upright or header.getexif().get(ExifTags.Base.Orientation, 1) == 1:
                return rgb
    flags = cv2.IMREAD_COLOR | (0 if upright else cv2.IMREAD_IGNORE_ORIENTATION)
    return cv2.cvtColor(_with_opencv(data, flags), cv2.COLOR_BGR2RGB)


def _header(data: np.ndarray) -> Image.Image:
    try:
        header = Image.open(io.BytesIO(data.data), formats=("JPEG", "PNG", "BMP", "PPM", "TIFF", "WEBP", "JPEG2000"))
    except Image.DecompressionBombError as error:
        raise InputError(f"it is over the limit of {2 * (Image.MAX_IMAGE_PIXELS or 0):,} pixels") from error
    except (OSError, ValueError) as error:
        raise InputError(UNREADABLE) from error
    check_size(header.size)
    return header


def _with_opencv(data: np.ndarray, flags: int) -> np.ndarray:
    try:
        pixels = cv2.imdecode(data, flags)
    except cv2.error as error:
        raise InputError(UNREADABLE) from error
    if pixels is None:
        raise InputError(UNREADABLE)
    return pixels
