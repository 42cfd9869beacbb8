"""Nights that go wrong. Each ends with the rows of an undisturbed run. Only processes started here are killed."""

import os
import resource
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pyarrow as pa
import pytest
from pyarrow import fs

from models_onnx.runtime.bundle import SHIPPED
from tests.helpers import AMALGAM, amalgam, forms, manifest, read_output, realize, run_here, sentences, write_arrow

pytestmark = pytest.mark.faults
ROWS = 100_000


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
        command = [AMALGAM, "realize", source, "--output", out, "--workers", "1", *options]
        job = psutil.Popen(command, start_new_session=True)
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
    assert run_here("status", tmp_path).stdout.startswith("running")
    job.kill()
    job.wait()
    done = {path: path.stat().st_mtime_ns for path in tmp_path.glob("*.parquet")}
    assert not (tmp_path / "_SUCCESS").exists()
    assert run_here("status", tmp_path).stdout.startswith("interrupted")
    realize(source, tmp_path)
    assert rows_of(tmp_path) == undisturbed
    assert all(path.stat().st_mtime_ns == stamp for path, stamp in done.items())
    wait_for(lambda: not workers(job.family))


@pytest.mark.parametrize(
    ("number", "options"), [(signal.SIGTERM, []), (signal.SIGINT, []), (signal.SIGTERM, ["--local"])]
)
def test_a_signal_stops_the_job_and_all_of_ray(source, undisturbed, start, tmp_path, number, options):
    job = start(source, tmp_path, *options)
    addresses = {
        link.laddr.ip for one in alive([job, *job.family]) for link in one.net_connections() if link.status == "LISTEN"
    }
    assert addresses <= {"127.0.0.1", "::ffff:127.0.0.1", "::1"}
    # A terminal sends Ctrl-C to the whole process group.
    (os.killpg if number == signal.SIGINT else os.kill)(job.pid, number)
    assert job.wait(60) == 1
    wait_for(lambda: not alive(job.family), 10)
    assert manifest(tmp_path)["problems"] == {"job": "interrupted"}
    realize(source, tmp_path)
    assert rows_of(tmp_path) == undisturbed


def test_running_out_of_space_leaves_no_half_file(tmp_path, realizer):
    limit, small, large = 1 << 20, forms(3, "a"), forms(2, "b")
    write_arrow(tmp_path / "in/a.arrow", small)
    write_arrow(tmp_path / "in/b.arrow", large.append_column("scan", [[os.urandom(limit), os.urandom(limit)]]))
    command = ("realize", tmp_path / "in", "--output", tmp_path / "out", "--local")
    done = amalgam(*command, status=1, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit)))
    assert "cannot write" in done.stdout
    assert read_output(tmp_path / "out")["id"].to_pylist() == small["id"].to_pylist()
    assert not (tmp_path / "out/_SUCCESS").exists()
    run_here(*command)
    assert read_output(tmp_path / "out")["sentence"].to_pylist() == sentences(
        realizer, pa.concat_tables([small, large])
    )


def amalgam_after(preparation, *arguments, **environment):
    """The command, in a process that first runs these statements."""
    command = [sys.executable, "-c", f"{preparation}\nimport amalgam.cli\namalgam.cli.main()", *map(str, arguments)]
    done = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True, timeout=300)
    assert "Traceback" not in done.stderr, done.stderr
    return done


def test_a_start_that_times_out_is_tried_again_and_leaves_nothing_behind(tmp_path):
    patient_from_the_first_warning = """
import os, psutil
from amalgam.commands import batch

def warn(message):
    alive = [one for one in psutil.Process().children() if one.status() != psutil.STATUS_ZOMBIE]
    print(message, len(alive))
    os.environ["RAY_raylet_start_wait_time_s"] = "120"

batch.warn = warn
"""
    command = ("realize", write_arrow(tmp_path / "a.arrow", forms(1)), "--output", tmp_path / "out", "--workers", 1)
    done = amalgam_after(patient_from_the_first_warning, *command, RAY_raylet_start_wait_time_s="0")
    assert (done.returncode, done.stdout.count("trying again 0\n")) == (0, 1), done.stdout


def test_a_ray_that_never_starts_gets_a_message_and_costs_no_rows(tmp_path):
    source, out = write_arrow(tmp_path / "a.arrow", forms(1)), tmp_path / "out"
    realize(source, out)
    hurried = os.environ | {"RAY_gcs_server_port_wait_time_s": "0"}
    done = amalgam("realize", source, "--output", out, "--spans", env=hurried, status=1)
    assert "Ray did not start in 3 attempts" in done.stderr
    assert len(read_output(out)) == 1


def test_kills_for_memory_are_not_retried_for_ever(tmp_path):
    always_short = {"RAY_memory_usage_threshold": "0.001", "RAY_task_oom_retry_delay_base_ms": "10"}
    source = write_arrow(tmp_path / "a.arrow", forms(20_000))
    done = amalgam("realize", source, "--output", tmp_path / "out", env=os.environ | always_short, status=1)
    assert "ran out of memory" in done.stdout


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


def test_a_cluster_that_refuses_the_token_or_has_no_core_is_named(tmp_path, cluster):
    cluster.add_node(num_cpus=0, include_dashboard=False, object_store_memory=128 << 20)
    source = write_arrow(tmp_path / "a.arrow", forms(1))
    command = ("realize", source, "--output", tmp_path / "out", "--address", cluster.address)
    done = amalgam(*command, env=os.environ | {"RAY_AUTH_TOKEN": "wrong"}, status=1)
    assert "needs its token in RAY_AUTH_TOKEN" in done.stdout
    done = amalgam_after("from workers.running import cluster; cluster.CORELESS_SECONDS = 1", *command)
    assert (done.returncode, "no whole CPU" in done.stdout) == (1, True)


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

    job = psutil.Popen([AMALGAM, *command, "--workers", "1"], env=environment)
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
    done = amalgam(*command, "--local", env=environment)
    assert rows_of("night/out", filesystem=client) == undisturbed
    assert before.items() <= shards().items()
    assert client.get_file_info("night/out/_SUCCESS").is_file
    assert "nothing was left to do" in amalgam(*command, env=environment).stdout
    client.open_output_stream("night/in/one batch.arrow").close()
    assert "is now empty" in amalgam(*command, env=environment, status=1).stdout
    assert before.items() <= shards().items()
    assert (
        "test-secret"
        not in done.stdout + done.stderr + amalgam("status", command[-1], "--json", env=environment).stdout
    )
