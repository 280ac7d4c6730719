"""Frames as an animated GIF."""

import io
from collections.abc import Sequence

from PIL import Image

WHOLE_MILLISECONDS = 8_000
BRIEFEST, LONGEST, LAST = 120, 900, 2_500  # Milliseconds a frame.


def frame_of(rgba: bytes, width: int, height: int) -> Image.Image:
    """In 256 colours. Dithering would make the regions shimmer."""
    image = Image.frombytes("RGBA", (width, height), rgba).convert("RGB")
    return image.quantize(method=Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)


def gif_of(frames: Sequence[Image.Image]) -> bytes:
    """It loops, and rests on the last frame."""
    each = min(max(WHOLE_MILLISECONDS // len(frames), BRIEFEST), LONGEST)
    durations, file = [each] * (len(frames) - 1) + [LAST], io.BytesIO()
    frames[0].save(file, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0)
    return file.getvalue()
