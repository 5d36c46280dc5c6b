"""The server's end of a WebSocket (RFC 6455), for text messages only."""

from base64 import b64encode
from hashlib import sha1
from http.server import BaseHTTPRequestHandler
from socket import IPPROTO_TCP, TCP_NODELAY

HANDSHAKE_SUFFIX = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"
LAST_FRAME, TEXT, CLOSE = 0x80, 0x01, 0x08
# These values of the length byte mean that the length follows, in two or in eight bytes.
TWO_BYTES, EIGHT_BYTES = 126, 127


class WebSocket:
    def __init__(self, request: BaseHTTPRequestHandler) -> None:
        """Accept a request to upgrade. Its handler must not return while the socket is in use."""
        self._request = request
        key = request.headers["Sec-WebSocket-Key"] + HANDSHAKE_SUFFIX
        request.connection.setsockopt(IPPROTO_TCP, TCP_NODELAY, True)
        request.protocol_version = "HTTP/1.1"
        request.send_response(101)
        request.send_header("Upgrade", "websocket")
        request.send_header("Connection", "Upgrade")
        request.send_header("Sec-WebSocket-Accept", b64encode(sha1(key.encode()).digest()).decode())
        request.end_headers()

    def send(self, message: bytes) -> None:
        size = len(message)
        if size < TWO_BYTES:
            length = bytes([size])
        elif size < 1 << 16:
            length = bytes([TWO_BYTES]) + size.to_bytes(2)
        else:
            length = bytes([EIGHT_BYTES]) + size.to_bytes(8)
        self._request.wfile.write(bytes([LAST_FRAME | TEXT]) + length + message)

    def receive(self) -> bytes:
        """Return the next message, or raise ConnectionError once the browser has closed its end."""
        message, flags = b"", 0
        while not flags & LAST_FRAME:
            flags, size = self._read(2)
            if flags & 0x0F == CLOSE:
                raise ConnectionError("The browser has closed the socket.")
            size &= 0x7F
            if size >= TWO_BYTES:
                size = int.from_bytes(self._read(2 if size == TWO_BYTES else 8))
            mask = (self._read(4) * (size // 4 + 1))[:size]
            message += (int.from_bytes(self._read(size)) ^ int.from_bytes(mask)).to_bytes(size)
        return message

    def _read(self, size: int) -> bytes:
        data = self._request.rfile.read(size)
        if len(data) < size:
            raise ConnectionError("The browser has gone.")
        return data
