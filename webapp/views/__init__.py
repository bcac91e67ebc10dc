"""The pages: a folder for each tab, beside what they share. None knows a rule of any game."""
