"""Classes, their students and their work, in one SQLite file. Start at `store`.

The file          schema, database, files, changes, expiry
Who is asking     access, teachers, sign_ins, codes, rate_limits
A class           plan, class_names, register, class_list, name_matching, merging, typed_text
Its work          work, work_key, marks, conduct, report
Its questions     own_question, questions, saved_questions
Its games         tables, table_rows, deals, stand_up_games
Administration    __main__, admin, backups, restoring
Older versions    migration, released_schemas, released_names
"""
