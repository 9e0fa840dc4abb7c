"""Playing with friends, each on their own device. The table is on the server, in `rooms.tables`."""
