"""The routes, and the typed view models that their templates show.

A **form** is what a request says of a game: its **setup**, which is a position with its rules, and
its **viewing**, which is the hiding and the speed. All this is **kept** from tab to tab.
A **live** request is htmx's, for a page that is already open.
"""
