"""The screen on which a manager sees a file as a table, and says which column is what.

It is drawn in a worker. Each button and each option holds all the choices that it leads to, so
the screen stores exactly what it shows, whoever else has the same file open.
"""
