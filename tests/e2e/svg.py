"""Writes the SVG files of the tests."""

import base64
import io

from PIL import Image


def page(inner: str, attributes: str = 'viewBox="0 0 100 100"') -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" {attributes}>{inner}</svg>'


def embedded(image: Image.Image, kind: str, attributes: str = 'width="100" height="100"', label: str = "") -> str:
    data = io.BytesIO()
    image.save(data, kind)
    return f'<image {attributes} href="data:{label or "image/" + kind.lower()};base64,{base64.b64encode(data.getvalue()).decode()}"/>'


def endless() -> str:
    """A small file that takes minutes to draw, in little memory."""
    noise = '<filter id="f"><feTurbulence baseFrequency="0.3" numOctaves="8"/></filter>'
    return page(noise + '<rect width="100" height="100" filter="url(#f)"/>' * 3000)
