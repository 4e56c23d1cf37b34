"""ROS image messages to and from arrays. Live and recorded messages have the same fields, so no rclpy is needed."""

from typing import Any

import cv2
import numpy as np
from rosbags.image.image import ImageError, convert_color, to_cvtype

from .calibration import Calibration, matrices_of
from .camera import check_size
from .decoding import decode, decode_rgb
from .errors import InputError
from .labels import Scheme

# Drivers that know only the layout send these; OpenCV's channel order is the custom.
UNNAMED_LAYOUTS = {"8UC1": "mono8", "8UC3": "bgr8", "8UC4": "bgra8"}
JPEG_MAGIC = b"\xff\xd8"
PLANAR_420 = ("nv12", "nv21")


def message_to_rgb(message: Any) -> np.ndarray:
    """uint8 H×W×3 from an Image or a CompressedImage. It may share the message's memory."""
    try:
        return _decompress(message) if hasattr(message, "format") else _convert(message)
    except (ImageError, cv2.error) as error:
        kind = message.format if hasattr(message, "format") else f"{message.width}x{message.height} {message.encoding}"
        raise InputError(f"cannot read a {kind!r} image as colour: {getattr(error, 'err', error)}") from error


def _convert(message: Any) -> np.ndarray:
    check_size((message.width, message.height))
    encoding = UNNAMED_LAYOUTS.get(message.encoding, message.encoding)
    if encoding == "nv24":
        return _nv24(message)
    pixels = image_view(message)
    if pixels.dtype.kind != "u" or encoding[:1].isdigit():
        raise InputError(f"encoding {encoding!r} holds depth or other data, not a camera picture")
    return _to_rgb8(pixels, encoding)


def image_view(message: Any) -> np.ndarray:
    """An Image's pixels as they are encoded, without row padding and in this machine's byte order."""
    _, _, type_name, channels = to_cvtype(message.encoding)
    dtype = np.dtype(type_name).newbyteorder(">" if message.is_bigendian else "<")
    rows = message.height
    # Drivers disagree on whether `height` counts the chroma rows.
    if message.encoding in PLANAR_420 and len(message.data) != rows * message.step:
        rows += rows // 2
    pixels = _rows(message, rows, message.width * channels * dtype.itemsize).view(dtype)
    pixels = np.require(pixels, type_name, ["ALIGNED"])  # OpenCV misreads 16-bit rows an odd step apart
    return pixels.reshape(rows, message.width, channels) if channels > 1 else pixels


def message_to_labels(message: Any, scheme: Scheme, origin: str) -> np.ndarray:
    """From ids in one channel or in red, or from the scheme's colours."""
    try:
        if not hasattr(message, "format"):
            pixels = image_view(message)
            pixels = message_to_rgb(message) if pixels.ndim == 3 else pixels
        elif bytes(message.data[:2]) == JPEG_MAGIC:
            raise InputError("JPEG compression changes label values; record labels raw or as PNG")
        else:
            pixels = _decompress(message)
    except (InputError, ImageError, cv2.error) as error:
        raise InputError(f"{origin}: {error}") from error
    return scheme.decode(pixels, origin)


def mask_view(message: Any) -> np.ndarray:
    if message.encoding not in ("mono8", "8UC1"):
        raise InputError(f"a mask must be mono8, not {message.encoding!r}")
    check_size((message.width, message.height))
    return image_view(message)


def _rows(message: Any, rows: int, row_bytes: int) -> np.ndarray:
    data = np.frombuffer(message.data, np.uint8)
    if message.step < row_bytes or len(data) < rows * message.step:
        raise InputError(
            f"a {message.width}x{message.height} {message.encoding} image needs {rows} rows of {row_bytes} bytes, "
            f"but has step {message.step} and {len(data)} bytes"
        )
    return data[: rows * message.step].reshape(rows, message.step)[:, :row_bytes]


def _nv24(message: Any) -> np.ndarray:
    """A plane of luma, then one of interleaved chroma with twice the step."""
    height, width = message.height, message.width
    planes = _rows(message, 3 * height, message.step)
    luma, chroma = _rows(message, height, width), planes[height:].reshape(height, -1, 2)[:, :width]
    # OpenCV has video-range YUV only for 4:2:2 and 4:2:0, so each pixel is sent as a pair of itself.
    pairs = np.dstack([luma, chroma[..., 0], luma, chroma[..., 1]]).reshape(height, 2 * width, 2)
    return np.ascontiguousarray(cv2.cvtColor(pairs, cv2.COLOR_YUV2RGB_YUY2)[:, ::2])


def _to_rgb8(pixels: np.ndarray, encoding: str) -> np.ndarray:
    if pixels.dtype == np.uint16:
        return cv2.convertScaleAbs(convert_color(pixels, encoding, "rgb16"), alpha=255 / 65535)
    return convert_color(pixels, encoding, "rgb8")


def _decompress(message: Any) -> np.ndarray:
    original, _, codec = message.format.partition(";")
    if "compressedDepth" in codec or original.startswith(("16UC", "32FC")):
        raise InputError(f"format {message.format!r} holds depth, not a camera picture")
    data = np.frombuffer(message.data, np.uint8)
    try:
        if original.startswith("bayer") and (pixels := decode(data, cv2.IMREAD_UNCHANGED)).ndim == 2:
            return _to_rgb8(pixels, original)
        # The calibration describes the sensor's rows and columns, so an EXIF rotation must not be applied.
        pixels = decode_rgb(data, upright=False)
    except InputError as error:
        raise InputError(f"cannot decode {len(data)} bytes of {message.format!r}: {error}") from error
    return _to_rgb8(pixels, "bgr8") if " compressed rgb" in codec else pixels  # OpenCV took its red for blue


def fill_image(message: Any, pixels: np.ndarray, header: Any) -> Any:
    """Fills a new rclpy Image with a uint8 mask (mono8) or picture (rgb8)."""
    message.header = header
    message.height, message.width = pixels.shape[:2]
    message.encoding = "mono8" if pixels.ndim == 2 else "rgb8"
    message.step = pixels[0].nbytes
    message.data.frombytes(np.ascontiguousarray(pixels).data.cast("B"))  # assigning would copy every byte again
    return message


def fill_camera_info(message: Any, calibration: Calibration, header: Any) -> Any:
    message.header = header
    message.width, message.height = calibration.size
    message.distortion_model = calibration.model
    for name, matrix in matrices_of(calibration).items():
        setattr(message, name, matrix.ravel().tolist())
    return message


def calibration_in(info: Any, rectified: bool = False) -> Calibration:
    """Of the pictures as the camera sends them: after its region of interest and binning."""
    matrices = {name: getattr(info, name if hasattr(info, name) else name.upper()) for name in "dkrp"}  # ROS 1 shouts
    calibration = Calibration.from_matrices((info.width, info.height), info.distortion_model, matrices, rectified)
    if (roi := info.roi).width and roi.height:
        calibration = calibration.cropped(roi.x_offset, roi.y_offset, (roi.width, roi.height))
    width, height = calibration.size
    return calibration.stretched((max(width // (info.binning_x or 1), 1), max(height // (info.binning_y or 1), 1)))


def nanoseconds(stamp: Any) -> int:
    return stamp.sec * 10**9 + stamp.nanosec
