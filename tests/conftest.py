import os
import sys

import pytest
from hypothesis import settings

# Ray reads this on import; without it, it listens on every interface.
os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"
os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
os.environ["RAY_USAGE_STATS_REPORT_URL"] = ""  # a cluster's head would report that its statistics are off
os.environ["AWS_EC2_METADATA_DISABLED"] = "true"
os.environ.pop("RAY_ADDRESS", None)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=25)
settings.load_profile("seeded")


@pytest.fixture
def paths(tmp_path):
    """A job's input and output folders."""
    return tmp_path / "in", tmp_path / "out"


@pytest.fixture
def embedded_ray():
    """The `ray` module, started as the job starts it: on loopback, and sending nothing."""
    from workers.running.cluster import Cluster
    from workers.running.interrupts import Interrupts

    interrupts = Interrupts()
    cluster = Cluster(None, 2, interrupts, print)
    with interrupts.handled():
        cluster.start()
    yield sys.modules["ray"]
    with interrupts.handled():
        cluster.stop()


@pytest.fixture(scope="session")
def realizer():
    from amalgam import Realizer

    return Realizer()


@pytest.fixture(scope="session")
def small_bundle(tmp_path_factory):
    """Trained on the example treebank."""
    from tests.helpers import TREEBANK, amalgam

    folder = tmp_path_factory.mktemp("trained") / "bundle"
    amalgam("train", TREEBANK, "--lang", "fr", "--output", folder, "--licence", "model-written")
    return folder
