import math
import signal

import pytest
from support.commands import OPEN_SEA

import nurikabe
from nurikabe.model import Deadline, InputError, OutOfTimeError


@pytest.mark.parametrize("timeout", [None, math.inf])
def test_no_limit_never_passes(timeout):
    deadline = Deadline(timeout)
    deadline.check()
    assert (deadline.left(), deadline.is_past(), deadline.part(0.5).left()) == (None, False, None)


def test_no_time_has_passed_already():
    deadline = Deadline(0)
    assert (deadline.left(), deadline.is_past(), deadline.part(0.5).left()) == (0, True, 0)
    with pytest.raises(OutOfTimeError):
        deadline.check()


def test_a_part_is_a_share_of_what_is_left_up_to_a_bound():
    assert Deadline(40_000).part(0.25).left() == pytest.approx(10_000, rel=0.1)
    assert Deadline(40_000).part(0.25, 5000).left() == pytest.approx(5000, rel=0.1)
    assert Deadline().part(0.25, 5000).left() == pytest.approx(5000, rel=0.1)


@pytest.mark.parametrize("timeout", [-1, math.nan])
def test_a_timeout_is_a_number_of_seconds(timeout):
    with pytest.raises(InputError, match="0 or more"):
        Deadline(timeout)


def test_the_callers_own_alarm_is_not_taken_for_the_deadline():
    def ring(*_):
        raise TimeoutError("the alarm")

    puzzle, solutions = nurikabe.parse(OPEN_SEA), nurikabe.solutions
    before = signal.signal(signal.SIGVTALRM, ring)
    try:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0.05)
        with pytest.raises(TimeoutError, match="the alarm"):
            solutions(puzzle, limit=10**9)
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)
