"""Play: the board, the players, the computers and the coach."""
