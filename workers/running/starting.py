"""Starting a Ray of the job's own on loopback, or joining the user's cluster."""

import logging
import os
import secrets
import socket
import time
from collections.abc import Callable
from contextlib import chdir, suppress
from pathlib import Path
from typing import Any
from unittest.mock import patch

from pipeline.errors import AmalgamError
from workers.running.cores import usable_cores
from workers.running.runner import RunnerError
from workers.storage import cause, without_credentials

RETRIES = 4  # of a task whose worker or node was lost, or was killed for its memory
PATIENCE = 120  # seconds for each step of a start; Ray's own 30 are too few on a busy machine


def join(address: str) -> None:
    if address.startswith("ray://"):
        raise AmalgamError("Ray Client addresses are not supported: use HOST:PORT on a node, or `ray job submit`")
    host, _, port = address.rpartition(":")
    if port.isdigit() and "/" not in host:  # Ray itself would go on trying for minutes
        try:
            socket.create_connection((host.strip("[]"), int(port)), timeout=10).close()
        except (OSError, OverflowError) as error:
            raise RunnerError(f"no Ray cluster answers at {without_credentials(address)}: {cause(error)}") from None
    _configure()
    try:
        _init(address=address)
    except Exception as error:  # Ray raises bare ones
        reason = cause(error)
        if type(error).__name__ == "AuthenticationError":
            reason = "it needs its token in RAY_AUTH_TOKEN, or RAY_AUTH_MODE=disabled if it has none"
        raise RunnerError(f"cannot join the Ray cluster at {without_credentials(address)}: {reason}") from None


def embed(workers: int | None, scratch: str) -> None:
    """One attempt. If it fails, none of its processes is left."""
    os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"  # without it Ray listens on every interface
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    # A token for this run alone; else Ray would write one into the home folder, which a service may not have.
    os.environ.setdefault("RAY_AUTH_TOKEN", secrets.token_hex(32))
    for name in ("gcs_server_port_wait_time_s", "raylet_start_wait_time_s", "worker_register_timeout_seconds"):
        os.environ.setdefault(f"RAY_{name}", str(PATIENCE))
    os.environ.setdefault("RAY_agent_register_timeout_ms", str(1000 * PATIENCE))
    _configure()
    import psutil
    import ray
    from ray._private import services

    others = set(psutil.Process().children(recursive=True))
    try:
        with (
            # Without a dashboard the API server only gathers usage statistics. Even when they are off it asks the
            # clouds' metadata addresses where it runs, and Ray has no option against that.
            patch.object(services, "start_api_server", return_value=(None, None)),
            patch.object(services, "get_node", _patient(services.get_node)),
        ):
            _init(
                address="local",
                num_cpus=workers or usable_cores(),
                include_dashboard=False,
                object_store_memory=256 << 20,
                _temp_dir=scratch,
            )
    except Exception as error:  # Ray raises bare ones
        ray.shutdown()  # which does not know the processes of a start that failed
        started = set(psutil.Process().children(recursive=True)) - others
        for process in started:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        psutil.wait_procs(started, timeout=5)
        raise RunnerError(cause(error)) from None


def _configure() -> None:
    """Ray reads these when it is imported."""
    # Under `uv run` Ray would pack up the working directory, and have each worker build an environment from it.
    os.environ["RAY_ENABLE_UV_RUN_RUNTIME_ENV"] = "0"
    os.environ.setdefault("RAY_task_oom_retries", str(RETRIES))  # by default for ever


def _init(**options: Any) -> None:
    import ray

    # Ray puts the working directory first on its workers' import path, where a user's `pipeline.py` would win.
    with chdir(Path(__file__).parents[2]):
        ray.init(logging_level=logging.ERROR, log_to_driver=False, **options)


def _patient(get_node: Callable[..., Any]) -> Callable[..., Any]:
    """Ray waits a fixed 30 seconds for its node to report, whatever RAY_raylet_start_wait_time_s says."""

    def wait(*arguments: Any, **options: Any) -> Any:
        deadline = time.monotonic() + float(os.environ["RAY_raylet_start_wait_time_s"])  # noqa: SIM112
        while time.monotonic() < deadline:
            with suppress(RuntimeError):
                return get_node(*arguments, **options)
            time.sleep(0.1)
        raise TimeoutError("its node did not report in time")

    return wait
