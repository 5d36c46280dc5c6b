"""QR codes as they are drawn: read by a decoder that is not the page's, or held to its camera."""

from base64 import b64encode
from io import BytesIO

import zxingcpp
from PIL import Image
from playwright.sync_api import Page

from .unpainted import paint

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
    paint(page)
    return page.locator("[data-qr]").first.screenshot()


def decode(picture: bytes) -> str:
    (code,) = zxingcpp.read_barcodes(Image.open(BytesIO(picture)))
    return str(code.text)


def read_qr(page: Page) -> str:
    """Also checks that `data-qr` tells the truth."""
    text = decode(photograph(page))
    assert text == page.locator("[data-qr]").first.get_attribute("data-qr")
    return text


def hold_up(picture: bytes, to: Page) -> None:
    to.evaluate("(base64) => holdUp(base64)", b64encode(picture).decode())


def type_code(page: Page, code: str) -> None:
    page.locator("[data-reply]").fill(code)
    page.locator("[data-reply]").press("Enter")


def paste_lines(page: Page, lines: list[str]) -> None:
    script = """(field, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", text);
      field.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }"""
    page.locator("[data-reply]").evaluate(script, "\n".join(lines))
