"""The server behind `python scripts/play.py`."""

from threading import Thread

import pytest

from ubongo.cli.serve import CannotServe, listen


@pytest.fixture
def server(site):
    with listen(site, port=0) as running:
        running.origin = f"http://127.0.0.1:{running.server_address[1]}"
        Thread(target=running.serve_forever, args=(0.02,), daemon=True).start()
        yield running
        running.shutdown()


def test_the_game_starts_from_it(player, server):
    player.open(server.origin)
    assert player.wait_for("menu") == "menu"


def test_only_files_named_by_their_content_are_cached(page, server, site):
    wasm = next(site.glob("runtime/*/*.wasm")).relative_to(site).as_posix()
    headers = page.request.head(f"{server.origin}/{wasm}").headers
    assert headers["content-type"] == "application/wasm"
    assert headers["cache-control"].startswith("max-age=")
    for path in ("", "runtime/missing.wasm"):
        assert page.request.head(f"{server.origin}/{path}").headers["cache-control"] == "no-cache"


def test_what_prevents_serving_is_named(server, site, tmp_path):
    port = server.server_address[1]
    with pytest.raises(CannotServe, match=f"Port {port} is in use"):
        listen(site, port=port)
    with pytest.raises(CannotServe, match="not 70000"):
        listen(site, port=70_000)
    with pytest.raises(CannotServe, match="no built site"):
        listen(tmp_path, port=0)
