"""The US Common Core standards that the plans meet, each in a few words."""

STANDARDS = {
    "7.SP.A.2": "how samples vary",
    "7.SP.C.5": "a chance is a number from 0 to 1",
    "7.SP.C.6": "chance as long-run frequency",
    "7.SP.C.7": "probability models against data",
    "7.SP.C.8": "compound events",
    "HSS-CP.A.2": "independence",
    "HSS-CP.A.3": "conditional probability",
    "HSS-CP.A.5": "independence in everyday words",
    "HSS-IC.A.1": "inference from a sample",
    "HSS-IC.A.2": "whether data fit a model",
    "HSS-IC.B.4": "a margin of error by simulation",
    "HSS-ID.A.4": "when a normal curve fits",
    "HSS-MD.A.1": "random variables",
    "HSS-MD.A.2": "expected value",
    "HSS-MD.A.3": "a distribution from theory",
    "HSS-MD.B.5": "weighing outcomes by expected value",
    "HSS-MD.B.7": "analysing strategies",
}
