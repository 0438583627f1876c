"""Small array helpers."""

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float32]


def unit(vectors: Array) -> Array:
    """Scale each vector to length one; a zero vector stays zero."""
    scaled: Array = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)
    return scaled


def top(values: Array) -> float:
    return float(values.max(initial=0.0))


def packed(texts: list[str]) -> NDArray[np.uint8]:
    """Strings as bytes, since numpy would pad each to the longest, at four bytes a letter."""
    return np.frombuffer("\n".join(texts).encode(), dtype=np.uint8)


def unpacked(stored: NDArray[np.uint8]) -> list[str]:
    return stored.tobytes().decode().splitlines()
