"""Nights that go wrong. Each ends with the rows of an undisturbed run. Only processes started here are killed."""

import os
import resource
import shutil
import signal
import socket
import subprocess
import time
from contextlib import suppress

import psutil
import pyarrow as pa
import pytest
from pyarrow import fs

from models_onnx.runtime.bundle import SHIPPED
from tests.helpers import AMALGAM, amalgam, forms, manifest, read_output, sentences, write_arrow

pytestmark = pytest.mark.faults
ROWS = 240_000


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    return write_arrow(tmp_path_factory.mktemp("in") / "one batch.arrow", forms(ROWS).combine_chunks())


@pytest.fixture(scope="module")
def undisturbed(realizer):
    said = sentences(realizer, forms())
    return [{"id": str(row), "sentence": said[row % len(said)]} for row in range(ROWS)]


def rows_of(out, **options):
    return read_output(out, **options).select(["id", "sentence"]).to_pylist()


def wait_for(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.05)
    return found


def alive(processes):
    found = []
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            found += [process] * (process.is_running() and process.status() != psutil.STATUS_ZOMBIE)
    return found


@pytest.fixture
def start():
    """Starts a job and returns once it has committed a shard. Whatever it leaves behind is ended afterwards."""
    started = []

    def start(source, out, *options):
        job = psutil.Popen([AMALGAM, "realize", source, "--output", out, *options], start_new_session=True)
        started.append(job)
        wait_for(lambda: list(out.glob("*.parquet")))
        job.family = job.children(recursive=True)
        started.extend(job.family)
        return job

    yield start
    for process in alive(started):
        process.kill()


def named(processes, *parts):
    found = []
    for process in alive(processes):
        with suppress(psutil.NoSuchProcess):
            found += [process] * any(part in " ".join(process.cmdline()) for part in parts)
    return found


def workers(processes):
    """Not Ray's agents: they write nothing, and take a minute to notice that their job was killed."""
    return named(processes, "realize_shards", "ray::IDLE", "default_worker")


def test_a_killed_worker_costs_a_retry(source, undisturbed, start, tmp_path):
    job = start(source, tmp_path)
    wait_for(lambda: named(job.family, "realize_shards"))[0].kill()
    assert job.wait(200) == 0
    assert rows_of(tmp_path) == undisturbed


def test_a_rerun_straight_after_kill_9_finishes_the_job(source, undisturbed, start, tmp_path):
    job = start(source, tmp_path)
    assert amalgam("status", tmp_path).stdout.startswith("running")
    job.kill()
    job.wait()
    done = {path: path.stat().st_mtime_ns for path in tmp_path.glob("*.parquet")}
    assert not (tmp_path / "_SUCCESS").exists()
    assert amalgam("status", tmp_path).stdout.startswith("interrupted")
    amalgam("realize", source, "--output", tmp_path)
    assert rows_of(tmp_path) == undisturbed
    assert all(path.stat().st_mtime_ns == stamp for path, stamp in done.items())
    wait_for(lambda: not workers(job.family))


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_stops_the_job_and_all_of_ray(source, undisturbed, start, tmp_path, number):
    job = start(source, tmp_path)
    addresses = {
        link.laddr.ip for one in alive([job, *job.family]) for link in one.net_connections() if link.status == "LISTEN"
    }
    assert addresses <= {"127.0.0.1", "::ffff:127.0.0.1", "::1"}
    # A terminal sends Ctrl-C to the whole process group.
    (os.killpg if number == signal.SIGINT else os.kill)(job.pid, number)
    assert job.wait(60) == 1
    wait_for(lambda: not alive(job.family), 10)
    assert manifest(tmp_path)["problems"] == {"job": "interrupted"}
    amalgam("realize", source, "--output", tmp_path)
    assert rows_of(tmp_path) == undisturbed


def test_running_out_of_space_leaves_no_half_file(tmp_path, realizer):
    # Ray's own files are under the limit, and a shard with this column is over it.
    limit, small, large = 300 << 20, forms(3, "a"), forms(32, "b")
    write_arrow(tmp_path / "in/a.arrow", small)
    write_arrow(tmp_path / "in/b.arrow", large.append_column("scan", pa.array(os.urandom(10 << 20) for _ in range(32))))
    command = ("realize", tmp_path / "in", "--output", tmp_path / "out")
    done = amalgam(*command, status=1, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit)))
    assert "cannot write" in done.stdout
    assert read_output(tmp_path / "out")["id"].to_pylist() == small["id"].to_pylist()
    assert not (tmp_path / "out/_SUCCESS").exists()
    amalgam(*command)
    assert read_output(tmp_path / "out")["sentence"].to_pylist() == sentences(realizer, small) + sentences(
        realizer, large
    )
    shutil.rmtree(tmp_path)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@pytest.fixture
def cluster(tmp_path_factory, monkeypatch):
    from ray.cluster_utils import Cluster

    # A head that finds this file does not ask the clouds' metadata addresses where it runs.
    home = tmp_path_factory.mktemp("home")
    (home / "ray_bootstrap_config.yaml").write_text("{}")
    monkeypatch.setenv("HOME", str(home))
    cluster = Cluster()
    yield cluster
    cluster.shutdown()


