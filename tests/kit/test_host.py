from parlour.kit.host import PaperHost


def test_timers_run_in_order_of_their_time_and_may_set_others():
    host, rung = PaperHost(), []
    host.after(30, lambda: rung.append(("late", host.time)))
    host.after(10, lambda: host.after(5, lambda: rung.append(("chained", host.time))))
    host.advance(29)
    assert rung == [("chained", 15)]
    host.advance(1)
    assert rung == [("chained", 15), ("late", 30)]


def test_a_cancelled_timer_never_runs():
    host, rung = PaperHost(), []
    host.after(10, lambda: rung.append(True))()
    host.advance(100)
    assert rung == []
