"""The Play page: the board, the table, the computers and the coach."""
