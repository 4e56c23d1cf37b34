"""Defaults that the API, the commands, the nodes and the launch files share. It imports nothing."""

DEFAULT_MODEL = "bisenet-r18"
ENGINE_CHOICES = ("auto", "tensorrt", "torch", "openvino")
BUILTIN = "builtin"
BUILTIN_SIZE = (1024, 512)

MODEL_HELP = "A shipped model's name, or the path of a bundle."
ENGINE_HELP = f"One of {', '.join(ENGINE_CHOICES)}. auto takes the fastest that works; a named engine never falls back."
SIZE_HELP = (
    "What the network sees, as WxH in multiples of 32. Left out, the model's pixel budget is fitted to the camera."
)
SOURCE_HELP = "An image, a folder of images, a video, or 'builtin' for the synthetic drive."
SEED_HELP = "Chooses the street of the built-in drive."
TRANSPORT_HELP = "raw, compressed, or auto to take whichever is published, raw first."
CAMERA_SIZE_HELP = "The camera's WxH, if known. The engine for it is then built at start-up and not on the first frame."
