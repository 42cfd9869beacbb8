"""Nothing is sent anywhere. Each command is traced, with all its processes, where only loopback exists."""

import os
import re
import subprocess
from ipaddress import ip_address

import pytest

from tests.helpers import AMALGAM, ROOT, TREEBANK

ISOLATED = ["unshare", "--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "isolated"]
TRACED = ["strace", "--follow-forks", "--seccomp-bpf", "-qq", "--trace=connect,bind,sendto,sendmsg,sendmmsg"]
DNS_PORT = 53


def addresses(trace):
    found = re.findall(r'sin6?_port=htons\((\d+)\)[^"}]*"([^"]+)"', trace)
    return {(ip_address(host.removeprefix("::ffff:")), int(port)) for port, host in found}


def foreign(trace):
    """A name server on loopback counts too, since it would pass the question on."""
    return {str(host) for host, port in addresses(trace) if not host.is_loopback or port == DNS_PORT}


@pytest.fixture
def traced(tmp_path):
    if subprocess.run(["env", *ISOLATED, *TRACED, "true"], capture_output=True).returncode:
        pytest.skip("needs strace, ip, and the right to make a network namespace")

    def traced(*arguments):
        # The product must do without the settings that the tests make for themselves.
        environment = {name: os.environ[name] for name in ("PATH", "LANG") if name in os.environ}
        (home := tmp_path / "home").mkdir()
        command = [*ISOLATED, *TRACED, "--output", tmp_path / "trace", AMALGAM, *arguments]
        subprocess.run(command, env=environment | {"HOME": str(home)}, check=True, timeout=600)
        # Telemetry may send nothing in a short run, but it stores an identifier at once.
        assert [path for path in home.rglob("*") if path.is_file()] == []
        return (tmp_path / "trace").read_text()

    return traced


def test_the_trace_is_read_rightly():
    trace = """
    7 connect(3, {sa_family=AF_INET, sin_port=htons(80), sin_addr=inet_addr("192.0.2.1")}, 16) = -1
    7 connect(3, {sa_family=AF_INET, sin_port=htons(53), sin_addr=inet_addr("127.0.0.53")}, 16) = 0
    7 connect(3, {sa_family=AF_INET6, sin6_port=htons(1), inet_pton(AF_INET6, "2001:db8::1", &sin6_addr)}, 28) = -1
    7 connect(3, {sa_family=AF_INET6, sin6_port=htons(1), inet_pton(AF_INET6, "::ffff:127.0.0.1", &sin6_addr)}, 28) = 0
    """
    assert foreign(trace) == {"192.0.2.1", "127.0.0.53", "2001:db8::1"}


def test_a_job_on_ray_stays_on_loopback(traced, tmp_path):
    trace = traced("realize", ROOT / "examples/forms", "--output", tmp_path / "out", "--workers", "1")
    assert addresses(trace), "Ray's own connections should have been seen"
    assert foreign(trace) == set()


def test_training_contacts_nothing(traced, tmp_path):
    assert foreign(traced("train", TREEBANK, "--lang", "fr", "--output", tmp_path / "bundle")) == set()