def test_a_node_dies_and_another_joins(source, undisturbed, start, tmp_path, cluster):
    cluster.add_node(num_cpus=0, include_dashboard=False, object_store_memory=128 << 20)
    only_worker = cluster.add_node(num_cpus=1, object_store_memory=128 << 20)
    # The new node starts after the bundle's folder is gone, so it can only have it from the driver.
    bundle = shutil.copytree(SHIPPED / "fr", tmp_path / "bundle")
    job = start(source, tmp_path / "out", "--address", cluster.address, "--models", bundle)
    shutil.rmtree(bundle)
    cluster.remove_node(only_worker, allow_graceful=False)
    cluster.add_node(num_cpus=2, object_store_memory=128 << 20)
    assert job.wait(250) == 0
    assert rows_of(tmp_path / "out") == undisturbed


def test_a_submitted_job_finds_its_cluster(tmp_path, cluster):
    port = free_port()
    cluster.add_node(num_cpus=1, include_dashboard=True, dashboard_port=port, object_store_memory=128 << 20)
    source = write_arrow(tmp_path / "a.arrow", forms())
    amalgam("realize", source, "--output", tmp_path / "direct", env=os.environ | {"RAY_ADDRESS": cluster.address})
    submit = [AMALGAM.with_name("ray"), "job", "submit", "--address", f"http://127.0.0.1:{port}", "--"]
    subprocess.run([*submit, AMALGAM, "realize", source, "--output", tmp_path / "submitted"], check=True, timeout=200)
    assert rows_of(tmp_path / "submitted") == rows_of(tmp_path / "direct")
    for name in ("direct", "submitted"):
        assert manifest(tmp_path / name)["ray"] == "cluster"


def test_a_cluster_that_is_not_there_is_named(source, tmp_path):
    done = amalgam("realize", source, "--output", tmp_path, "--address", f"127.0.0.1:{free_port()}", status=1)
    assert "no Ray cluster answers" in done.stdout


@pytest.fixture(scope="module")
def s3(tmp_path_factory):
    """A SeaweedFS server on loopback: a client, and the environment that leads a job to it."""
    folder = tmp_path_factory.mktemp("s3")
    ports = {name: free_port() for name in ("master", "volume", "filer", "s3")}
    flags = [f"-{name}.port={port}" for name, port in ports.items()] + [
        f"-{name}.port.grpc={free_port()}" for name in ports
    ]
    environment = os.environ | {
        "AWS_ACCESS_KEY_ID": "test-key",
        "AWS_SECRET_ACCESS_KEY": "test-secret",
        "AWS_DEFAULT_REGION": "us-east-1",
        "AWS_ENDPOINT_URL": f"http://127.0.0.1:{ports['s3']}",
    }
    loopback = ["-ip=127.0.0.1", "-ip.bind=127.0.0.1", "-master.telemetry=false", "-s3.port.iceberg=0"]
    command = ["weed", "server", "-s3", f"-dir={folder}", "-master.volumeSizeLimitMB=64", *loopback, *flags]
    server = subprocess.Popen(
        command, env=environment, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    client = fs.S3FileSystem(
        access_key="test-key",
        secret_key="test-secret",
        region="us-east-1",
        endpoint_override=environment["AWS_ENDPOINT_URL"],
        allow_bucket_creation=True,
    )

    def is_up():
        with suppress(OSError):
            client.create_dir("night")
            with client.open_output_stream("night/up") as stream:
                return stream.write(b"up")

    try:
        wait_for(is_up)
        yield client, environment
    finally:
        server.kill()
        server.wait()


def test_object_storage_resumes_locks_and_keeps_secrets(source, undisturbed, s3):
    client, environment = s3
    fs.copy_files(str(source), "night/in/one batch.arrow", destination_filesystem=client)
    command = ["realize", "s3://night/in", "--output", "s3://test-key:test-secret@night/out"]

    def shards():
        listing = client.get_file_info(fs.FileSelector("night/out", allow_not_found=True))
        return {info.path: info.mtime_ns for info in listing if info.extension == "parquet"}

    job = psutil.Popen([AMALGAM, *command], env=environment)
    try:
        wait_for(shards)
        job.suspend()
        assert "another job" in amalgam(*command, env=environment, status=2).stderr
    finally:
        family = job.children(recursive=True)
        job.kill()
        job.wait()
    wait_for(lambda: not workers(family))
    for agent in alive(family):
        agent.kill()
    before = shards()
    done = amalgam(*command, env=environment)
    assert rows_of("night/out", filesystem=client) == undisturbed
    assert before.items() <= shards().items()
    assert client.get_file_info("night/out/_SUCCESS").is_file
    assert "nothing was left to do" in amalgam(*command, env=environment).stdout
    assert (
        "test-secret"
        not in done.stdout + done.stderr + amalgam("status", command[-1], "--json", env=environment).stdout
    )
