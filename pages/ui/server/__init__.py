"""The server process: how it starts, what it serves, and whose work goes next."""
