"""The games themselves, with no Flask and no HTML.

game      a set of rules
position  two counts
move      leads from one position to the next
state     a position, and how far into the game it stands
mover     whose turn it is
step      a move with the states before and after it
option    a legal move, with who wins after it
replay    one optimal game from start to end
match     a game between a person and the computer, or two people
"""
