"""The batch job: whatever is left to do for these inputs and this output."""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import takewhile

from pipeline.errors import AmalgamError
from workers import survey
from workers.approvals import match_approved
from workers.inputs.finding import Found, search
from workers.options import Observer, Options
from workers.output import folder, health, lock
from workers.output.drafts import Draft
from workers.output.folder import Output
from workers.output.ledger import Ledger, timestamp
from workers.output.manifest import DONE, INCOMPLETE, TOO_MANY_ERRORS, Manifest, read_manifest
from workers.output.receipts import totals
from workers.output.shards import Shard, tasks_of
from workers.plan import Plan, make_plan
from workers.running.cluster import Cluster
from workers.running.interrupts import Interrupts
from workers.running.runner import InProcess, Runner, RunnerError
from workers.running.worker import Report, Setup
from workers.settings import Settings
from workers.storage import STORAGE_ERRORS, Place, cause


class Deadlock(Exception):
    """Rows must be redone whose input cannot be read, so the output stays as it is."""

    def __init__(self, plan: Plan) -> None:
        super().__init__(
            f"nothing was touched: the kept rows were made with other {' and '.join(sorted(plan.deadlock))}, "
            "and cannot be redone. Restore their input, or remove it for good"
        )
        self.problems = plan.problems


def run_job(options: Options, observer: Observer) -> Manifest:
    """Returns the final manifest. Whatever it raises for wrong usage, a deadlock or no Ray, the output is as it was."""
    if options.local and (options.address or (options.workers or 1) > 1):
        raise AmalgamError("--local runs in this one process, so it takes neither --address nor several --workers")
    output = Output(Place.of(options.output), os.urandom(8).hex())
    interrupts = Interrupts()
    runner = InProcess() if options.local else Cluster(options.address, options.workers, interrupts, observer.warn)
    with interrupts.handled():
        try:
            return _Job(options, observer, output, runner).run()
        finally:
            runner.stop()


