"""An experiment's spinners, bags, dice and coins, and the goes of a trial, for `devices.js`."""

from itertools import accumulate

from pages.ui import markup
from pig_core.practice import Trials
from pig_core.practice.model import Device, Experiment, Outcome


def to_data(experiment: Experiment) -> dict[str, object]:
    """Each different device, and which of them each go uses."""
    different = list(dict.fromkeys(experiment.stages))
    return {
        "devices": [_device(one) for one in different],
        "uses": [different.index(one) for one in experiment.stages],
        "given": len(experiment.given),
        "putBack": experiment.put_back,
    }


def goes(experiment: Experiment, trials: Trials, trial: int) -> list[dict[str, object]]:
    """What came up in each go of a trial. `aim` is how far round a spinner its part lies."""
    results = zip(experiment.stages, trials.parts[trial], trials.outcomes[trial], strict=True)
    return [
        {
            **_face(device.outcomes[outcome]),
            "part": part,
            "outcome": outcome,
            "aim": round((part + 0.5) / device.total, 4),
        }
        for device, part, outcome in results
    ]


def _device(device: Device) -> dict[str, object]:
    """A device's pieces: its equal parts, or if those cannot be seen, its outcomes."""
    shown = [device.outcomes[at]._replace(weight=1) for at in device.parts]
    pieces = shown if device.countable else device.outcomes
    ends = accumulate(piece.weight for piece in pieces)
    return {
        "kind": device.kind,
        "noun": device.noun,
        "image": device.kind == "pin"
        and markup.image("practice/show_me/dropped", noun=device.noun),
        "countable": device.countable,
        "pieces": [
            {**_face(piece), "from": (end - piece.weight) / device.total, "to": end / device.total}
            for piece, end in zip(pieces, ends, strict=True)
        ],
    }


def _face(outcome: Outcome) -> dict[str, object]:
    return {"label": outcome.label, "colour": outcome.colour}
