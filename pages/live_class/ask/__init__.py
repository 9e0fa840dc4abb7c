"""Ask the class: the teacher's own question, on every screen.

`dialog` asks it, `slides` projects it, and `saved` keeps it for later. A student answers in
`ui/shell/answering.py`, and `marks/own_questions.py` lists the answers.
"""
