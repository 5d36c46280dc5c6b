"""Reads QR codes off the screen with an independent decoder, and gives codes to a page."""

from base64 import b64encode
from io import BytesIO

import zxingcpp
from PIL import Image
from playwright.sync_api import Page

from .unpainted import painted

# A camera that films a canvas, on which `holdUp` draws a picture askew.
FAKE_CAMERA = """{
  const canvas = Object.assign(document.createElement("canvas"), { width: 640, height: 480 });
  let held;
  const draw = () => {
    const context = canvas.getContext("2d");
    context.fillStyle = "grey";
    context.fillRect(0, 0, 640, 480);
    context.setTransform(0.99, 0.12, -0.12, 0.99, 150, 20);
    if (held) context.drawImage(held, 0, 0, 390, 390);
    context.resetTransform();
  };
  window.holdUp = async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (mark) => mark.charCodeAt(0));
    held = await createImageBitmap(new Blob([bytes]));
  };
  if (navigator.mediaDevices) navigator.mediaDevices.getUserMedia = async () => {
    const stream = canvas.captureStream();
    const filming = setInterval(() => (stream.active ? draw() : clearInterval(filming)), 100);
    return (window.camera = stream);
  };
}"""


def photograph(page: Page) -> bytes:
    """Return a PNG of the first QR code on the page."""
    with painted(page):
        return page.locator("[data-qr]").first.screenshot()


def decode(picture: bytes) -> str:
    """Return the text of the one QR code in a picture."""
    (code,) = zxingcpp.read_barcodes(Image.open(BytesIO(picture)))
    return str(code.text)


def read_qr(page: Page) -> str:
    """Return the text of the page's QR code, after checking that `data-qr` says the same."""
    text = decode(photograph(page))
    assert text == page.locator("[data-qr]").first.get_attribute("data-qr")
    return text


def hold_up(picture: bytes, to: Page) -> None:
    """Show a picture to a page's fake camera."""
    to.evaluate("(base64) => holdUp(base64)", b64encode(picture).decode())


def type_code(page: Page, code: str) -> None:
    """Type a code into the page's code field, and press Enter."""
    page.locator("[data-reply]").fill(code)
    page.locator("[data-reply]").press("Enter")
