"""Speed and memory, each beside a baseline from the same run. See docs/performance.md."""

import os

# One thread, so that results compare across machines. NumPy reads this when it is first imported.
for _name in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
    os.environ[_name] = "1"
