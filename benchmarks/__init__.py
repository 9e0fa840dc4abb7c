"""Speed and memory, each beside a baseline from the same run. See docs/performance.md."""
