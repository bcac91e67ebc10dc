"""Finds what is wrong with a program, from its answers alone.

output     what a program answered, case by case
bug        a small mistake that people make, in a program that is otherwise right
suspect    a right program with one or two bugs in it
diagnosis  the suspects that give the same answers
report     all that a learner is told
"""