class _Job:
    def __init__(self, options: Options, observer: Observer, output: Output, runner: Runner) -> None:
        self.options, self.observer, self.output, self.runner = options, observer, output, runner
        self.started = time.time()
        self.settings = Settings.read(options)

    def run(self) -> Manifest:
        place = self.output.place
        earlier = read_manifest(place)
        if not lock.is_locked(place):  # else the lock has the better message
            folder.data_files(place, earlier)
        found = self._find(earlier)
        approvals = cache(lambda: match_approved(found.sources, self.settings, self.runner))
        if not earlier:  # a wrong command should not so much as make the folder
            make_plan(found, self.settings, place, None)
            approvals()
        with lock.locked(place, self.output.run):
            earlier = read_manifest(place)
            plan = self._plan(found, earlier)
            ledger = Ledger(
                plan.identity, plan.sources, plan.shards, plan.kept, self.started, plan.problems, self.runner.kind
            )
            if earlier and not plan.left and not plan.doomed and self._is_as_recorded(ledger, earlier):
                self.output.write_manifest(earlier := earlier | {"checked": timestamp(time.time())})
                return earlier | {"rows_this_run": 0, "deleted": {}}
            ledger.approved = approvals()
            return self._carry_out(plan, ledger)

    def _find(self, earlier: Manifest | None) -> Found:
        output = self.output.place
        if any(f"{Place.of(one).real}/".startswith(f"{output.real}/") for one in self.options.inputs):
            raise AmalgamError(f"the output folder {output} cannot also hold the input")
        found = search(self.options.inputs, output)
        found.sources = survey.survey(found.sources, earlier, self.runner)
        for name, error in found.problems.items():
            self.observer.warn(f"cannot read {name}: {error}")
        return found

    def _plan(self, found: Found, earlier: Manifest | None) -> Plan:
        """An input's old rows make way only once it has proved readable to its end."""
        proved = {one.name for one in found.sources if one.is_text and not survey.as_recorded(one, earlier)}
        while True:
            plan = make_plan(found, self.settings, self.output.place, earlier)
            if plan.deadlock:
                raise Deadlock(plan)
            to_prove = plan.deleted.keys() - proved - plan.on_hold
            sources = [source for source in plan.sources if source.name in to_prove]
            if not (faults := survey.unreadable(sources, self.runner)):
                return plan
            proved |= to_prove
            for source in sources:
                if fault := faults.get(source.name):
                    source.error = fault
                    self.observer.warn(f"cannot read {source.name}: {fault}")

    def _carry_out(self, plan: Plan, ledger: Ledger) -> Manifest:
        place, left = self.output.place, plan.left
        if left and plan.deleted:  # if Ray is not to be had, the old rows stay
            self.runner.start()
        # In this order, a crash at any point leaves no file that the manifest describes wrongly.
        (place / folder.SUCCESS).delete()
        with ThreadPoolExecutor(8) as pool:
            list(pool.map(lambda name: (place / name).delete(), plan.doomed))
        ledger.deleted = plan.deleted
        self.output.write_manifest(ledger.manifest("running"))
        try:
            if left:
                self._realize(left, Setup(self.settings, plan.schema, self.output), ledger)
            elif not plan.shards:
                self.output.commit(folder.EMPTY, Draft([plan.schema.empty_table()]))
        except KeyboardInterrupt:
            ledger.problems["job"] = "interrupted"
        except RunnerError as error:
            ledger.problems["job"] = str(error)
        self._record(ledger, self._outcome(ledger))
        return self._outcome(ledger)  # recording can fail too

    def _outcome(self, ledger: Ledger) -> Manifest:
        counts = totals(ledger.receipts.values())
        if shortage := health.too_few(counts["rows_committed"], self.options.min_rows):
            ledger.problems["rows"] = shortage
        if ledger.problems or len(ledger.receipts) < len(ledger.shards):
            return ledger.manifest("incomplete", INCOMPLETE)
        error_rate = counts["rows_failed"] / max(counts["rows_committed"], 1)
        return ledger.manifest("complete", TOO_MANY_ERRORS if error_rate > self.options.max_error_rate else DONE)

    def _is_as_recorded(self, ledger: Ledger, earlier: Manifest) -> bool:
        now, place = self._outcome(ledger), self.output.place
        return (
            all(now[key] == earlier[key] for key in ("exit_status", "problems", "identity", "shards"))
            and len(ledger.sources) == len(earlier["inputs"])
            and all(survey.as_recorded(source, earlier) for source in ledger.sources)
            and (place / folder.SUCCESS).info().is_file == (now["state"] == "complete")
            and bool(ledger.shards or (place / folder.EMPTY).info().is_file)
        )

    def _realize(self, shards: list[Shard], setup: Setup, ledger: Ledger) -> None:
        total = sum(shard.rows for shard in shards)
        self.observer.progress("realizing", 0, total)
        self.runner.start()
        ledger.timing = {
            "ray_startup_seconds": self.runner.startup_seconds,
            "worker_seconds": 0,
            "worker_peak_megabytes": 0,
        }
        tasks = takewhile(lambda _: "output" not in ledger.problems, tasks_of(shards))
        began = due = time.monotonic()
        recorded = len(ledger.receipts)
        for task, report in self.runner.realize(tasks, setup):
            if task:
                self._enter(task, report, ledger)
                ledger.timing["realizing_seconds"] = time.monotonic() - began
            self.observer.progress("realizing", ledger.realized, total)
            if (now := time.monotonic()) > due and len(ledger.receipts) > recorded and "output" not in ledger.problems:
                self._record(ledger, ledger.manifest("running"))
                # A large manifest is written less often, so that it never takes more than a twentieth of the time.
                due, recorded = now + max(1, 20 * (time.monotonic() - now)), len(ledger.receipts)

    def _enter(self, task: list[Shard], report: Report | RunnerError, ledger: Ledger) -> None:
        if isinstance(report, RunnerError):
            problems = {shard.source.name: f"rows from {shard.first} were not realized: {report}" for shard in task}
        else:
            ledger.receipts |= report.committed
            ledger.realized += sum(receipt["rows"] for receipt in report.committed.values())
            ledger.timing["worker_seconds"] += report.seconds
            ledger.timing["worker_peak_megabytes"] = max(ledger.timing["worker_peak_megabytes"], report.peak_megabytes)
            problems = dict(report.unreadable)
            if report.cannot_write:
                problems["output"] = f"cannot write: {report.cannot_write}"
        for name, problem in problems.items():
            if name not in ledger.problems:
                ledger.problems[name] = problem
                self.observer.warn(f"{name}: {problem}")

    def _record(self, ledger: Ledger, manifest: Manifest) -> None:
        try:
            self.output.write_manifest(manifest)
            if manifest["state"] == "complete":
                self.output.publish(folder.SUCCESS, b"")
        except STORAGE_ERRORS as error:
            ledger.problems.setdefault("output", f"cannot write: {cause(error)}")
