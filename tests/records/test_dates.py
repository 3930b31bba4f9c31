import pytest

from calakit.records.model.dates import period_of

DAY, MARCH = ((2026, 3, 7), (2026, 3, 7)), ((2026, 3, 1), (2026, 3, 31))
LATE = (2026, 3, 21), (2026, 3, 21)
YEAR = (2026, 1, 1), (2026, 12, 31)


@pytest.mark.parametrize(
    ("tag", "period"),
    [
        *[(tag, DAY) for tag in ("2026.03.07", "20260307", "2026-3-7T18:00", "7 March 2026")],
        *[(tag, DAY) for tag in ("Saturday, March 7th, 2026, 18:30", "07-MAR-2026", "7mar2026")],
        *[(tag, DAY) for tag in ("7. März 2026", "Sa., 7. MÄRZ 2026, 18 Uhr", "7 Mrz 2026")],
        *[(tag, MARCH) for tag in ("2026.03.??", "Mar 2026", "7-8 March 2026", "77 March 2026")],
        *[(tag, YEAR) for tag in ("2026", "Market day 2026", "30 April - 2 May 2026")],
        ("03/07/2026", ((2026, 3, 7), (2026, 7, 3))),
        *[
            (tag, LATE)
            for tag in ("21.03.2026 18:30", "Sa., 21. 3. 2026, 18.30 Uhr", "21.03.2026г.")
        ],
        *[(tag, LATE) for tag in ("3/21/2026 6:30:00 PM", "18:30 21-03-2026", "21 03 2026")],
        *[(tag, LATE) for tag in ("Sat 2026-03-21", "2026.03.21, 18:30", "2026. 03. 21.")],
        *[(tag, LATE) for tag in ("20260321T183000Z", "2026年3月21日", "21 March 2026 6 pm")],
        *[(tag, LATE) for tag in ("21/03/2026 18h30", "21.03.2026 18.30", "21.03.2026 - 18:30")],
        *[(tag, MARCH) for tag in ("03/2026", "3.2026")],
        ("03/07/2026 18:30", ((2026, 3, 7), (2026, 7, 3))),
        ("20.-21.03.2026", ((2026, 3, 20), (2026, 3, 21))),
        ("28.02.2026 - 21.03.2026", ((2026, 2, 28), (2026, 3, 21))),
        *[(tag, YEAR) for tag in ("31.31.2026 18:30", "??.??.2026")],
        ("30.04.-22.05.2026", ((2026, 4, 30), (2026, 5, 22))),
        ("14.03.2026", ((2026, 3, 14), (2026, 3, 14))),
        *[(tag, None) for tag in ("????.??.??", "7 March", "winter 2025/2026")],
    ],
)
def test_a_date_stands_for_all_the_days_that_it_may_mean(tag, period):
    assert period_of(tag) == period
