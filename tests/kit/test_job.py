import gc
from itertools import count

import pytest

from parlour.kit.host import PaperHost
from parlour.kit.job import SLICE_MS, Job


def plodding(host, steps):
    for step in range(steps):
        host.time += SLICE_MS * 0.4
        yield step
    return "answer"


def test_a_job_reports_once_a_slice_and_hands_over_its_result():
    host, heard = PaperHost(), []
    job = Job(host, plodding(host, 7), heard.append, heard.append)
    assert job.running
    assert heard == []
    host.advance(1000)
    assert heard == [2, 5, "answer"]
    assert not job.running


def test_a_cancelled_job_says_no_more():
    host, heard = PaperHost(), []
    job = Job(host, plodding(host, 7), heard.append, lambda _: job.cancel())
    host.advance(1000)
    assert heard == []
    assert not job.running


def test_endless_work_gives_way_though_the_clock_stands_still():
    host, heard = PaperHost(), []
    job = Job(host, (step for step in count()), heard.append, heard.append)
    host.advance(3)
    assert len(heard) == 3
    assert job.running


def test_an_error_ends_the_job_and_leaves_the_collector_on():
    host = PaperHost()
    job = Job(host, (1 / step for step in count()), print)
    with pytest.raises(ZeroDivisionError):
        host.advance(1)
    assert not job.running
    assert gc.isenabled()
