"""Where the checks get a browser on a computer that has none."""

import pytest

from tooling import programs

PACKAGES = "chromium-headless-shell iproute2 chromium fonts-liberation"
FROM_APT = ["apt-get update", f"apt-get install --yes --no-install-recommends {PACKAGES}"]


@pytest.mark.parametrize(
    ("user", "system", "expected"),
    [
        (0, "debian", FROM_APT),
        (0, "ubuntu", ["-m playwright install --only-shell --with-deps chromium"]),
        (1000, "debian", ["-m playwright install --only-shell chromium"]),
    ],
)
def test_only_root_on_debian_takes_the_systems_package(monkeypatch, user, system, expected):
    commands = []

    def record(_purpose, *command, **_options):
        commands.append(" ".join(word for word in command if word != programs.PYTHON))

    monkeypatch.setattr(programs, "run", record)
    monkeypatch.setattr("shutil.which", {"apt-get": "/usr/bin/apt-get"}.get)
    monkeypatch.setattr("os.geteuid", lambda: user, raising=False)
    monkeypatch.setattr("platform.freedesktop_os_release", lambda: {"ID": system})
    programs.set_up_chromium()
    assert commands == expected
