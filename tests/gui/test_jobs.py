"""Background work: a result that has been overtaken never appears."""

import threading

import pytest
from PySide6.QtCore import QObject

from magicgui.core.errors import InputError
from magicgui.gui.kit.jobs import Job

PATIENCE = 120_000  # ms


@pytest.fixture
def job(qapp):
    owner = QObject()
    job = Job(owner)
    yield job
    job.shut_down()


def follow_to_the_end(job, values, each, done, error=None):
    """Have every reply waiting, and the thread gone, before the job first looks."""
    workers, begun = [], threading.Event()

    def source():
        workers.append(threading.current_thread())
        begun.set()
        yield from values
        if error:
            raise error

    job.follow(source(), each, done)
    begun.wait()
    workers[0].join()


def finish(qtbot, job):
    qtbot.waitUntil(lambda: not job.busy, timeout=PATIENCE)


def test_replies_come_in_order(qtbot, job):
    seen = []
    follow_to_the_end(job, [1, 2], seen.append, lambda: seen.append("done"))
    finish(qtbot, job)
    assert seen == [1, 2, "done"]


def test_new_work_drops_a_result_that_is_waiting(qtbot, job):
    seen = []
    follow_to_the_end(job, ["stale"], seen.append, lambda: seen.append("stale end"))
    job.run(lambda _: "fresh", seen.append)
    finish(qtbot, job)
    assert seen == ["fresh"]


def test_a_reply_that_cancels_drops_the_replies_behind_it(qtbot, job):
    seen = []

    def each(value):
        seen.append(value)
        job.cancel()

    follow_to_the_end(job, ["first", "stale"], each, lambda: seen.append("stale end"))
    finish(qtbot, job)
    assert seen == ["first"]


@pytest.mark.parametrize("error", [None, InputError("stale refusal")])
def test_work_that_a_reply_starts_outlives_the_old_work(qtbot, job, error):
    seen = []
    job.refused.connect(seen.append)

    def each(value):
        seen.append(value)
        job.run(lambda _: "fresh", seen.append)
        job.after(lambda: seen.append("fresh end"))

    follow_to_the_end(job, ["first", "stale"], each, lambda: seen.append("stale end"), error)
    finish(qtbot, job)
    assert seen == ["first", "fresh", "fresh end"]
