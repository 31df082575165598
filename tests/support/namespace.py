"""Running one test in a network namespace of its own, where WebRTC can reach nothing else."""

import os
import shutil
import socket
import subprocess
import sys
from functools import cache

import pytest

from parlour.site.chromium import SETTING, install_debian_package

INSIDE = "PARLOUR_TEST_NAMESPACE"

# Chromium offers no address on loopback, and hides the others behind mDNS, which needs a route.
NETWORK = """
ip link set lo up
ip link add near type veth peer name far
ip address add 10.77.0.1/24 dev near
ip link set far up
ip link set near up
ip route add default dev near
"""


def inside_namespace():
    return INSIDE in os.environ and {name for _, name in socket.if_nameindex()} >= {"near", "far"}


def in_namespace(test):
    """Run this test again in a fresh pytest, with its server and browsers all in the namespace.

    Put it nearest the function. Outside, the test asks for none of its fixtures.
    """
    if inside_namespace():
        return test

    def outside(request):
        if reason := _obstacle():
            pytest.skip(f"no network namespace can be made here: {reason}")
        pytest_run = [sys.executable, "-m", "pytest", "-q", "--slow", "-p", "no:cacheprovider"]
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("PYTEST_")}
        chromium = request.getfixturevalue("browser_type_launch_args")["executable_path"]
        done = _enter(
            [*pytest_run, request.node.nodeid],
            cwd=request.config.rootpath,
            env=inherited | {INSIDE: "1", SETTING: chromium, "PATH": _path()},
        )
        if done.returncode or "1 passed" not in done.stdout:
            pytest.fail(done.stdout + done.stderr, pytrace=False)

    outside.__name__, outside.__doc__ = test.__name__, test.__doc__
    return outside


def _path():
    return os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin", "/sbin"])


def _enter(command, **options):
    unshare = ["unshare", "--net", *(["--map-root-user"] if os.geteuid() else [])]
    script = ["sh", "-ec", NETWORK + 'exec "$@"', "sh"]
    return subprocess.run(
        [*unshare, *script, *command], capture_output=True, encoding="utf-8", **options
    )


@cache
def _obstacle():
    if not shutil.which("unshare"):
        return "there is no unshare"
    if not shutil.which("ip", path=_path()):
        install_debian_package("iproute2")
    trial = _enter(["true"], env=os.environ | {"PATH": _path()})
    return (trial.stderr.strip() or "unshare failed") if trial.returncode else None
