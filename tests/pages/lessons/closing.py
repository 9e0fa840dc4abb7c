"""The end of a lesson that a class was set."""

from tests.pages.practice.solving import solve


def practise(visit, *ways):
    """Answer each closing question in turn, rightly unless a way is given for it."""
    for number in range(3):
        if number < len(ways) and ways[number] is not solve:
            ways[number](visit)
        solve(visit)
        about = visit.component("card")
        visit.press("card", {"question": about["question"], "action": about["actions"][0][0]})
    return visit


def write_ticket(visit, text="It is still a half"):
    return visit.send_to(visit.fields[-1]["to"], {"text": text})


def close(visit):
    return write_ticket(practise(visit))
