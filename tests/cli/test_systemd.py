"""The unit and its helper. No systemd is run: the helper meets two scripts of the same names."""

import os
import subprocess
from pathlib import Path

DEPLOY = Path(__file__).parents[2] / "deploy"
UNIT = (DEPLOY / "tinstar.service").read_text()
SERVICE = [line for line in UNIT.split("[Service]")[1].split("[Install]")[0].splitlines() if line[:1].isalpha()]
# These say how the bot starts and stops, which a verb that is run by hand does not share.
ONLY_FOR_THE_BOT = ("ExecStart", "Restart", "KillMode", "TimeoutStopSec", "OOMPolicy")


def test_the_home_is_within_reach_and_a_killed_worker_leaves_the_bot_running():
    settings = dict(line.split("=", 1) for line in SERVICE)
    assert settings["Environment"] == f"HOME=/var/lib/{settings['StateDirectory']}"
    assert settings["OOMPolicy"] == "continue"


def test_a_verb_runs_with_all_of_the_units_settings_and_then_the_hosts_own(tmp_path):
    drop_in = 'Environment="SHARD_IDS=0, 1"'
    (tmp_path / "unit").write_text(f"{UNIT}\n[Service]\n{drop_in}\n")
    for name, body in (("systemctl", f"cat '{tmp_path}/unit'"), ("systemd-run", "printf '%s\\n' \"$@\"")):
        (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
        (tmp_path / name).chmod(0o700)
    environment = {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
    printed = subprocess.check_output([DEPLOY / "tinstarctl", "backup", "my copy.db"], env=environment, text=True)

    arguments = printed.splitlines()
    properties = [one.removeprefix("--property=") for one in arguments if one.startswith("--property=")]
    assert properties == [*(line for line in SERVICE if not line.startswith(ONLY_FOR_THE_BOT)), drop_in]
    assert arguments[-3:] == ["/opt/tinstar/bin/tinstar", "backup", "my copy.db"]
