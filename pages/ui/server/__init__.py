"""The server process: its start-up, routes, middleware, permissions and work queues."""
